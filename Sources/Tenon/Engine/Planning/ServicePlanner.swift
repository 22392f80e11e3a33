import TenonGraph

/// Lays out each node of a checked graph as a `PlannedService`.
struct ServicePlanner {
  private let index: PlanIndex
  private let analysis: Analysis
  private let base: Plan?
  private let arena: Arena
  /// One for each declaration, and then those that have been made for nodes which keep hooks.
  private(set) var code: [ErasedRegistration]
  private(set) var linker: Linker

  init(_ index: PlanIndex, code: [ErasedRegistration], extending base: Plan?, in arena: Arena) {
    (self.index, analysis, linker) = (index, index.analysis, Linker(index))
    (self.code, self.base, self.arena) = (code, base, arena)
  }

  mutating func planAll(isForTesting: Bool) {
    let nodes: [Node] = analysis.nodes
    let initialisers: Buffer<Initialiser.Unowned> = arena.reserve(nodes.count)
    let words: Buffer<UInt> = arena.buffer(repeating: 0, count: 2 * nodes.count)
    for position in 0..<nodes.count {
      let node: Node = nodes[position]
      let code: ErasedRegistration = code(for: node)
      let (type, needs): (ValueType, Needs) = (ValueType(node.declaration.service.type), node.needs)
      let isRefused: Bool = isForTesting && node.has(.live)
      let isGuarded: Bool = node.has(.notSendable) && !node.has(.uncheckedSendable)
      let checksConformance: Bool =
        isGuarded && node.has(.writtenOnMainActor) && !needs.contains(.confined) && type.isExistential
      let hasEndingHooks: Bool = node.isUnusual && node.modifiers.hasEndingHooks
      let (loop, prerequisites): (Buffer<ServiceRef>, Buffer<ServiceRef>) = order(
        of: node, isRefused: isRefused)
      initialisers.set(code.initialiser.unowned, at: position)
      let service: PlannedService = PlannedService(
        type: type, caching: caching(of: node, at: position), needs: needs,
        level: analysis.scope(node.scope).level,
        isPlain: node.injectionBindings.count == 0 && !needs.contains(.ownAwait) && !hasEndingHooks
          && !isRefused
          && !checksConformance,
        takesNoArguments: node.arguments.count == 0, isAsync: node.has(.async),
        isRefused: isRefused, checksConformance: checksConformance, hasEndingHooks: hasEndingHooks,
        hasRunHooks: hasEndingHooks && node.modifiers.hasHook(.run),
        hasStopHooks: hasEndingHooks && node.modifiers.hasHook(.stop),
        hasOutcomeHooks: hasEndingHooks && code.extras.closeHooks.contains(where: \.takesOutcome),
        isGuarded: isGuarded, initialiser: initialisers.pinned(at: position),
        parameters: frame(node.bindings, types: node.declaration.parameters, of: code),
        injections: node.isUnusual ? injections(of: node, code) : Buffer(), prerequisites: prerequisites,
        loop: loop,
        nodeRef: Ref(node), codeRef: Ref(code), keyedBy: node.isUnusual ? keyingCode(of: node) : nil,
        clearance: words.atomic(at: 2 * position), clearedType: words.atomic(at: 2 * position + 1))
      index.services.set(service, at: position)
    }
  }

  private func written(_ origin: Int) -> ErasedRegistration {
    if origin < analysis.firstDeclaration, let base { return base.registration(origin) }
    return code[origin - analysis.firstDeclaration]
  }

  /// A derived value has code of its own, and so does an override that keeps hooks of other registrations.
  private mutating func code(for node: Node) -> ErasedRegistration {
    let own: ErasedRegistration = written(node.origin)
    if let choice = node.choice { return own.extras.derivations[choice] ?? own }
    guard node.isUnusual, node.modifiers.hooks.count > own.extras.hooks.count else { return own }
    let merged: ErasedRegistration = own.changed { _, extras in
      (extras.hooks, extras.startHooks, extras.runHooks, extras.stopHooks, extras.closeHooks) = (
        [], [], [], [], []
      )
      for hook in node.modifiers.hooks {
        extras.add(written(hook.origin ?? node.origin).extras.hooks[hook.position], as: hook.kind)
      }
    }
    code.append(merged)
    return merged
  }

  private func caching(of node: Node, at position: Int) -> Caching {
    switch node.lifetime {
    case .shared: .inScope(index.places[position])
    case .weak, .weakPerArgument: .inCell(isWeak: true)
    case .perArgument: .inCell(isWeak: false)
    case .perResolve:
      .inRequest(
        staysOnThread: node.declaration.isGuarded && node.needs.isDisjoint(with: [.confined, .taskConfined]))
    case .transient: .none
    }
  }

  /// The kept members of a loop are built together, so each waits for what any of them needs from outside it.
  private func order(of node: Node, isRefused: Bool) -> (
    loop: Buffer<ServiceRef>, prerequisites: Buffer<ServiceRef>
  ) {
    guard node.group.count > 0, node.lifetime != .transient else {
      // Nothing is built for the sake of a service that will be refused.
      return (Buffer(), isRefused ? Buffer() : services(node.dependencies))
    }
    let inside: Set<Int> = Set(node.group)
    return (
      services(node.group.filter { analysis.node($0).lifetime != .transient }),
      services(node.group.flatMap { analysis.node($0).dependencies }.filter { !inside.contains($0) })
    )
  }

  /// The registration with `.per` that a node is, or decorates, perhaps through an alias.
  private func keyingCode(of node: Node) -> Ref<ErasedRegistration>? {
    guard node.lifetime == .perArgument || node.lifetime == .weakPerArgument else { return nil }
    return sequence(first: node) { ($0.inner ?? $0.dependencies.first).map(analysis.node) }
      .first { $0.has(.perArgument) }.map { Ref(written($0.origin)) }
  }

  private func services(_ nodes: [Int]) -> Buffer<ServiceRef> {
    arena.buffer(count: nodes.count) { index.service(nodes[$0]) }
  }

  private mutating func injections(of node: Node, _ code: ErasedRegistration) -> Buffer<
    ArgumentFrame<ArgumentSource>
  > {
    arena.buffer(count: node.injectionBindings.count) {
      frame(node.injectionBindings[$0], types: node.modifiers.injections[$0].parameters, of: code)
    }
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
