import SwiftSyntax
import TenonSource

/// Reports where a converted graph would not behave as Swinject's did.
struct Differences {
  let wiring: SwinjectWiring
  let findings: Findings

  func report() {
    reportLeftRegistrations()
    reportOtherArguments()
    report(on: wiring.definitions)
    for graph in wiring.graphs {
      reportDefaultScope(of: graph)
      reportNames(fromLoopsIn: graph)
      reportResolvers(keptAbove: graph)
      for (node, file, undone) in graph.relisted {
        findings.hold(undone.map(\.line))
        findings.decide(
          at: node, in: file,
          "one container lists `\(node.excerpt)` a second time here, which Tenon refuses"
            + (undone.isEmpty ? "" : "; in Swinject that took back the later \(undone.named)"),
          write: "it once" + (undone.isEmpty ? "" : ", and keep only the line that should win"))
      }
      for (node, file) in graph.gaps {
        findings.decide(
          at: node, in: file,
          "what `\(node.excerpt)` registers was not read, so its default scope and what it replaces are not known",
          write: "a Tenon `Assembly` there, with `.overriding()` on each line that replaces another")
      }
    }
  }

  /// What is about these registrations themselves, whichever container lists them.
  func report(on definitions: [Definition]) {
    reportMainActor(among: definitions)
    for definition in definitions {
      reportSharing(definition)
      reportLazySharing(definition)
    }
    for loop in wiring.loops where definitions.contains(where: { $0 === loop.members[0] }) {
      report(loop: loop.members)
    }
  }

  /// Why a child container cannot be converted, if it cannot.
  func obstacle(toChild graph: ContainerGraph) -> String? {
    guard graph.isChild else { return nil }
    let ancestors: [ContainerGraph] = wiring.ancestors(of: graph)
    let inherited: [Definition] = ancestors.flatMap(\.entries).map(\.definition)
    for own in graph.entries.map(\.definition) {
      if wiring.graphs(of: own).contains(where: { !$0.isChild }) {
        return "'\(own.type.text)' is listed in a root container too"
      }
      let replaced: [Definition] = inherited.filter { $0.provided.contains(where: own.provided.contains) }
      let user: Definition? = inherited.first { other in
        other.needs.contains { own.provided.contains($0.service) }
          || !replaced.isEmpty && other.passesResolverOn
      }
      if let user {
        return replaced.isEmpty
          ? "the parent's '\(user.type.text)' asks for its '\(own.type.text)'"
          : "it overrides '\(own.type.text)', which in Swinject also reaches the parent's '\(user.type.text)'"
      }
      guard !replaced.isEmpty else { continue }
      let isPlain: Bool = ([own] + replaced).allSatisfy {
        $0.aliases.isEmpty && $0.arguments?.map(\.type.type) == own.arguments?.map(\.type.type)
      }
      if !isPlain || !wiring.overridesParent(own) {
        return "it overrides '\(own.type.text)', which the parent does not always provide in the same way"
      }
    }
    return nil
  }

  /// Swinject gives a parent's service the resolver of the child that asked, and Tenon gives it the parent's.
  private func reportResolvers(keptAbove graph: ContainerGraph) {
    let keepers: [Definition] = wiring.ancestors(of: graph).flatMap(\.entries).map(\.definition).filter(
      \.passesResolverOn)
    guard let root = graph.root, !keepers.isEmpty, obstacle(toChild: graph) == nil else { return }
    findings.decide(
      at: root.call, in: root.file,
      "the parent gives its resolver to \(keepers.named), and that resolver no longer sees what this child adds",
      write:
        "a copy of each such line in the child, with `.overriding()`, if it asks for one of the child's services"
    )
  }

  private func reportLeftRegistrations() {
    let defined: Set<ObjectIdentifier> = Set(wiring.definitions.map { ObjectIdentifier($0.line) })
    let left: [SwinjectRegistration] = wiring.app.registrations.filter {
      !defined.contains(ObjectIdentifier($0))
    }
    let generic: [SwinjectRegistration] = left.filter { $0.type?.type.isConcrete != true }
    findings.hold(generic)
    for line in generic where generic.first(where: { $0.file === line.file }) === line {
      findings.decide(
        line,
        "this file has helpers that register a type which their caller chooses, and what they add was not followed",
        write: "each caller's own line, such as `Singleton(Store.init)`, and delete the helpers")
    }
    for line in left where line.type?.type.isConcrete == true {
      if line.node.parent?.is(InitializerClauseSyntax.self) == true {
        findings.decide(
          line,
          "the entry of '\(line.type?.text ?? "")' is kept in a variable, and what is done with it was not followed",
          write: "one line, with `.afterInit` for `initCompleted` and `.alias` for `forward`")
        continue
      }
      findings.decide(
        line,
        "'\(line.type?.text ?? "")' is registered on a container that is made elsewhere, or is in use already",
        write: findings.conversion.isTest(line.file)
          ? "a container for this test, with the line among the overrides of `Container(testing:)`"
          : "its line where the container is made; for a value that comes later, the seed of a `Scope`, or a `child { … }`"
      )
    }
  }

