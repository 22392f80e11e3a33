/// Binds the parameters of every node, applying `.taking`, `.using` and `.optional`.
struct ParameterPlanner {
  /// What the modifiers have decided for one parameter.
  private enum Assignment: Equatable {
    case bound(Binding)
    case choice(Int)
  }

  private struct Absence: Hashable {
    let service: ServiceID
    let isCollection: Bool
  }

  private let analysis: Analysis
  /// Each missing service is one finding, however many need it.
  private var missing: [(failure: Binder.Failure, uses: [Use])] = []
  private var missingPositions: [Absence: Int] = [:]

  init(_ analysis: Analysis) { self.analysis = analysis }

  mutating func run() {
    for node in analysis.nodes { plan(node) }
    analysis.drafts += missing.map { $0.failure.draft(for: $0.uses) }
  }

  private mutating func plan(_ node: Node) {
    let own: Int = node.declaration.parameters.count
    var types: [TypeID] = node.declaration.parameters
    for injection in node.declaration.modifiers.injections { types += injection.parameters }
    let assignments: [Int: Assignment] = assign(types, of: node)

    var bindings: [Binding] = []
    bindings.reserveCapacity(types.count)
    var dependencies: [Int] = []
    dependencies.reserveCapacity(types.count)
    for position in types.indices {
      let binding: Binding = bind(types[position], of: node, as: assignments[position])
      binding.forEachTarget(.initialiser) { if !$0.kind.isDeferred { dependencies.append($0.target) } }
      bindings.append(binding)
    }
    var start: Int = own
    for injection in node.declaration.modifiers.injections {
      node.injectionBindings.append(Array(bindings[start..<start + injection.parameters.count]))
      start += injection.parameters.count
    }
    bindings.removeLast(bindings.count - own)
    node.bindings = bindings
    node.dependencies = dependencies

    if let inner = node.inner, !node.declaration.traits.contains(.unreadParameters),
      !node.edges.contains(where: { $0.target == inner }), !bindings.contains(.broken),
      !analysis.types.isOptional(node.service.type)
    {
      analysis.drafts.append(DecoratorRule.takesNoInner(node))
    }
  }

  private func assign(_ types: [TypeID], of node: Node) -> [Int: Assignment] {
    var assignments: [Int: Assignment] = Dictionary()
    let own: Int = node.declaration.parameters.count
    func report(_ draft: Draft) {
      if !node.declaration.traits.contains(.unreadParameters) { analysis.drafts.append(draft) }
    }
    func free(where test: (TypeID) -> Bool) -> [Int] {
      types.indices.filter { assignments[$0] == nil && test(types[$0]) }
    }
    /// A parameter that a faulty modifier was probably meant for is not reported as missing too.
    func excuse(meantFor type: TypeID) -> TypeID? {
      guard let position = free(where: { analysis.types.conforms(type, to: $0) }).first else { return nil }
      assignments[position] = .bound(.broken)
      return types[position]
    }

    if node.declaration.kind == .decorator, let position = types.firstIndex(of: node.service.type) {
      assignments[position] = .bound(node.inner.map(Binding.node) ?? .broken)
    }
    for (index, type) in node.declaration.modifiers.arguments.enumerated() {
      if let position = free(where: { $0 == type }).first {
        assignments[position] = .bound(.argument(index))
      } else if let position = free(where: { analysis.types.shape(of: $0) == .optional(type) }).first {
        assignments[position] = .bound(.present(.argument(index)))
      } else {
        report(ArgumentRule.noParameter(".taking", type: type, near: excuse(meantFor: type), node: node))
      }
    }
    for (index, choice) in node.declaration.modifiers.choices.enumerated() {
      let all: [Int] = free { analysis.types.layers(of: $0).contains(choice.type) }
      let candidates: [Int] = all.contains { $0 < own } ? all.filter { $0 < own } : all
      if candidates.count == 1 {
        assignments[candidates[0]] = .choice(index)
      } else if !candidates.isEmpty {
        report(ArgumentRule.severalParameters(type: choice.type, count: candidates.count, node: node))
        for position in candidates { assignments[position] = .bound(.broken) }
      } else if node.declaration.modifiers.choices[..<index].contains(where: { $0.type == choice.type }) {
        if assignments.values.contains(where: { if case .choice = $0 { true } else { false } }) {
          report(ArgumentRule.chosenTwice(type: choice.type, node: node))
        }
      } else {
        report(
          ArgumentRule.noParameter(
            ".using", type: choice.type, near: excuse(meantFor: choice.type), node: node))
      }
    }
    for type in node.declaration.modifiers.optionals
    where !types.contains(where: { analysis.types.layers(of: $0).contains(type) }) {
      report(ArgumentRule.noParameter(".optional", type: type, near: nil, node: node))
    }
    return assignments
  }

  private mutating func bind(_ type: TypeID, of node: Node, as assignment: Assignment?) -> Binding {
    var binder: Binder = Binder(analysis: analysis, user: node)
    switch assignment {
    case .bound(let binding): return binding
    case .choice(let index):
      switch node.declaration.modifiers.choices[index] {
      case .key(let key, _): binder.key = key
      case .value(let type): binder.preset = (type, .value(index))
      case .keys, .derived: return .broken
      }
    case nil: break
    }
    if !node.declaration.modifiers.optionals.isEmpty {
      binder.allowsNil = analysis.types.layers(of: type).contains(
        where: node.declaration.modifiers.optionals.contains)
      binder.allowsEmpty = binder.allowsNil
    }
    do {
      return try binder.bind(type, in: analysis.scope(node.scope))
    } catch {
      record(
        error, for: Use(node: node, parameter: ServiceID(type, key: binder.key), location: node.location))
      return .broken
    }
  }

  private mutating func record(_ failure: Binder.Failure, for use: Use) {
    switch failure {
    case .missing(let service, let isCollection, _):
      let absence: Absence = Absence(service: service, isCollection: isCollection)
      let position: Int = missingPositions[absence] ?? missing.count
      if position == missing.count { missing.append((failure, [])) }
      missingPositions[absence] = position
      if missing[position].uses.last?.node !== use.node { missing[position].uses.append(use) }
    case .captive(let target) where target.isMisplaced || use.node?.isMisplaced == true: break
    default: analysis.drafts.append(failure.draft(for: [use]))
    }
  }
}
