/// Decides which parameter each `.taking`, `.using` and `.optional` is for. One that fits none is `arguments`.
struct ModifierRule {
  /// What the modifiers have decided for one parameter.
  enum Assignment {
    case bound(Binding)
    /// It asks for the service with this key.
    case key(String)
    /// The value or the derived value at this position of `Modifiers.choices` fills it.
    case choice(Int)
  }

  /// By position among the initialiser's parameters, followed by those of each `.afterInit`.
  private(set) var assignments: [Assignment?]
  private let parameters: [TypeID]
  private let node: Node
  private let inspection: Inspection
  private var types: any TypeCatalog { inspection.analysis.types }

  init(_ parameters: [TypeID], of node: Node, _ inspection: Inspection) {
    self.parameters = parameters
    self.node = node
    self.inspection = inspection
    assignments = parameters.map { _ in nil }
    if node.kind == .decorator, let position = parameters.firstIndex(of: node.service.type) {
      assignments[position] = .bound(node.inner.map(Binding.node) ?? .broken)
    }
    for (index, type) in node.modifiers.arguments.enumerated() { assign(argument: index, of: type) }
    for index in node.modifiers.choices.indices { assign(choice: index, among: node.modifiers.choices) }
    for type in node.modifiers.optionals
    where !parameters.contains(where: { types.layers(of: $0).contains(type) }) {
      reportNoParameter(".optional", type: type, near: nil)
    }
  }

  private mutating func assign(argument index: Int, of type: TypeID) {
    if let position = free(where: { $0 == type }).first {
      assignments[position] = .bound(.argument(index))
    } else if let position = free(where: { types.shape(of: $0) == .optional(type) }).first {
      assignments[position] = .bound(.present(.argument(index)))
    } else {
      let modifier: String = node.has(.perArgument) ? ".per" : ".taking"
      reportNoParameter(modifier, type: type, near: excuse(meantFor: type))
    }
  }

  private mutating func assign(choice index: Int, among choices: [Modifiers.Choice]) {
    let type: TypeID = choices[index].type
    let wanted: [Assignment] =
      switch choices[index] {
      case .key(let key, _): [.key(key)]
      case .keys(let keys, _): keys.map(Assignment.key)
      case .value, .derived: [.choice(index)]
      }
    let positions: [Int] = candidates(for: type, wanted: wanted.count)
    if positions.count == wanted.count {
      for (position, assignment) in zip(positions, wanted) { assignments[position] = assignment }
    } else if !positions.isEmpty {
      reportCount(positions.count, for: choices[index], wanted: wanted.count)
      for position in positions { assignments[position] = .bound(.broken) }
    } else if !choices[..<index].contains(where: { $0.type == type }) {
      reportNoParameter(".using", type: type, near: excuse(meantFor: type))
    } else if assignments.contains(where: { if case .bound = $0 { false } else { $0 != nil } }) {
      report(showingParameters: false) { [node] in
        (".using names '\($0.name(type))' twice for \($0.quoted(node))", "remove one of them")
      }
    }
  }

  /// The initialiser's parameters come before those of `.afterInit`, and a dictionary of the type comes last.
  private func candidates(for type: TypeID, wanted: Int) -> [Int] {
    func isInDictionary(_ position: Int) -> Bool {
      types.layers(of: parameters[position]).prefix { $0 != type }.contains {
        if case .dictionary = types.shape(of: $0) { true } else { false }
      }
    }
    var found: [Int] = free { types.layers(of: $0).contains(type) }
    func prefer(_ preferred: [Int]) { if preferred.count >= wanted { found = preferred } }
    prefer(found.filter { !isInDictionary($0) })
    prefer(found.filter { $0 < node.declaration.parameters.count })
    return found
  }

  @inline(never) private func free(where test: (TypeID) -> Bool) -> [Int] {
    parameters.indices.filter { assignments[$0] == nil && test(parameters[$0]) }
  }

  /// A parameter that a faulty modifier was probably meant for is not reported as missing too.
  private mutating func excuse(meantFor type: TypeID) -> TypeID? {
    guard let position = free(where: { types.conforms(type, to: $0) }).first else { return nil }
    assignments[position] = .bound(.broken)
    return parameters[position]
  }

  private func reportNoParameter(_ modifier: String, type: TypeID, near: TypeID?) {
    report { [node] reporter in
      (
        "\(modifier) names '\(reporter.name(type))', but \(reporter.quoted(node)) has no such parameter",
        near.map { "give \(modifier) the parameter's own type, '\(reporter.name($0))'" }
          ?? "remove that \(modifier), or give it the type of a parameter"
      )
    }
  }

  private func reportCount(_ count: Int, for choice: Modifiers.Choice, wanted: Int) {
    report { [node] reporter in
      let type: String = reporter.name(choice.type)
      let given: String = wanted == 1 ? "names '\(type)'" : "gives \(wanted) keys of '\(type)'"
      let keys: String = reporter.keys(count: count)
      let fix: String =
        switch choice {
        case .key, .keys: "give one key for each, in order, as in .using(\(keys))"
        case .value, .derived:
          "pass the values in a closure that calls the initialiser, and takes only its other parameters"
        }
      return (
        ".using \(given), but \(reporter.quoted(node)) has \(count) such parameter\(count == 1 ? "" : "s")",
        fix
      )
    }
  }

  private func report(
    showingParameters: Bool = true, _ word: @escaping @Sendable (Reporter) -> (message: String, fix: String)
  ) {
    guard !node.has(.unreadParameters) else { return }
    inspection.report(.arguments, at: node) { [node] reporter in
      let (message, fix): (String, String) = word(reporter)
      let note: String = "its initialiser takes (\(reporter.list(node.declaration.parameters)))"
      return (message, showingParameters ? [note] : [], fix)
    }
  }
}