  /// To Swinject, a service with other arguments is another service.
  private func reportOtherArguments() {
    let byService: [ServiceName: [Definition]] = Dictionary(grouping: wiring.definitions, by: \.service)
    for lookup in wiring.app.lookups where lookup.isOptional {
      guard let providers = wiring.app.service(askedBy: lookup).flatMap({ byService[$0] }),
        providers.allSatisfy({ $0.arguments.map { $0.count != lookup.arguments.count } == true })
      else { continue }
      findings.decide(
        at: lookup.node, in: lookup.file,
        "'\(providers[0].type.text)' takes other arguments than these, so this gave nil, and now traps",
        write: "the arguments that its line takes, or `nil`")
    }
  }

  /// Swinject hands a value that it has built to any thread, and in Swift 5 builds it there too. Tenon asks for the main
  /// actor every time.
  private func reportMainActor(among definitions: [Definition]) {
    let all: [Definition] = definitions.filter {
      !findings.conversion.isTest($0.line.file) && findings.conversion.isWanted($0.line.file)
    }
    let onMain: [Definition] = all.filter(wiring.isOnMainActor)
    let needed: Set<ServiceName> = Set(
      all.filter { !wiring.isOnMainActor($0) }.flatMap(\.needs).map(\.service))
    let exposed: [Definition] = onMain.filter {
      wiring.lifetime(of: $0).isShared || needed.contains($0.service)
        || $0.line.file.module.language?.checksLittle != false
    }
    guard let first = exposed.first else { return }
    findings.decide(
      at: first.line.call, in: first.line.file,
      "\(exposed.named) may be built on the main actor, so `require` of one, or of what needs one, now traps on other threads",
      write:
        "`try await container.resolve(…)` in code that runs elsewhere, or `.eager()` on the line and `start()` at launch"
    )
  }

  private func reportSharing(_ definition: Definition) {
    let (scope, name): (String, String) = (wiring.scope(of: definition), "'\(definition.type.text)'")
    if wiring.lifetime(of: definition) == .weak, wiring.concreteType(of: definition) == nil,
      !wiring.app.index.supertypes(of: definition.type.type).contains(.external("AnyObject"))
    {
      findings.decide(
        definition.line, "\(name) is weak, and Tenon refuses that if its value turns out to be a struct",
        write: "`Transient` in place of `Singleton(…).weak()` if it is one")
    }
    if wiring.lifetime(of: definition) == .perResolve, wiring.concreteType(of: definition) == nil,
      wiring.graphs(of: definition).contains(where: { isAskedTwice(definition, in: $0) }),
      wiring.mayBeValue(definition)
    {
      findings.decide(
        definition.line,
        "\(name) is now shared within a resolve, which Swinject did not do if its value is a struct",
        write: "the line without `.perResolve()` if it is one")
    }
    guard definition.arguments?.isEmpty == false, scope == "graph",
      wiring.graphs(of: definition).contains(where: { isAskedTwice(definition, in: $0) })
    else { return }
    findings.decide(
      definition.line,
      "one resolve can ask for \(name) twice, and Swinject then gives the first value whatever the arguments; each now gets its own",
      write: "nothing if that was meant, and otherwise pass the one value down")
  }

