// A `child` can open the scopes of the container that it was made in. They are declared again below it, so that
// they see its registrations. That is done only for the scopes that it uses.
extension Planner {
  /// Inherits the scopes that the child's own `ScopeFactory` parameters open.
  mutating func inheritScopes(wantedFrom parent: ScopePlan) {
    guard parent.index.kind == .child || !parent.index.children.isEmpty else { return }
    var seeds: [TypeID] = []
    for declaration in graph.declarations where declaration.scope == 0 {
      for type in (declaration.parameters + declaration.modifiers.injections.flatMap(\.parameters)).flatMap(
        graph.types.layers)
      {
        if case .scopeFactory(let seed, _) = graph.types.shape(of: type), !seeds.contains(seed) {
          seeds.append(seed)
        }
      }
    }
    for seed in seeds
    where !graph.scopes.contains(where: { $0.parent == 0 && $0.kind == .declared(seed: seed) }) {
      guard let source = parent.child(seed: seed)?.object ?? parent.inheritedScope(seed: seed) else {
        continue
      }
      inherit(source, as: addScope(seed: seed, in: 0, at: source.index.location))
    }
  }

  /// Copies a scope and those inside it as they were planned, with overrides applied.
  mutating func inherit(_ source: ScopePlan, as scope: Int) {
    let plan: Plan = source.plan.object
    for node in source.index.nodes.sorted().map(plan.analysis.node) where node.declaration.kind != .seed {
      let hidden: Int? = source.index.parent?.visible(node.service)
      let outerLayers: [Node] =
        hidden.map { Array(sequence(first: plan.analysis.node($0)) { $0.inner.map(plan.analysis.node) }) }
        ?? []
      // The rules wrap an override in the outer service's decorators again.
      if outerLayers.contains(where: { $0.origin == node.origin && $0.inner != nil }) { continue }
      let replacesSeed: Bool =
        source.index.kind == .declared(seed: node.service.type) && node.service.key == nil
      let isOverride: Bool =
        (hidden != nil || replacesSeed) && !node.declaration.traits.contains(.inCollection)
      add(
        plan.blueprint(node.origin).changed { declaration, _ in
          if [.singleton, .instance].contains(declaration.kind) { declaration.kind = .scoped }
          declaration.traits.subtract([.inOverrides, .overriding])
          if isOverride && declaration.kind != .decorator { declaration.traits.insert(.overriding) }
        }, to: scope)
    }
    for (seed, index) in source.index.children.sorted(by: { $0.value < $1.value }) {
      inherit(plan.scope(index), as: addScope(seed: seed, in: scope, at: plan.scope(index).index.location))
    }
  }
}

extension ScopePlan {
  /// The scope with this seed that a `child` gets from the containers that it was made in.
  func inheritedScope(seed: TypeID) -> ScopePlan? {
    guard index.kind == .child, let parent = index.parent.map({ plan.object.scope($0.index) }) else {
      return nil
    }
    return parent.child(seed: seed)?.object ?? parent.inheritedScope(seed: seed)
  }
}
