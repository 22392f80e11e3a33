import Builtin

/// Memory for one value of a known type. Whoever is given an empty slot fills it once, or throws and leaves it empty.
struct Slot: @unchecked Sendable {
  let type: ValueType
  private let address: UnsafeMutableRawPointer

  @inline(__always) init(_ type: ValueType, at address: UnsafeMutableRawPointer) {
    assert(Int(bitPattern: address) % type.layout.alignment == 0, "a slot must be aligned")
    self.type = type
    self.address = address
  }

  @inline(__always) func store<Value>(_ value: consuming Value) {
    Builtin.initialize(value, rawAddress(for: Value.self))
  }

  @inline(__always) func rawAddress<Value>(for _: Value.Type) -> Builtin.RawPointer {
    assert(Value.self == type.type, "a slot for \(type.type) was given a \(Value.self)")
    return address._rawValue
  }

  /// The value of a slot that has been filled.
  @inline(__always) var loan: Loan { Loan(type, at: address) }

  /// Empties a slot that has been filled.
  @inline(__always) func destroy() {
    func open<Value>(_: Value.Type) { Builtin.destroy(Value.self, address._rawValue) }
    _openExistential(type.type, do: open)
  }

  /// Returns the value that `fill` stores. The slot is the caller's own room for the result.
  @_transparent static func value<Value>(from fill: (Slot) throws -> Void) throws -> Value {
    // A closure that named `Value` would be generic, and would not be inlined.
    let type: ValueType = ValueType(Value.self)
    return try emplace { (address) throws(any Error) in
      try fill(Slot(type, at: UnsafeMutableRawPointer(address)))
    }
  }

  /// The error's type is generic, since the compiler crashes on `Builtin.emplace` with a plain `throws`.
  @_transparent private static func emplace<Value, Failure: Error>(
    _ fill: (Builtin.RawPointer) throws(Failure) -> Void
  ) throws(Failure) -> Value {
    try Builtin.emplace(fill)
  }
}

/// A value that someone else keeps alive, and that nobody changes.
struct Loan: @unchecked Sendable {
  let type: ValueType
  let address: UnsafeRawPointer

  @inline(__always) init(_ type: ValueType, at address: UnsafeRawPointer) {
    self.type = type
    self.address = address
  }

  /// A copy of the value.
  @inline(__always) func value<Value>(as _: Value.Type = Value.self) -> Value {
    assert(Value.self == type.type, "a \(type.type) was read as a \(Value.self)")
    return address.assumingMemoryBound(to: Value.self).pointee
  }

  @inline(__always) func copy(to slot: Slot) {
    func open<Value>(_: Value.Type) {
      Builtin.initialize(value(as: Value.self), slot.rawAddress(for: Value.self))
    }
    _openExistential(type.type, do: open)
  }

  /// The value, for a question about what an existential holds.
  var erased: Any {
    func open<Value>(_: Value.Type) -> Any { value(as: Value.self) }
    return _openExistential(type.type, do: open)
  }

  /// The class instance that the value is, or that it holds as an existential.
  var object: AnyObject? {
    let contents: Any = erased
    // A cast straight to `AnyObject` would give the box of an `any Error`, and not the instance in it.
    func open<Object>(_: Object.Type) -> AnyObject? {
      (contents as? Object).map { unsafeBitCast($0, to: AnyObject.self) }
    }
    let dynamicType: Any.Type = Swift.type(of: contents)
    return dynamicType is AnyClass ? _openExistential(dynamicType, do: open) : nil
  }
}
