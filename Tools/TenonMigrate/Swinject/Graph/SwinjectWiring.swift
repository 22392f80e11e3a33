import SwiftSyntax
import TenonSource

/// The app's containers, and what they make of each registration.
final class SwinjectWiring {
  private struct Walk: Hashable {
    let start: ObjectIdentifier
    let graph: ContainerGraph
    let afterInit: Bool
  }

  let app: SwinjectApp
  let definitions: [Definition]
  let graphs: [ContainerGraph]

  private let conversion: Conversion
  private let definitionsByLine: [ObjectIdentifier: Definition]
  private var walks: [Walk: [Definition]] = [:]
  private var graphsByDefinition: [ObjectIdentifier: [ContainerGraph]] = [:]

  init(_ app: SwinjectApp, conversion: Conversion) {
    (self.app, self.conversion) = (app, conversion)
    definitions = app.registrations.filter(\.isListed).compactMap { Definition($0, app: app) }
    let byLine: [ObjectIdentifier: Definition] = Dictionary(
      uniqueKeysWithValues: definitions.map { (ObjectIdentifier($0.line), $0) })
    definitionsByLine = byLine
    let rooted: [ContainerGraph] = app.roots.filter { !$0.isAbsorbed }.map {
      ContainerGraph($0, app: app, definitions: byLine)
    }
    let listed: Set<ObjectIdentifier> = Set(rooted.flatMap(\.parts).map(ObjectIdentifier.init))
    let loose: [ContainerGraph] = app.parts.filter { !listed.contains(ObjectIdentifier($0)) }.map {
      ContainerGraph($0, app: app, definitions: byLine)
    }
    let inner: Set<ObjectIdentifier> = Set(loose.flatMap { $0.parts.dropFirst() }.map(ObjectIdentifier.init))
    graphs = rooted + loose.filter { !inner.contains(ObjectIdentifier($0.parts[0])) }
    for graph in graphs {
      for entry in graph.entries where graphsByDefinition[ObjectIdentifier(entry.definition)]?.last !== graph
      {
        graphsByDefinition[ObjectIdentifier(entry.definition), default: []].append(graph)
      }
    }
  }

  func graphs(of definition: Definition) -> [ContainerGraph] {
    graphsByDefinition[ObjectIdentifier(definition)] ?? []
  }

  /// What one assembly or function registers.
  func graph(of part: Part) -> ContainerGraph {
    ContainerGraph(part, app: app, definitions: definitionsByLine)
  }

  private func isForTests(_ graph: ContainerGraph) -> Bool {
    graph.root.map { conversion.isTest($0.file) } == true
  }

  /// The containers that a child may have been made from.
  func ancestors(of graph: ContainerGraph) -> [ContainerGraph] {
    guard let root = graph.root, let parent = root.parent else { return [] }
    let variable: SyntaxIdentifier? = app.types.variable(parent, in: root.file)?.node.id
    let named: [ContainerGraph] = graphs.filter { other in
      other !== graph && other.root?.extended == nil && variable != nil
        && [other.root, other.root?.filled].contains { $0?.variable?.node.id == variable }
    }
    if !named.isEmpty, !named.contains(where: \.isChild) { return named }
    return graphs.filter { !$0.isChild && (isForTests(graph) || !isForTests($0)) }
      + named.filter(\.isChild)
  }

  /// The registrations that may answer for a service in a container, or else in those above it.
  func answering(_ service: ServiceName, in graph: ContainerGraph) -> [Definition] {
    let own: [Definition] = graph.answering(service)
    return own.isEmpty ? ancestors(of: graph).flatMap { $0.answering(service) } : own
  }

  /// Whether every container that has the registration is sure to have the service. One that was read in part is trusted.
  func isProvided(_ service: ServiceName, to definition: Definition) -> Bool {
    graphs(of: definition).allSatisfy { graph in
      let all: [ContainerGraph] = [graph] + ancestors(of: graph)
      let taken: [Step.Branch] = graph.entry(of: definition)?.branches ?? []
      if all.contains(where: { ContainerGraph.isCertain($0.providers[service] ?? [], given: taken) }) {
        return true
      }
      return all.allSatisfy { $0.providers[service] == nil } && !all.allSatisfy(\.isWhole)
    }
  }

  /// Whether it is only in children, each of whose parents is sure to have its service.
  func overridesParent(_ definition: Definition) -> Bool {
    graphs(of: definition).allSatisfy { graph in
      let above: [ContainerGraph] = ancestors(of: graph)
      return !above.isEmpty
        && above.allSatisfy { ContainerGraph.isCertain($0.providers[definition.service] ?? [], given: []) }
    }
  }

