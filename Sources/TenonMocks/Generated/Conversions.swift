/// The few conversions that a mock needs and the type checker has no way to allow.
@_spi(TenonMocks) public enum MockConversion {
  /// Views a function as one with the same calling convention: an array for a variadic parameter, `isolated`
  /// moved between two actors that share an executor, or `@Sendable` or a global actor added or taken away.
  public static func function<From, To>(_ function: From) -> To {
    unsafeBitCast(function, to: To.self)
  }

  /// Passes on a value as `sending`. The stub keeps it too, and only the test can reach that copy.
  public static func sending<Value>(_ value: Value) -> sending Value {
    nonisolated(unsafe) let value: Value = value
    return value
  }

  public static func array<each Element>(_ elements: repeat each Element) -> [Any] {
    var array: [Any] = []
    for element in repeat each elements { array.append(element) }
    return array
  }
}

/// Lets a `rethrows` member throw the error that its closure threw inside a handler.
///
/// The compiler treats a call through a `@rethrows` conformance as rethrowing.
@_spi(TenonMocks) @rethrows public protocol Rethrowing {
  func raise() throws -> Never
}

extension Rethrowing {
  @_spi(TenonMocks) public func rethrow() rethrows -> Never {
    try raise()
  }
}

@_spi(TenonMocks) public struct RethrownError: Rethrowing {
  private let error: any Error

  public init(_ error: any Error) {
    self.error = error
  }

  public func raise() throws -> Never {
    throw error
  }
}
