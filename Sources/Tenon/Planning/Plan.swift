/// A checked graph, laid out for building: one for a root container, and one for each `child`.
///
/// Sendable because only its initialiser writes to it, apart from the locked code.
final class Plan: @unchecked Sendable {
  /// What a container passes on to everything below it.
  struct Settings {
    let monitor: Monitor
    var isForTesting: Bool = false
    /// It only backs a handle that a test made by hand, so it is nobody's current container.
    var isStandalone: Bool = false
  }

  let analysis: Analysis
  let base: Plan?
  let settings: Settings
  @exclusivity(unchecked) private var steps: [Step] = []
  @exclusivity(unchecked) private var scopes: [ScopePlan] = []
  @exclusivity(unchecked) private var forms: [Form] = []
  /// The user's closures and values, by declaration. They are released when the plan's own scope ends.
  private let code: Locked<[Blueprint]>

  /// The graph has no findings, and the scope that it extends cannot end during the call.
  init(_ analysis: Analysis, blueprints: [Blueprint], extending base: Plan?, settings: Settings) {
    self.analysis = analysis
    self.base = base
    self.settings = settings
    code = Locked(blueprints)

    let levels: [Int] = analysis.scopes.map { $0.chain.reduce(-1) { level, _ in level + 1 } }
    var layouts: [Storage.Layout] = analysis.scopes.map {
      Storage.Layout(isLongLived: $0.kind == .root && !settings.isStandalone)
    }
    steps = analysis.nodes.map { node in
      let scope: Int = node.scope - analysis.firstScope
      let isInherited: Bool = node.origin < analysis.firstDeclaration
      return Step(
        node,
        blueprint: isInherited ? blueprint(node.origin) : blueprints[node.origin - analysis.firstDeclaration],
        level: levels[scope], isRefused: settings.isForTesting && node.declaration.traits.contains(.live),
        layout: &layouts[scope])
    }
    // Backwards, because a scope comes before those inside it.
    var planned: [Int: ScopePlan] = [:]
    for (position, index) in analysis.scopes.enumerated().reversed() {
      let children: [(seed: TypeID, plan: Ref<ScopePlan>)] = index.children.compactMap { seed, child in
        planned[child].map { (seed, Ref($0)) }
      }
      planned[index.index] = ScopePlan(
        index, of: self, level: levels[position], layout: layouts[position], children: children)
    }
    scopes = analysis.scopes.compactMap { planned[$0.index] }
    var linker: Linker = Linker(plan: self)
    for step in steps { link(step, with: &linker) }
    forms = linker.forms
  }

  /// The plan of the container's own scope.
  var top: ScopePlan { scopes[0] }

  func step(_ index: Int) -> Step {
    if index < analysis.firstNode, let base { base.step(index) } else { steps[index - analysis.firstNode] }
  }

  func scope(_ index: Int) -> ScopePlan {
    if index < analysis.firstScope, let base {
      base.scope(index)
    } else {
      scopes[index - analysis.firstScope]
    }
  }

  func blueprint(_ origin: Int) -> Blueprint {
    if origin < analysis.firstDeclaration, let base { return base.blueprint(origin) }
    return code.withLock { $0[origin - analysis.firstDeclaration] }
  }

  func releaseCode() {
    var released: [Blueprint] = []
    code.withLock { swap(&$0, &released) }
  }

  private func link(_ step: Step, with linker: inout Linker) {
    let node: Node = step.node
    let values: [Int: Box] = step.blueprint.object.extras.values
    func call(_ bindings: [Binding], _ types: [TypeID]) -> Call {
      Call(bindings, types: types) { linker.link($0, as: $1, values: values) }
    }
    step.initialiser = call(node.bindings, node.declaration.parameters)
    for (bindings, injection) in zip(node.injectionBindings, node.declaration.modifiers.injections) {
      step.injections.append(call(bindings, injection.parameters))
    }

    if node.group.isEmpty || step.lifetime != .shared {
      // Nothing is built for the sake of a service that will be refused.
      if !step.isRefused { step.setPrerequisites(node.dependencies, in: self) }
    } else if step.group == nil {
      makeGroup(node.group.map(self.step))
    }
  }

  private func makeGroup(_ all: [Step]) {
    let inside: Set<Int> = Set(all.map(\.node.index))
    let members: [Step] = all.filter { $0.lifetime == .shared }
    let group: Step.Group = Step.Group(members: members.map(Ref.init))
    let outside: [Int] = all.flatMap(\.node.dependencies).filter { !inside.contains($0) }
    for member in members {
      member.group = group
      member.setPrerequisites(outside, in: self)
    }
  }
}
