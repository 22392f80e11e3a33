/// A type with a value for a mock to return when nothing was stubbed.
///
/// The call still fails the test, but the test carries on where it would otherwise trap. Optionals,
/// collections, numbers, `Bool` and async streams need no conformance.
public protocol MockPlaceholder {
  /// The value to carry on with.
  static var mockPlaceholder: Self { get }
}

/// Makes nil, empty or zero of a type that is known only as a generic parameter.
func placeholder<Value>(for type: Value.Type) -> Value? {
  let value: Any
  // Most specific first: `Optional` must not be asked what it wraps.
  if let type = type as? any MockPlaceholder.Type {
    value = type.mockPlaceholder
  } else if let type = type as? any Emptiable.Type {
    value = type.empty
  } else if let type = type as? any RangeReplaceableCollection.Type {
    value = type.init()
  } else if let type = type as? any SetAlgebra.Type {
    value = type.init()
  } else if let type = type as? any AdditiveArithmetic.Type {
    value = type.zero
  } else {
    return nil
  }
  return value as? Value
}

/// Private, so that users stay free to give these types a `MockPlaceholder` of their own.
private protocol Emptiable {
  static var empty: Self { get }
}

extension Optional: Emptiable {
  fileprivate static var empty: Self { nil }
}

extension Bool: Emptiable {
  fileprivate static var empty: Self { false }
}

extension Dictionary: Emptiable {
  fileprivate static var empty: Self { [:] }
}

extension AsyncStream: Emptiable {
  fileprivate static var empty: Self { Self { $0.finish() } }
}

extension AsyncThrowingStream: Emptiable where Failure == any Error {
  fileprivate static var empty: Self { Self { $0.finish() } }
}

extension Result: Emptiable where Failure == any Error {
  fileprivate static var empty: Self { .failure(MockError("this result was not stubbed")) }
}
