import TenonGraph

/// Finds a value by a type and a key's digest, without hashing a string or counting a reference.
///
/// An open-addressed table that is at most half full, and does not change after planning. A look-up in a `Dictionary`
/// takes 150 instructions, and reading a singleton takes about 200 in all.
struct TypeTable<Value>: Sendable {
  private struct Entry {
    let type: TypeID
    /// Zero for no key.
    let digest: Int
    let value: Value?

    @_transparent init(type: TypeID, digest: Int, value: Value?) {
      (self.type, self.digest, self.value) = (type, digest, value)
    }
  }

  private let entries: Buffer<Entry>
  /// One less than the number of entries, which is a power of two.
  private let mask: Int

  init(capacity: Int, in arena: Arena) {
    var size: Int = 1
    while size < capacity * 2 { size *= 2 }
    mask = size - 1
    entries = arena.buffer(repeating: Entry(type: TypeID(rawValue: 0), digest: 0, value: nil), count: size)
  }

  @_transparent func insert(_ value: Value, for type: TypeID, digest: Int = 0) {
    var position: Int = type.scattered(with: digest) & mask
    while case .some = entries[position].value { position = (position &+ 1) & mask }
    entries.set(Entry(type: type, digest: digest, value: value), at: position)
  }

  /// Two keys can have one digest, so `matches` has the last word.
  @inline(__always) func find(_ type: TypeID, digest: Int = 0, matches: (Value) -> Bool = { _ in true })
    -> Value?
  {
    var position: Int = type.scattered(with: digest) & mask
    while let value = entries[position].value {
      if entries[position].type.rawValue == type.rawValue && entries[position].digest == digest
        && matches(value)
      {
        return value
      }
      position = (position &+ 1) & mask
    }
    return nil
  }
}
