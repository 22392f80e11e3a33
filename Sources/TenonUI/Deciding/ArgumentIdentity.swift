/// Tells whether a view's argument still means the same thing: by its `id`, or else by its `==`.
///
/// Values with neither, such as closures, are all the same, since a parent makes them anew at each redraw.
struct ArgumentIdentity: Equatable {
  /// Nil for an optional that is empty.
  private let kind: ObjectIdentifier?
  private let mark: (any Equatable)?

  init(of argument: some Any) {
    if let optional = argument as? any OptionalArgument {
      self = optional.identity
      return
    }
    kind = ObjectIdentifier(type(of: argument as Any))
    mark = (argument as? any Identifiable).map { $0.id } ?? argument as? any Equatable
  }

  fileprivate init() { (kind, mark) = (nil, nil) }

  static func == (left: Self, right: Self) -> Bool {
    guard left.kind == right.kind else { return false }
    guard let first = left.mark, let second = right.mark else { return true }
    return areSame(first, second)
  }

  private static func areSame<Mark: Equatable>(_ first: Mark, _ second: any Equatable) -> Bool {
    guard let second = second as? Mark else { return false }
    // A value that holds a NaN does not equal itself, and would get a new model at each redraw.
    return first == second || (first != first && second != second)
  }
}

/// An optional is not `Identifiable` when its value is, so it has to be looked into.
private protocol OptionalArgument {
  var identity: ArgumentIdentity { get }
}

extension Optional: OptionalArgument {
  fileprivate var identity: ArgumentIdentity { map { ArgumentIdentity(of: $0) } ?? ArgumentIdentity() }
}
