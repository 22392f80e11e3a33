/// A value that someone else keeps alive.
struct Loan {
  let type: ValueType
  let address: UnsafeRawPointer

  func copy(to memory: UnsafeMutableRawPointer) { type.copy(address, to: memory) }
}

/// Where the arguments of one call are, in the order of its parameters. The caller keeps them alive.
struct Addresses {
  private var next: UnsafePointer<UnsafeRawPointer>

  init(_ first: UnsafePointer<UnsafeRawPointer>) { next = first }

  @inline(__always) subscript<Value: ~Copyable>(position: Int, _: Value.Type) -> UnsafePointer<Value> {
    next[position].assumingMemoryBound(to: Value.self)
  }

  /// Copies the first argument, and moves on.
  mutating func take<Value>(_: Value.Type) -> Value {
    defer { next += 1 }
    return self[0, Value.self].pointee
  }
}
