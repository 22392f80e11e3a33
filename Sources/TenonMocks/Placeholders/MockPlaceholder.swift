/// A type with a value for a mock to return when nothing was stubbed.
///
/// Most types need no conformance: mocks know the standard library's, Foundation's and Combine's, and make
/// yours from their source. Conform a type for which a mock finds no value, or finds a poor one.
///
/// A mock calls only an initialiser that stores values: parameters, literals, closures, enum cases, plain system values
/// such as `UUID()`, and what other such initialisers make. The same must hold for default arguments and for the defaults
/// of stored properties. A call of one of your functions, an array's subscript, arithmetic on a parameter, a force unwrap
/// or a `deinit` with code rules it out. An internal initialiser is used only if the tests import it with `@testable`.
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
