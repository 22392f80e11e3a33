import TenonSource

/// What both libraries know a service by. Module names are left out, since targets may share a file.
struct ServiceName: Hashable {
  let type: String
  /// What follows `name:`, as ``ValueTypes/spelling(ofName:in:)`` gives it.
  var name: String?

  init(_ type: CanonicalType, name: String? = nil) {
    self.type = type.spelled(name: \.name, isProtocol: { _ in false })
    self.name = name
  }
}
