/// Binds the parameters and properties of every node.
struct ParameterPlanner {
  private let inspection: Inspection
  private let analysis: Analysis
  private let scopes: ScopeRule
  private var missing: MissingRule = MissingRule()

  init(_ inspection: Inspection) {
    self.inspection = inspection
    analysis = inspection.analysis
    scopes = ScopeRule(analysis)
  }

  mutating func run() {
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
    guard !node.declaration.hasModifiers, node.declaration.kind != .decorator,
      !node.declaration.traits.contains(.attachedAlias)
    else { return false }
    guard !node.declaration.parameters.isEmpty else { return true }
    let scope: ScopeIndex = analysis.scope(node.scope)
    var targets: [Int] = []
    targets.reserveCapacity(node.declaration.parameters.count)
    for type in node.declaration.parameters {
      guard let target = scope.visible(ServiceID(type)), analysis.node(target).arguments.isEmpty else {
        return false
      }
      targets.append(target)
    }
    node.bindings = targets.map(Binding.node)
    node.dependencies = targets
    return true
  }

  private mutating func bindWithModifiers(_ node: Node) {
    let modifiers: Modifiers = node.declaration.modifiers
    if node.declaration.traits.contains(.attachedAlias) {
      let target: Node? = node.viewed.flatMap { analysis.target(of: $0, in: analysis.scope(node.scope)) }
      node.bindings = [target.map { .node($0.index) } ?? bindLostView(of: node)]
      node.dependencies = node.bindings[0].immediateTargets
      return
    }
    let types: [TypeID] = node.declaration.parameters + modifiers.injections.flatMap(\.parameters)
    let assignments: [Int: ModifierRule.Assignment] = ModifierRule(types, of: node, inspection).assignments
    var bindings: ArraySlice<Binding> = types.indices.map { bind(types[$0], of: node, as: assignments[$0]) }[
      ...]
    node.dependencies = bindings.flatMap(\.immediateTargets)
    func take(_ count: Int) -> [Binding] {
      defer { bindings = bindings.dropFirst(count) }
      return Array(bindings.prefix(count))
    }
    node.bindings = take(node.declaration.parameters.count)
    node.injectionBindings = modifiers.injections.map { take($0.parameters.count) }
    node.propertyBindings = modifiers.properties.map { property in
      let use: Use = Use(node: node, parameter: property.service, location: property.location)
      return bind(Binder(analysis: analysis, scopes: scopes, use: use, allowsNil: true), in: node.scope)
    }
    DecoratorRule.checkTakesInner(node, inspection)
  }

  /// An `.alias` whose registration has gone, or stands in another scope, asks for its type like any parameter.
  private mutating func bindLostView(of node: Node) -> Binding {
    guard let viewed = node.viewed else { return .broken }
    let use: Use = Use(node: node, parameter: viewed.service, location: node.location)
    return bind(Binder(analysis: analysis, scopes: scopes, use: use), in: node.scope)
  }

  private mutating func bind(_ type: TypeID, of node: Node, as assignment: ModifierRule.Assignment?)
    -> Binding
  {
    var parameter: ServiceID = ServiceID(type)
    var preset: (type: TypeID, binding: Binding)? = nil
    switch assignment {
    case .bound(let binding): return binding
    case .key(let key): parameter.key = key
    case .choice(let index): preset = (node.declaration.modifiers.choices[index].type, value(index, of: node))
    case nil: break
    }
    let optionals: [TypeID] = node.declaration.modifiers.optionals
    let isOptional: Bool =
      !optionals.isEmpty && analysis.types.layers(of: type).contains(where: optionals.contains)
    let binder: Binder = Binder(
      analysis: analysis, scopes: scopes, use: Use(node: node, parameter: parameter, location: node.location),
      preset: preset, allowsNil: isOptional, allowsEmpty: isOptional)
    return bind(binder, in: node.scope)
  }

  /// A derived value becomes a node of its own, so that every rule sees what it reads and where it runs.
  private func value(_ choice: Int, of node: Node) -> Binding {
    guard
      case .derived(let source, let type, let isolation, let isSendable) = node.declaration.modifiers.choices[
        choice]
    else { return .value(choice) }
    var declaration: Declaration = Declaration(
      .derived, ServiceID(type), scope: node.declaration.scope, at: node.location, parameters: [source],
      isolation: isolation, traits: node.declaration.traits.intersection(.uncheckedSendable))
    if !isSendable { declaration.traits.insert(.notSendable) }
    declaration.assembly = node.declaration.assembly
    let derived: Node = analysis.addNode(declaration, origin: node.origin, in: node.scope)
    derived.choice = choice
    derived.isMisplaced = node.isMisplaced
    return .node(derived.index)
  }

  private mutating func bind(_ binder: Binder, in scope: Int) -> Binding {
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
