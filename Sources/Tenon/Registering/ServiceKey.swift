/// Tells apart several services of one type. Keys with the same type and name are equal.
///
///     extension ServiceKey where Value == Database { static let cache = Self("cache") }
public struct ServiceKey<Value>: Hashable, Sendable {
  let name: KeyName

  /// Makes a key. The name appears in diagnostics.
  public init(_ name: String) { self.name = KeyName(name) }
}
