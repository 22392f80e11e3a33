/// A parameter, a property or a request that asks for a service.
final class Use: Sendable {
  /// Nil for a request.
  let node: Node?
  let parameter: ServiceID
  let location: Diagnostic.Location

  init(node: Node?, parameter: ServiceID, location: Diagnostic.Location) {
    self.node = node
    self.parameter = parameter
    self.location = location
  }

  /// The node, if there is one.
  var nodes: [Node] { node.map { [$0] } ?? [] }

  /// A problem with this use, and the way to it.
  @inline(never) func problem(
    _ code: Diagnostic.Code, _ message: String, notes: [String] = [], fix: String, _ reporter: Reporter
  ) -> Diagnostic {
    Diagnostic(
      code, message, at: location, path: reporter.path(to: node, needing: parameter), notes: notes, fix: fix)
  }
}

/// A rule's reason why a use cannot be filled.
enum Refusal: Error {
  /// Gathered by `MissingRule`, which reports each absent service once.
  case missing(MissingRule.Absence, in: ScopeIndex)
  case unknownScope(Draft)
  case other(Draft)
  /// It follows from a problem that has been reported.
  case consequence

  /// Whether an optional gets nil instead.
  var isAbsence: Bool {
    switch self {
    case .missing, .unknownScope: true
    case .other, .consequence: false
    }
  }
}
