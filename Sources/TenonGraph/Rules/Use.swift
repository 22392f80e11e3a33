/// A parameter, a property or a request that asks for a service.
struct Use: Sendable {
  /// Nil for a request.
  let node: Node?
  let parameter: ServiceID
  let location: Diagnostic.Location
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
