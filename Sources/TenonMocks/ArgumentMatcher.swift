/// Says which values of one argument a stub is about.
///
/// A member that takes arguments has a method of its own name under `mock`, with a matcher for each. A literal
/// matches that value, and an argument that is left out matches anything.
///
/// ```swift
/// users.mock.fetchUser(id: 7).returns(ada)
/// users.mock.fetchUser(id: .matching { $0 < 0 }).throws(NotFound())
/// users.mock.save(.value(ada), force: .any).verify(times: 1)
/// ```
public struct ArgumentMatcher<Value>: @unchecked Sendable {
  // Unchecked because it may hold a value that is not `Sendable`, as an answer may.

  /// Nil for ``any``.
  @_spi(TenonMocks) public let text: (() -> String)?
  @_spi(TenonMocks) public let matches: (Value) -> Bool

  /// Matches every value.
  public static var any: Self { Self(text: nil) { _ in true } }

  /// Matches every value, and picks the overload that takes this type, as in `mock.put(.any(Int.self))`.
  public static func any(_: Value.Type) -> Self { .any }

  /// Matches the values that pass `test`. It runs wherever the mock is called or verified.
  public static func matching(
    _ test: @escaping @Sendable (Value) -> Bool, fileID: StaticString = #fileID, line: UInt = #line
  ) -> Self {
    Self(text: { ".matching at " + CallText.place(fileID, line) }, matches: test)
  }
}

extension ArgumentMatcher where Value: Equatable {
  /// Matches the values that equal `expected`.
  public static func value(_ expected: Value) -> Self {
    Self(text: { CallText.describe(expected) }, matches: { $0 == expected })
  }
}

extension ArgumentMatcher: ExpressibleByNilLiteral where Value: ExpressibleByNilLiteral {
  /// Matches nil, whether or not the wrapped type is `Equatable`.
  public init(nilLiteral: ()) {
    self.init(
      text: { "nil" },
      matches: { value in
        let mirror: Mirror = Mirror(reflecting: value)
        return mirror.displayStyle == .optional && mirror.children.isEmpty
      })
  }
}

extension ArgumentMatcher: ExpressibleByBooleanLiteral where Value: ExpressibleByBooleanLiteral & Equatable {
  public init(booleanLiteral value: Value.BooleanLiteralType) { self = .value(Value(booleanLiteral: value)) }
}

extension ArgumentMatcher: ExpressibleByIntegerLiteral where Value: ExpressibleByIntegerLiteral & Equatable {
  public init(integerLiteral value: Value.IntegerLiteralType) { self = .value(Value(integerLiteral: value)) }
}

extension ArgumentMatcher: ExpressibleByFloatLiteral where Value: ExpressibleByFloatLiteral & Equatable {
  public init(floatLiteral value: Value.FloatLiteralType) { self = .value(Value(floatLiteral: value)) }
}

extension ArgumentMatcher: ExpressibleByStringLiteral, ExpressibleByExtendedGraphemeClusterLiteral,
  ExpressibleByUnicodeScalarLiteral
where Value: ExpressibleByStringLiteral & Equatable {
  public init(stringLiteral value: Value.StringLiteralType) { self = .value(Value(stringLiteral: value)) }

  public init(extendedGraphemeClusterLiteral value: Value.ExtendedGraphemeClusterLiteralType) {
    self = .value(Value(extendedGraphemeClusterLiteral: value))
  }

  public init(unicodeScalarLiteral value: Value.UnicodeScalarLiteralType) {
    self = .value(Value(unicodeScalarLiteral: value))
  }
}
