import TenonGraph

/// Lays out each node of a checked graph as a `PlannedService`.
final class ServicePlanner {
  private typealias Frame = ArgumentFrame<ArgumentSource>

  private let index: PlanIndex
  private let analysis: Analysis
  private let base: Plan?
  private let arena: Arena
  /// One for each declaration.
  private let code: [ErasedRegistration]
  /// The code that has been made for nodes which keep hooks.
  private(set) var merged: [ErasedRegistration] = []
  private(set) var linker: Linker

  init(_ index: PlanIndex, code: [ErasedRegistration], extending base: Plan?, in arena: Arena) {
    (self.index, analysis, linker) = (index, index.analysis, Linker(index))
    (self.code, self.base, self.arena) = (code, base, arena)
  }

  func planAll(isForTesting: Bool) {
    let nodes: [Node] = analysis.nodes
    let initialisers: Buffer<Initialiser.Unowned> = arena.reserve(nodes.count)
    let words: Buffer<UInt> = arena.buffer(repeating: 0, count: 2 * nodes.count)
    for position in 0..<nodes.count {
      let node: Node = nodes[position]
      let code: ErasedRegistration = node.isUnusual ? code(for: node) : written(node.origin)
      let (type, needs): (ValueType, Needs) = (ValueType(node.declaration.service.type), node.needs)
      let isRefused: Bool = isForTesting && node.has(.live)
      let isGuarded: Bool = node.has(.notSendable) && !node.has(.uncheckedSendable)
      let checksConformance: Bool =
        isGuarded && node.has(.writtenOnMainActor) && !needs.contains(.confined) && type.isExistential
      let hasEndingHooks: Bool = node.isUnusual && node.modifiers.hasEndingHooks
      let injections: Buffer<Frame> = node.isUnusual ? injections(of: node, code) : Buffer()
      let loop: [Int] = node.group.count > 0 && node.lifetime != .transient ? node.group : []
      initialisers.set(code.initialiser.unowned, at: position)
      let service: PlannedService = PlannedService(
        type: type, caching: caching(of: node, at: position), needs: needs,
        level: analysis.scope(node.scope).level,
        isPlain: injections.count == 0
          && !(needs.contains(.ownAwait) || hasEndingHooks || isRefused || checksConformance),
        takesNoArguments: !node.isUnusual || node.arguments.isEmpty, isAsync: node.has(.async),
        isRefused: isRefused, checksConformance: checksConformance, hasEndingHooks: hasEndingHooks,
        hasRunHooks: hasEndingHooks && node.modifiers.hasHook(.run),
        hasStopHooks: hasEndingHooks && node.modifiers.hasHook(.stop),
        hasOutcomeHooks: hasEndingHooks && code.extras.closeHooks.contains(where: \.takesOutcome),
        isGuarded: isGuarded, initialiser: initialisers.pinned(at: position),
        parameters: frame(node.declaration.parameters, of: code) { node.binding(at: $0) },
        injections: injections,
        // Nothing is built for the sake of a service that will be refused.
        prerequisites: services(
          loop.count > 0 ? dependencies(ofLoop: loop) : isRefused ? [] : node.dependencies),
        loop: loop.count > 0 ? services(loop.filter { analysis.node($0).lifetime != .transient }) : Buffer(),
        nodeRef: Ref(node), codeRef: Ref(code), keys: node.isUnusual ? keys(of: node) : Buffer(),
        clearance: words.atomic(at: 2 * position), clearedType: words.atomic(at: 2 * position + 1))
      index.services.set(service, at: position)
    }
  }

  private func written(_ origin: Int) -> ErasedRegistration {
    if origin < analysis.firstDeclaration, let base { return base.registration(origin) }
    return code[origin - analysis.firstDeclaration]
  }

  /// A derived value has code of its own, and so does an override that keeps hooks of other registrations.
  private func code(for node: Node) -> ErasedRegistration {
    let own: ErasedRegistration = written(node.origin)
    if let choice = node.choice { return own.extras.derivations[choice] ?? own }
    guard node.modifiers.hooks.count > own.extras.hooks.count else { return own }
    let code: ErasedRegistration = own.changed { _, extras in
      extras.removeHooks()
      for hook in node.modifiers.hooks {
        extras.add(written(hook.origin ?? node.origin).extras.hooks[hook.position], as: hook.kind)
      }
    }
    merged.append(code)
    return code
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
  @inline(never) private func dependencies(ofLoop loop: [Int]) -> [Int] {
    let inside: Set<Int> = Set(loop)
    return loop.flatMap { analysis.node($0).dependencies }.filter { !inside.contains($0) }
  }

  /// The registration with `.per` that a node is, or decorates, perhaps through an alias.
  private func keys(of node: Node) -> Buffer<ArgumentKey> {
    guard node.lifetime == .perArgument || node.lifetime == .weakPerArgument else { return Buffer() }
    let keyed: Node? = sequence(first: node) { ($0.inner ?? $0.dependencies.first).map(self.analysis.node) }
      .first { $0.has(.perArgument) }
    let keys: [ArgumentKey] = keyed.map { written($0.origin).extras.argumentKeys } ?? []
    return arena.buffer(count: keys.count) { keys[$0] }
  }

  private func services(_ nodes: [Int]) -> Buffer<ServiceRef> {
    arena.buffer(count: nodes.count) { index.service(nodes[$0]) }
  }

  private func injections(of node: Node, _ code: ErasedRegistration) -> Buffer<Frame> {
    arena.buffer(count: node.injectionBindings.count) { call in
      frame(node.modifiers.injections[call].parameters, of: code) { node.injectionBindings[call][$0] }
    }
  }

  @inline(never) private func frame(_ types: [TypeID], of code: ErasedRegistration, binding: (Int) -> Binding)
    -> Frame
  {
    Frame(count: types.count, in: arena) { position in
      let type: TypeID = types[position]
      return (linker.source(for: binding(position), as: type, of: Ref(code)), ValueType(type))
    }
  }
}
