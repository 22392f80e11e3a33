/// `not-sendable`: a value that belongs to the task of a `.confinedToTask()` scope must have no way out of it.
enum TaskConfinementRule {
  private static let cure: String =
    "make it Sendable, or add .uncheckedSendable() to it if it does its own locking"
  /// A registration takes the actor of the code that lists it.
  private static let leaveMain: String =
    "move the scope's lines out of main() or other main-actor code, into a nonisolated Assembly"

  /// Call it once every node's needs are known.
  static func check(_ inspection: Inspection) {
    let analysis: Analysis = inspection.analysis
    guard analysis.hasScopeConfinedToTask else { return }
    var escaped: Set<Int> = []
    // Dependencies first, so that only the first service to let a value out is reported.
    for node in analysis.nodes(at: analysis.scopes.flatMap(\.nodes)) {
      if node.dependencies.contains(where: escaped.contains) || !admits(node, inspection) {
        escaped.insert(node.index)
      }
    }
  }

  private static func admits(_ node: Node, _ inspection: Inspection) -> Bool {
    let analysis: Analysis = inspection.analysis
    let edges: [Edge] = node.edges.filter { analysis.node($0.target).needs.contains(.taskConfined) }
    // A factory's root is what `withConfinedScope` hands to its body.
    let handle: Edge? = edges.first {
      $0.kind.isDeferred
        && ($0.kind != .scopeFactory || !analysis.scope(analysis.node($0.target).scope).isConfinedToTask
          || analysis.node($0.target).scope == node.scope)
    }
    if let handle {
      let fix: String = "take it as a plain parameter of a service that is not Sendable"
      report(
        node, taking: analysis.node(handle.target), "through a handle, which any task could call", fix,
        inspection)
    }
    guard node.needs.contains(.taskConfined) else { return true }
    let taken: Node? = edges.first { !$0.kind.isDeferred }.map { analysis.node($0.target) }
    guard let (problem, fix) = fault(of: node, in: analysis) else { return true }
    report(node, taking: taken, problem, fix, inspection)
    return false
  }

  private static func fault(of node: Node, in analysis: Analysis) -> (problem: String, fix: String)? {
    func isOnActor(_ isolation: Isolation) -> Bool { isolation == .mainActor || isolation == .otherActor }
    let isInline: Bool = node.declaration.assembly == nil
    if !analysis.scope(node.scope).isConfinedToTask {
      return ("is in a scope that any task can use", "add .confinedToTask() to that scope too")
    }
    if isOnActor(node.declaration.isolation)
      || node.modifiers.injections.contains(where: { isOnActor($0.isolation) })
    {
      return (
        "is built on an actor",
        isInline
          ? "make its type nonisolated, and \(leaveMain)" : "make its type and its assembly nonisolated"
      )
    }
    // Unknown isolation comes from source, where it may not be known whether the type is Sendable either.
    if !node.has([.notSendable, .uncheckedSendable]), node.kind != .derived,
      node.declaration.isolation != .unknown
    {
      return ("is Sendable, so any task could use it", "remove Sendable from its type")
    }
    if let other = analysis.nodes(at: node.dependencies).first(where: { $0.needs.contains(.confined) }) {
      return (
        "also takes a value that stays on the main actor, from \(other.location)", "make that value Sendable"
      )
    }
    if node.modifiers.hasHook(.run) {
      return ("has .onRun, which runs in another task", "remove .onRun")
    }
    return node.modifiers.firstHook(where: isOnActor).map {
      (
        "has an \($0) hook on an actor",
        isInline
          ? "make the hook nonisolated, and \(leaveMain)" : "make its assembly, and the hook, nonisolated"
      )
    }
  }

  private static func report(
    _ node: Node, taking value: Node?, _ problem: String, _ fix: String, _ inspection: Inspection
  ) {
    inspection.report(
      Draft(value.map { [node, $0] } ?? [node]) { reporter in
        let owned: Node = value ?? node
        let name: String = reporter.quoted(owned.service)
        let scope: String = reporter.home(of: owned)
        let subject: String = value == nil ? "it" : reporter.quoted(node)
        let verb: String = problem.hasPrefix("through") ? "takes it " : value == nil ? "" : "takes it and "
        return Diagnostic(
          .notSendable, "\(name) belongs to one task, but \(subject) \(verb)\(problem)", at: node.location,
          path: value.map { reporter.path(to: node, needing: $0.service) } ?? [],
          notes: [
            "\(name), registered at \(owned.location), is not Sendable, and \(scope) is confined to a task"
          ],
          fix: "for \(reporter.quoted(node)), \(fix); or, for \(name), \(cure)")
      })
  }
}