  /// Whether a registration that was read is sure to answer, in every container that has `definition`.
  func isSeenToBeProvided(_ service: ServiceName, to definition: Definition) -> Bool {
    isProvided(service, to: definition)
      && graphs(of: definition).allSatisfy { graph in
        ([graph] + ancestors(of: graph)).contains { $0.providers[service] != nil }
      }
  }

  /// The scope that a container gives to a registration which names none.
  func defaultScope(of graph: ContainerGraph) -> String { graph.root?.defaultScope?.lastName ?? "graph" }

  /// The name of its object scope. Where containers differ in their default, the app's comes before a test's.
  func scope(of definition: Definition) -> String {
    if let written = definition.line.scope?.arguments.first?.expression {
      return written.lastName ?? written.excerpt
    }
    let all: [ContainerGraph] = graphs(of: definition)
    return (all.first { !isForTests($0) } ?? all.first).map(defaultScope(of:)) ?? "graph"
  }

  /// A scope of the app's own is shared, until a person decides better.
  func lifetime(of definition: Definition) -> Lifetime {
    switch scope(of: definition) {
    case "transient": .transient
    // Swinject holds these weakly, and so never shares a struct or an enum.
    case "graph": isValue(definition) || definition.arguments?.isEmpty != true ? .transient : .perResolve
    case "weak": isValue(definition) ? .transient : .weak
    default: .singleton
    }
  }

  /// The class, struct, enum or actor of its values, as far as the source shows.
  func concreteType(of definition: Definition, depth: Int = 0) -> CanonicalType? {
    if let known = [definition.built, definition.type.type].compactMap(\.self).first(where: {
      app.index.isConcrete($0)
    }) {
      return known
    }
    // One that only passes on another service has that one's.
    guard depth < 8, let need = definition.needs.first,
      need.lookup?.whole.id == definition.line.factory?.statements.result?.id
    else { return nil }
    return graphs(of: definition).first?.answering(need.service).last.flatMap {
      concreteType(of: $0, depth: depth + 1)
    }
  }

  private func isValue(_ definition: Definition) -> Bool {
    concreteType(of: definition).map { ![.class, .actor].contains(app.index.declaration(of: $0)?.kind) }
      ?? false
  }

  /// Whether it is a protocol whose value the source does not show, and which one of the app's structs or enums adopts.
  func mayBeValue(_ definition: Definition) -> Bool {
    guard concreteType(of: definition) == nil, app.index.isExistential(definition.type.type) else {
      return false
    }
    return app.index.files.lazy.flatMap(\.declarations).contains { declaration in
      [.struct, .enum].contains(declaration.kind)
        && app.index.declaredType(of: declaration).map(app.index.supertypes(of:))?.contains(
          definition.type.type)
          == true
    }
  }

  /// The name of a constant that the closure only hands out.
  func givenValue(of definition: Definition) -> String? {
    let line: SwinjectRegistration = definition.line
    guard let value = line.factory?.statements.onlyExpression, value.unwrapped.id == value.id,
      line.completions.isEmpty,
      line.factory?.signature?.capture == nil, definition.arguments?.isEmpty == true,
      lifetime(of: definition) != .weak,
      value.as(MemberAccessExprSyntax.self)?.base?.trimmedDescription ?? "self" == "self",
      let variable = app.types.variable(value, in: line.file), app.kind(of: value, in: line.file) == nil
    else { return nil }
    // A global or a static is made at its first read, which must not come sooner.
    let isReady: Bool =
      variable.node.is(FunctionParameterSyntax.self)
      || variable.declaration?.bindingSpecifier.text == "let"
        && variable.declaration?.modifiers.hasToken(among: ["static"]) == false
        && (!variable.isStored || variable.declaration?.parent?.is(MemberBlockItemSyntax.self) == true)
    return isReady ? value.trimmedDescription : nil
  }

  /// Whether its closure only hands out a literal, or a value that exists already.
  func buildsNothing(_ definition: Definition) -> Bool {
    givenValue(of: definition) != nil
      || definition.line.completions.isEmpty
        && definition.line.factory?.statements.onlyExpression?.isPlainLiteral == true
  }

  /// The app's declaration of a scope that keeps its values until it is reset.
  func permanentScope(named name: String) -> Declaration? {
    app.index.members(of: Nominal(name: "ObjectScope"), named: name).first { scope in
      let made: FunctionCallExprSyntax? = scope.binding?.initializer?.value.as(FunctionCallExprSyntax.self)
      return made?.argument("storageFactory")?.compactText == "PermanentStorage.init"
        && made?.argument("parent") == nil
    }
  }

  /// Whether anything is done with a scope, besides putting services in it.
  func isReset(_ scope: String) -> Bool {
    app.index.search.mentions(of: scope).contains { token, _ in
      guard let use = token.reference else { return false }
      return use.receivingCall?.methodName != "inObjectScope"
        && use.parent?.as(LabeledExprSyntax.self)?.label?.text != "defaultObjectScope"
    }
  }

