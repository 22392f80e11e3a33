import TenonGraph

/// Lays out each node of a checked graph as a `PlannedService`.
struct ServicePlanner {
  private let analysis: Analysis
  private let arena: Arena
  private let isForTesting: Bool
  private let code: (Node) -> ErasedRegistration
  private let initialisers: Buffer<Initialiser.Unowned>
  private let words: Buffer<UInt>
  private(set) var linker: Linker

  init(_ index: PlanIndex, isForTesting: Bool, in arena: Arena, code: @escaping (Node) -> ErasedRegistration)
  {
    analysis = index.analysis
    linker = Linker(index)
    self.arena = arena
    self.isForTesting = isForTesting
    self.code = code
    initialisers = arena.reserve(analysis.nodes.count)
    words = arena.buffer(count: 2 * analysis.nodes.count) { _ in 0 }
  }

  /// `offsets` says where the scope's storage has room for a shared service.
  mutating func plan(_ node: Node, at offsets: ScopeStorage.Offsets?) -> PlannedService {
    let position: Int = node.index - analysis.firstNode
    let registration: ErasedRegistration = code(node)
    let type: ValueType = ValueType(node.service.type)
    let caching: Caching = offsets.map(Caching.inScope) ?? Self.caching(of: node)
    let needs: Needs = node.needs
    let isRefused: Bool = isForTesting && node.declaration.traits.contains(.live)
    let checksConformance: Bool =
      node.declaration.traits.contains(.writtenOnMainActor) && node.declaration.isGuarded
      && !needs.contains(.confined) && type.isExistential
    var injections: Buffer<ArgumentFrame<ArgumentSource>> = Buffer()
    var (hasEndingHooks, hasRunHooks, hasStopHooks): (Bool, Bool, Bool) = (false, false, false)
    if node.declaration.hasModifiers {
      let modifiers: Modifiers = node.declaration.modifiers
      let frames: [ArgumentFrame<ArgumentSource>] = zip(node.injectionBindings, modifiers.injections).map {
        frame($0, types: $1.parameters, of: registration)
      }
      injections = arena.buffer(count: frames.count) { frames[$0] }
      hasEndingHooks = modifiers.hasEndingHooks
      (hasRunHooks, hasStopHooks) = (!modifiers.runHooks.isEmpty, !modifiers.stopHooks.isEmpty)
    }
    initialisers.set(registration.initialiser.unowned, at: position)
    let (loop, prerequisites): ([Int], [Int]) = order(of: node)
    return PlannedService(
      type: type, caching: caching, needs: needs, level: analysis.scope(node.scope).level,
      isPlain: injections.isEmpty && !needs.contains(.ownAwait) && !hasEndingHooks && !isRefused
        && !checksConformance,
      takesNoArguments: node.arguments.isEmpty, isAsync: node.declaration.traits.contains(.async),
      isRefused: isRefused, checksConformance: checksConformance,
      hasEndingHooks: hasEndingHooks, hasRunHooks: hasRunHooks, hasStopHooks: hasStopHooks,
      hasOutcomeHooks: hasEndingHooks && registration.extras.closeHooks.contains(where: \.takesOutcome),
      isGuarded: node.declaration.isGuarded,
      initialiser: initialisers.pinned(at: position),
      parameters: frame(node.bindings, types: node.declaration.parameters, of: registration),
      injections: injections,
      // Nothing is built for the sake of a service that will be refused.
      prerequisites: services(isRefused && loop.isEmpty ? [] : prerequisites), loop: services(loop),
      nodeRef: Ref(node), codeRef: Ref(registration),
      keyedBy: offsets != nil ? nil : keyedNode(behind: node).map { Ref(code($0)) },
      clearance: words.atomic(at: 2 * position), clearedType: words.atomic(at: 2 * position + 1))
  }

  private static func caching(of node: Node) -> Caching {
    switch node.lifetime {
    case .shared: preconditionFailure("a shared service has no place")
    case .weak, .weakPerArgument: .inCell(isWeak: true)
    case .perArgument: .inCell(isWeak: false)
    case .perResolve:
      .inRequest(
        staysOnThread: node.declaration.isGuarded && node.needs.isDisjoint(with: [.confined, .taskConfined]))
    case .transient: .none
    }
  }

  /// The kept members of a loop are built together, so each waits for what any of them needs from outside it.
  private func order(of node: Node) -> (loop: [Int], prerequisites: [Int]) {
    guard !node.group.isEmpty, node.lifetime != .transient else { return ([], node.dependencies) }
    let inside: Set<Int> = Set(node.group)
    return (
      node.group.filter { analysis.node($0).lifetime != .transient },
      node.group.flatMap { analysis.node($0).dependencies }.filter { !inside.contains($0) }
    )
  }

  /// The node with `.per` that this one is, or decorates, perhaps through an alias.
  private func keyedNode(behind node: Node) -> Node? {
    guard node.lifetime == .perArgument || node.lifetime == .weakPerArgument else { return nil }
    return sequence(first: node) { ($0.inner ?? $0.dependencies.first).map(analysis.node) }
      .first { $0.declaration.traits.contains(.perArgument) }
  }

  private func services(_ nodes: [Int]) -> Buffer<ServiceRef> {
    nodes.isEmpty ? Buffer() : arena.buffer(count: nodes.count) { linker.index.service(nodes[$0]) }
  }

  private mutating func frame(_ bindings: [Binding], types: [TypeID], of registration: ErasedRegistration)
    -> ArgumentFrame<ArgumentSource>
  {
    ArgumentFrame(count: bindings.count, in: arena) { position in
      (
        linker.source(for: bindings[position], as: types[position], of: Ref(registration)),
        ValueType(types[position])
      )
    }
  }
}
