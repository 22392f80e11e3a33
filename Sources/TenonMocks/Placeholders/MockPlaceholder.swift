/// A type with a value for a mock to return when nothing was stubbed.
///
/// Most types need no conformance: mocks know the standard library's, Foundation's and Combine's, and make
/// yours from their source. Conform a type for which a mock finds no value, or finds a poor one.
///
/// ```swift
/// extension Money: MockPlaceholder {
///   static var mockPlaceholder: Money { Money(cents: 0, currency: "EUR") }
/// }
/// ```
public protocol MockPlaceholder {
  /// The value to carry on with.
  static var mockPlaceholder: Self { get }
}
