/// Binds the parameters and properties of every node.
final class ParameterPlanner {
  private let inspection: Inspection
  private let analysis: Analysis
  private let scopes: ScopeRule
  private var missing: MissingRule = MissingRule()

  init(_ inspection: Inspection) {
    self.inspection = inspection
    analysis = inspection.analysis
    scopes = ScopeRule(analysis)
  }

  func run() {
    // Derived values add nodes on the way.
    var next: Int = 0
    while next < analysis.nodes.count {
      let node: Node = analysis.nodes[next]
      if !bindPlainly(node) { bindWithModifiers(node) }
      next += 1
    }
    missing.report(to: inspection)
  }

  /// The quick way for the usual node, whose every parameter is a service without a key. Returns false for others.
  private func bindPlainly(_ node: Node) -> Bool {
    if node.isUnusual, node.modifiers.affectsParameters || node.kind == .decorator || node.has(.attachedAlias)
    {
      return false
    }
    let parameters: [TypeID] = node.declaration.parameters
    let count: Int = parameters.count
    guard count > 0 else { return true }
    let scope: ScopeIndex = analysis.scope(node.scope)
    node.dependencies.reserveCapacity(count)
    for position in 0..<count {
      guard let target = scope.provider(of: parameters[position], key: nil), target.arguments.count == 0
      else {
        return false
      }
      node.dependencies.append(target.index)
    }
    return true
  }

  private func bindWithModifiers(_ node: Node) {
    if node.has(.attachedAlias) {
      let target: Node? = node.viewed.flatMap(analysis.scope(node.scope).target)
      node.specialBindings = [target.map { .node($0.index) } ?? bindLostView(of: node)]
      node.dependencies = node.bindings.immediateTargets
      return
    }
    let types: [TypeID] = node.declaration.parameters + node.modifiers.injections.flatMap(\.parameters)
    let assignments: [ModifierRule.Assignment?] = ModifierRule(types, of: node, inspection).assignments
    var next: Int = 0
    func bindNext(_ count: Int) -> [Binding] {
      defer { next += count }
      return (next..<next + count).map { bind(types[$0], of: node, as: assignments[$0]) }
    }
    node.specialBindings = bindNext(node.declaration.parameters.count)
    node.injectionBindings = node.modifiers.injections.map { bindNext($0.parameters.count) }
    node.dependencies = node.bindings.immediateTargets + node.injectionBindings.flatMap(\.immediateTargets)
    node.propertyBindings = node.modifiers.properties.map { property in
      let binder: Binder = Binder(for: node, property.service, at: property.location, scopes)
      binder.allowsNil = true
      return bind(binder, in: node.scope)
    }
    DecoratorRule.checkTakesInner(node, inspection)
  }

  /// An `.alias` whose registration has gone, or stands in another scope, asks for its type like any parameter.
  private func bindLostView(of node: Node) -> Binding {
    guard let viewed = node.viewed else { return .broken }
    return bind(Binder(for: node, viewed.identity, at: node.location, scopes), in: node.scope)
  }

  private func bind(_ type: TypeID, of node: Node, as assignment: ModifierRule.Assignment?)
    -> Binding
  {
    var parameter: ServiceID = ServiceID(type)
    var preset: (type: TypeID, binding: Binding)? = nil
    switch assignment {
    case .bound(let binding): return binding
    case .key(let key): parameter.key = key
    case .choice(let index): preset = (node.modifiers.choices[index].type, value(index, of: node))
    case nil: break
    }
    let optionals: [TypeID] = node.modifiers.optionals
    let isOptional: Bool =
      !optionals.isEmpty && analysis.types.layers(of: type).contains(where: optionals.contains)
    let binder: Binder = Binder(for: node, parameter, at: node.location, scopes)
    (binder.preset, binder.allowsNil, binder.allowsEmpty) = (preset, isOptional, isOptional)
    return bind(binder, in: node.scope)
  }

  /// A derived value becomes a node of its own, so that every rule sees what it reads and where it runs.
  private func value(_ choice: Int, of node: Node) -> Binding {
    guard
      case .derived(let source, let type, let isolation, let isSendable) = node.modifiers.choices[
        choice]
    else { return .value(choice) }
    var declaration: Declaration = Declaration(
      .derived, ServiceID(type), scope: node.declaration.scope, at: node.location, parameters: [source],
      isolation: isolation, traits: node.traits.intersection(.uncheckedSendable))
    if !isSendable { declaration.traits.insert(.notSendable) }
    declaration.assembly = node.declaration.assembly
    let derived: Node = analysis.add(Node(declaration, filedAs: type, origin: node.origin, scope: node.scope))
    derived.choice = choice
    derived.isMisplaced = node.isMisplaced
    return .node(derived.index)
  }

  private func bind(_ binder: Binder, in scope: Int) -> Binding {
    do {
      return try binder.bind(binder.use.parameter.type, in: analysis.scope(scope))
    } catch {
      switch error {
      case .missing(let absence, let scope): missing.gather(absence, in: scope, for: binder.use)
      case .unknownScope(let draft), .other(let draft): inspection.report(draft)
      case .consequence: break
      }
      return .broken
    }
  }
}
