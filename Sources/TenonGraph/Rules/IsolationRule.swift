/// Works out where each node is built, and keeps values that are not `Sendable` from crossing actors.
enum IsolationRule {
  /// Checks one component, whose dependencies are done.
  static func check(_ members: [Node], in analysis: Analysis) {
    var isSettled: Bool = false
    while !isSettled {
      isSettled = true
      for node in members {
        let needs: Needs = needs(of: node, in: analysis)
        // Needs only grow, so going round an allowed loop ends.
        if needs != node.needs && !node.group.isEmpty { isSettled = false }
        node.needs = needs
      }
    }
    for node in members where !node.declaration.traits.contains(.uncheckedSendable) {
      checkParameters(of: node, in: analysis)
      if node.declaration.isGuarded { checkValue(of: node, in: analysis) }
    }
  }

  private static func needs(of node: Node, in analysis: Analysis) -> Needs {
    var needs: Needs = []
    func runs(on isolation: Isolation) -> Bool {
      node.declaration.isolation == isolation
        || node.declaration.modifiers.injections.contains { $0.isolation == isolation }
    }
    if runs(on: .mainActor) { needs.insert(.ownMainActor) }
    if runs(on: .otherActor) || node.declaration.traits.contains(.async)
      || !node.declaration.modifiers.startHooks.isEmpty
    {
      needs.insert(.ownAwait)
    }
    for index in node.dependencies {
      let dependency: Node = analysis.node(index)
      if dependency.needs.contains(.confined) { needs.insert(.ownMainActor) }
      needs.formUnion(dependency.needs.intersection(.anyDemand))
      if dependency.lifetime != .shared || (!node.group.isEmpty && dependency.group.first == node.group.first)
      {
        needs.formUnion(dependency.needs.intersection([.inlineMainActor, .inlineAwait]))
      }
    }
    if node.declaration.isGuarded && (node.lifetime != .transient || needs.contains(.ownMainActor)) {
      needs.formUnion([.confined, .ownMainActor])
    }
    if needs.contains(.ownMainActor) { needs.formUnion([.inlineMainActor, .anyMainActor]) }
    if needs.contains(.ownAwait) { needs.formUnion([.inlineAwait, .anyAwait]) }
    return needs
  }

  private static func checkParameters(of node: Node, in analysis: Analysis) {
    guard node.needs.contains(.ownMainActor) else { return }
    var reported: Set<Int> = []
    func check(_ bindings: [Binding], of code: String, on isolation: Isolation, isAsync: Bool) {
      let reason: String
      switch isolation {
      case .mainActor, .unknown: return
      case .otherActor: reason = "runs on another actor"
      case .nonisolated where isAsync: reason = "is async and nonisolated"
      case .nonisolated where node.declaration.isGuarded: return
      case .nonisolated: reason = "is nonisolated, and the service is Sendable"
      }
      for target in bindings.flatMap(\.immediateTargets).map(analysis.node)
      where target.needs.contains(.confined) && reported.insert(target.index).inserted {
        analysis.drafts.append(crossing(target, into: node, code: code, reason: reason))
      }
    }
    check(
      node.bindings, of: "initialiser", on: node.declaration.isolation,
      isAsync: node.declaration.traits.contains(.async))
    for (injection, bindings) in zip(node.declaration.modifiers.injections, node.injectionBindings) {
      check(bindings, of: ".afterInit", on: injection.isolation, isAsync: false)
    }
  }

  private static func checkValue(of node: Node, in analysis: Analysis) {
    func leaves(_ isolation: Isolation) -> Bool { isolation == .nonisolated || isolation == .otherActor }
    let problem: String
    let fix: String
    if node.declaration.isolation == .otherActor {
      (problem, fix) = ("it is made on another actor", "make it on the main actor")
    } else if node.declaration.modifiers.injections.contains(where: { $0.isolation == .otherActor }) {
      (problem, fix) = ("its .afterInit runs on another actor", "write the closure as { @MainActor in … }")
    } else if node.declaration.modifiers.startHooks.contains(where: leaves) {
      (problem, fix) = ("its .onStart hook is not on the main actor", "write the hook as { @MainActor in … }")
    } else if node.declaration.modifiers.closeHooks.contains(where: leaves) {
      (problem, fix) = ("its .onClose hook is not on the main actor", "write the hook as { @MainActor in … }")
    } else {
      return
    }
    analysis.drafts.append(
      Draft([node]) { reporter in
        Diagnostic(
          .notSendable, "\(reporter.quoted(node)) is not Sendable, and \(problem)", at: node.location,
          fix: "\(fix), make the type Sendable, or add .uncheckedSendable() if it does its own locking")
      })
  }

  private static func crossing(_ value: Node, into node: Node, code: String, reason: String) -> Draft {
    Draft([node, value]) { reporter in
      let name: String = reporter.quoted(value.service)
      let cause: String = value.lifetime == .transient ? "is made on the main actor" : "is shared"
      return Diagnostic(
        .notSendable, "\(name) is not Sendable, so \(reporter.quoted(node)) cannot take it",
        at: node.location,
        path: reporter.path(to: node, needing: value.service),
        notes: [
          "\(name), registered at \(value.location), \(cause), so it stays on the main actor",
          "the \(code) of \(reporter.quoted(node)) \(reason)",
        ],
        fix:
          "make \(name) Sendable, put \(reporter.quoted(node)) on the main actor, or add .uncheckedSendable() to "
          + "\(name) if it does its own locking")
    }
  }
}