  func hasCustomScope(_ definition: Definition) -> Bool {
    !["transient", "graph", "container", "weak"].contains(scope(of: definition))
  }

  /// Whether its type is on the main actor only by an inference that Swift 5 does not enforce, as a view controller is.
  func buildsLenientType(_ definition: Definition) -> Bool {
    definition.built.map(conversion.actors.ofType).map { $0.kind == .mainActor && $0.isLenient } == true
      && definition.line.file.module.language?.checksLittle != false
      && definition.line.file.module.language?.isMainActorByDefault != true
      && definition.line.factory?.statements.result?.as(ForceUnwrapExprSyntax.self) == nil
  }

  /// Whether Tenon will build it on the main actor.
  func isOnMainActor(_ definition: Definition) -> Bool {
    definition.closures.contains(where: \.saysMainActor) || buildsLenientType(definition)
      || isOnMainActor(definition.line.call, in: definition.line.file)
  }

  /// Whether code is on the main actor in a way that every language mode enforces.
  func isOnMainActor(_ node: some SyntaxProtocol, in file: SourceFile) -> Bool {
    guard let code = node.enclosingCode else {
      return file.name == "main.swift" && file.module.language?.checksLittle == false
    }
    if let closure = code.as(ClosureExprSyntax.self) {
      return closure.saysMainActor || isOnMainActor(code, in: file)
    }
    guard let actor = file.declaration(for: code).map(conversion.actors.ofMember), actor.kind == .mainActor
    else {
      return false
    }
    return !actor.isLenient || file.module.language?.checksLittle == false
      || file.module.language?.isMainActorByDefault == true
  }

  /// The registrations that are built while one is, itself included only if it is in a loop.
  func reached(from start: Definition, in graph: ContainerGraph, afterInit: Bool = true) -> [Definition] {
    let walk: Walk = Walk(start: ObjectIdentifier(start), graph: graph, afterInit: afterInit)
    if let known = walks[walk] { return known }
    var found: [Definition] = []
    var seen: Set<ObjectIdentifier> = []
    var pending: [Definition] = [start]
    while let next = pending.popLast() {
      let needed: [Definition] = next.needs.filter { !$0.isDeferred && (afterInit || !$0.isAfterInit) }
        .flatMap { answering($0.service, in: graph) }
      for definition in needed where seen.insert(ObjectIdentifier(definition)).inserted {
        found.append(definition)
        pending.append(definition)
      }
    }
    walks[walk] = found
    return found
  }

  /// The sets of registrations that need one another through an `initCompleted`.
  private(set) lazy var loops: [(members: [Definition], graph: ContainerGraph)] = graphs.flatMap { graph in
    var found: [(members: [Definition], graph: ContainerGraph)] = []
    for start in graph.entries.map(\.definition) where !start.line.completions.isEmpty {
      guard !found.contains(where: { $0.members.contains { $0 === start } }) else { continue }
      let all: [Definition] = reached(from: start, in: graph)
      guard all.contains(where: { $0 === start }) else { continue }
      let others: [Definition] = all.filter {
        $0 !== start && reached(from: $0, in: graph).contains { $0 === start }
      }
      found.append(([start] + others, graph))
    }
    return found
  }

  /// The services of the loops that a registration is in.
  func loopServices(of definition: Definition) -> Set<ServiceName> {
    Set(loops.filter { $0.members.contains { $0 === definition } }.flatMap(\.members).flatMap(\.provided))
  }

  /// Whether a need can be a parameter. Tenon checks every parameter when the container is made, and Swinject checked
  /// none. So one that some container lacks is not made one, and nor is one that leads back to its own service.
  func canBeParameter(_ need: Need, of definition: Definition) -> Bool {
    guard need.isOptional ? !need.isDeferred : isProvided(need.service, to: definition) else { return false }
    // A parameter would get an empty collection, where Swinject gave nil.
    if need.isOptional, need.isCollection, !isSeenToBeProvided(need.service, to: definition) { return false }
    return need.isDeferred || need.isAfterInit
      || !graphs(of: definition).contains { graph in
        graph.answering(need.service).contains { other in
          reached(from: other, in: graph, afterInit: false).contains { $0 === definition }
        }
      }
  }

  /// A loop's members must all be built on the main actor, if one is.
  func isInMainActorLoop(_ definition: Definition) -> Bool {
    loops.contains { $0.members.contains { $0 === definition } && $0.members.contains(where: isOnMainActor) }
  }
}

extension SourceIndex {
  /// Whether it is known to be no protocol.
  fileprivate func isConcrete(_ type: CanonicalType) -> Bool {
    [.class, .actor, .struct, .enum].contains(declaration(of: type)?.kind)
      || type.externalName.map(SystemAPI.valueTypes.contains) == true
  }
}