  /// Swinject's `Lazy` goes back to the resolve that made it, and Tenon's starts a new one.
  private func reportLazySharing(_ holder: Definition) {
    for (place, need) in holder.needs.enumerated() where need.isLazy {
      for graph in wiring.graphs(of: holder) {
        func built(for need: Need) -> [Definition] {
          wiring.answering(need.service, in: graph).flatMap { [$0] + wiring.reached(from: $0, in: graph) }
        }
        let later: [Definition] = built(for: need).filter { wiring.lifetime(of: $0) == .perResolve }
        guard !later.isEmpty else { continue }
        let isRepeated: Bool = wiring.lifetime(of: holder) == .transient && isAskedTwice(holder, in: graph)
        // What can be made for the same resolve: at once, or through a `Lazy`, this one included if its holder is repeated.
        var together: Set<ObjectIdentifier> = []
        for top in graph.entries.map(\.definition) where !together.contains(ObjectIdentifier(top)) {
          var pending: [Definition] = [top] + wiring.reached(from: top, in: graph)
          var all: Set<ObjectIdentifier> = Set(pending.map(ObjectIdentifier.init))
          while let next = pending.popLast() {
            for (number, other) in next.needs.enumerated()
            where other.isLazy && (isRepeated || next !== holder || number != place) {
              pending += built(for: other).filter { all.insert(ObjectIdentifier($0)).inserted }
            }
          }
          if all.contains(ObjectIdentifier(holder)) { together.formUnion(all) }
        }
        guard let shared = later.first(where: { together.contains(ObjectIdentifier($0)) }) else { continue }
        return findings.decide(
          holder.line,
          "through its `Lazy`, '\(holder.type.text)' got the '\(shared.type.text)' of its own resolve, and now gets a new one",
          write: "a plain parameter in place of the `Lazy`, if the two must be one")
      }
    }
  }

  private func isAskedTwice(_ definition: Definition, in graph: ContainerGraph) -> Bool {
    func asks(_ user: Definition, for service: ServiceName) -> Int {
      user.needs.count { $0.service == service }
    }
    let all: [Definition] = graph.entries.map(\.definition)
    guard all.contains(where: { asks($0, for: definition.service) > 0 }) else { return false }
    return all.contains { top in
      let built: [Definition] = [top] + wiring.reached(from: top, in: graph)
      // A transient on the way may itself be built more than once.
      return built.contains { user in
        (user === definition || wiring.lifetime(of: user) == .transient)
          && built.map { asks($0, for: user.service) }.reduce(0, +) > 1
          && (user === definition || wiring.reached(from: user, in: graph).contains { $0 === definition })
      }
    }
  }

  private func report(loop members: [Definition]) {
    let services: Set<ServiceName> = Set(members.flatMap(\.provided))
    let lifetimes: Set<Lifetime> = Set(members.map(wiring.lifetime(of:)))
    if lifetimes.count > 1 || lifetimes == [.transient] {
      return findings.decide(
        members[0].line,
        "\(members.named) need one another, and Tenon closes a loop only among services of one lifetime",
        write: "one lifetime for all of them, or a `Lazy` parameter in place of this `initCompleted`")
    }
    let twice: [Definition] = members.filter {
      $0.needs.contains { !$0.isAfterInit && !$0.isDeferred && services.contains($0.service) }
    }
    findings.hold(members.map(\.line))
    let counts: String = twice.isEmpty ? "" : ", where Swinject could build \(twice.named) twice and drop one"
    findings.decide(
      at: members[0].line.call, in: members[0].line.file,
      "in this loop of \(members.named), Tenon builds each once and in an order of its own\(counts)",
      write: "nothing, unless an initialiser relies on that order, or on a property that `initCompleted` sets"
    )
  }

  /// The source does not show which names a loop registers, and so whether another line replaces one of them.
  private func reportNames(fromLoopsIn graph: ContainerGraph) {
    let named: [ContainerGraph.Entry] = graph.entries.filter { $0.definition.service.name != nil }
    for looped in named.filter({ $0.branches.contains(where: \.repeats) }).map(\.definition) {
      let others: [Definition] = named.map(\.definition).filter {
        $0 !== looped && $0.service.type == looped.service.type
      }
      for other in others {
        findings.decide(
          other.line, "a loop registers '\(other.type.text)' too, and Tenon refuses two lines with one name",
          write: "`.overriding()` on the later line, if the loop has this name")
      }
    }
  }

  private func reportDefaultScope(of graph: ContainerGraph) {
    let unscoped: [Definition] = graph.entries.map(\.definition).filter { $0.line.scope == nil }
    guard let root = graph.root else {
      let defaults: Set<String> = Set(wiring.graphs.filter { $0.root != nil }.map(wiring.defaultScope(of:)))
      guard let first = unscoped.first, defaults != ["graph"] else { return }
      return findings.decide(
        at: first.line.call, in: first.line.file,
        "no container in the source is seen to list \(unscoped.named), so Swinject's default scope, `.graph`, is assumed",
        write: "`Singleton` on those lines if their container is made with `defaultObjectScope: .container`")
    }
    let changed: [Definition] = unscoped.filter { wiring.scope(of: $0) != wiring.defaultScope(of: graph) }
    guard let first = changed.first else { return }
    findings.decide(
      at: root.call, in: root.file,
      "this container gave \(changed.named) the scope `.\(wiring.defaultScope(of: graph))`, and they now have another container's, `.\(wiring.scope(of: first))`",
      write: "an override for each one whose lifetime matters here")
  }
}
