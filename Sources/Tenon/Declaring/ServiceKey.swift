/// Tells apart several services of one type. Keys with the same type and name are equal.
///
///     extension ServiceKey where Value == Database { static let cache = Self("cache") }
public struct ServiceKey<Value>: Hashable, Sendable {
  let name: KeyName

  /// Makes a key. The name appears in diagnostics.
  public init(_ name: String) { self.name = KeyName(name) }
}

/// A key's name, hashed once so that resolving does not read it.
struct KeyName: Hashable, Sendable {
  let text: String
  let digest: UInt

  init(_ text: String) {
    self.text = text
    digest = UInt(bitPattern: text.hashValue)
  }
}
