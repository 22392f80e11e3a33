import SwiftSyntax
import TenonSource

/// An assembly that is to move while the containers that list it stay in Swinject.
///
/// It gets a Tenon container of its own, which borrows what the assembly needs and lends what it provides.
struct BridgedAssembly {
  let assemble: Part
  /// Its `assemble`, and the functions that this calls.
  let parts: [Part]
  let definitions: [Definition]

  private let wiring: SwinjectWiring
  private let contents: ContainerGraph

  private var app: SwinjectApp { wiring.app }
  /// The containers that list it.
  private var graphs: [ContainerGraph] { wiring.graphs.filter { $0.parts.contains { $0 === assemble } } }

  init(_ assemble: Part, wiring: SwinjectWiring) {
    (self.assemble, self.wiring, contents) = (assemble, wiring, wiring.graph(of: assemble))
    (parts, definitions) = (contents.parts, contents.entries.map(\.definition))
  }

  /// The `Assembly` in the declaration that holds `assemble`.
  var conformance: TypeSyntax? {
    assemble.declaration.parent?.inheritedTypes.first {
      SwinjectType(app.index.type(of: $0, in: assemble.declaration.file)) == .assembly
    }
  }

  /// Each service that it provides, with the registration that wins.
  var lent: [(type: TypeName, name: String?, definition: Definition)] {
    definitions.filter { contents.answering($0.service).last === $0 }.flatMap { own in
      [(own.type, own.service.name, own)] + own.aliases.map { ($0, nil, own) }
    }
  }

  /// Each service that it needs from the others, with the registrations that were seen to provide it.
  var borrowed: [(need: Need, providers: [Definition])] {
    var seen: Set<ServiceName> = []
    return definitions.flatMap(\.needs).compactMap { need in
      guard contents.providers[need.service] == nil, seen.insert(need.service).inserted else { return nil }
      return (need, graphs.flatMap { $0.answering(need.service) })
    }
  }

  /// Why a bridge cannot serve it, if none can.
  var obstacle: String? {
    let steps: [Step] = parts.flatMap(\.listing.steps)
    let calls: Int = steps.count { if case .registration = $0.kind { false } else { true } }
    guard let owner = assemble.declaration.parent, owner.kind != .protocol, conformance != nil,
      assemble.owner(app).map(app.index.isExistential) == false, calls == parts.count - 1,
      parts.allSatisfy({ $0.declaration.parent === owner && $0.listing.obstacles.isEmpty }),
      steps.allSatisfy(\.branches.isEmpty), definitions.count == steps.count - calls
    else { return "it does more than list registrations" }
    if !app.parts.allSatisfy({ $0 === assemble || !$0.isAssemble || !isSubclass($0.owner(app)) }) {
      return "another assembly inherits from it"
    }
    if graphs.contains(where: \.isChild) { return "a child container lists it" }
    for own in definitions {
      if let reason = obstacle(to: own) { return "'\(own.type.text)' \(reason)" }
    }
    let unsure: Need? = borrowed.first { need, providers in
      providers.contains { $0.arguments == nil }
        || (providers.isEmpty ? !need.isOptional : !wiring.isProvided(need.service, to: definitions[0]))
    }?.need
    return unsure.map { "not every container is seen to provide the '\($0.service.type)' that it needs" }
  }

  /// The registrations elsewhere that replace one of its needs, where its own container cannot see that.
  var unseenReplacements: [Definition] {
    let needed: Set<ServiceName> = Set(definitions.flatMap(\.needs).map(\.service))
    let children: [ContainerGraph] = wiring.graphs.filter { child in
      wiring.ancestors(of: child).contains { parent in graphs.contains { $0 === parent } }
    }
    let later: [Definition] = graphs.flatMap { graph in
      lent.map(\.definition.service).filter(needed.contains).flatMap(graph.answering)
    }
    return later.filter { !contents.contains($0) }
      + children.flatMap(\.entries).map(\.definition).filter { !needed.isDisjoint(with: $0.provided) }
  }

  /// Its services that were shared within a resolve which can cross the bridge twice.
  var splitServices: [Definition] {
    let crossings: [Definition] = graphs.flatMap(\.entries).map(\.definition).filter {
      !contents.contains($0)
    }
    .flatMap(\.needs).flatMap { contents.answering($0.service) }
    return definitions.filter { shared in
      let inner: Int = crossings.count { wiring.reached(from: $0, in: contents).contains { $0 === shared } }
      return wiring.lifetime(of: shared) == .perResolve && inner > 0
        && inner + crossings.count { $0 === shared } > 1
    }
  }

  private func obstacle(to own: Definition) -> String? {
    if own.closures.contains(where: {
      !own.passedUses(in: $0).isEmpty || $0.hasToken(among: ["Lazy", "Provider"])
    })
      || own.needs.contains(where: { $0.lookup == nil && $0.isDeferred })
    {
      return "is given a resolver or a handle of Swinject's"
    }
    if own.line.initializer != nil && own.initializer == nil
      || own.closures.flatMap(own.lookups(in:)).contains(where: { app.type(askedBy: $0) == nil })
      || ([own.service] + own.needs.map(\.service)).contains(where: { $0.name?.hasPrefix("\"") == false })
    {
      return "has a need or a name that the source does not show"
    }
    let resets: [String?] = app.calls(of: "resetObjectScope").map(\.call.arguments.first?.expression.lastName)
    if wiring.hasCustomScope(own) || resets.contains(wiring.scope(of: own)) {
      return "is in a scope that Swinject manages"
    }
    if wiring.loopServices(of: own).contains(where: { contents.providers[$0] == nil }) {
      return "is in a loop with another assembly"
    }
    let replacesAnother: Bool = graphs.contains { graph in
      own.provided.contains { graph.providers[$0]?.first.map { !contents.contains($0.definition) } == true }
    }
    return replacesAnother ? "replaces a registration of another assembly" : nil
  }

  private func isSubclass(_ type: CanonicalType?) -> Bool {
    type.map(app.index.supertypes(of:))?.contains { $0 == assemble.owner(app) } == true
  }
}
