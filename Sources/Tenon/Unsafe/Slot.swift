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
    assert(Value.self == type.type, "a slot for \(type.type) was given a \(Value.self)")
    address.assumingMemoryBound(to: Value.self).initialize(to: value)
  }

  /// The value of a slot that has been filled.
  @inline(__always) var loan: Loan { Loan(type, at: address) }

  /// Empties a slot that has been filled.
  @inline(__always) func destroy() {
    func open<Value>(_: Value.Type) { _ = address.assumingMemoryBound(to: Value.self).move() }
    _openExistential(type.type, do: open)
  }

  /// Returns the value that `fill` stores.
  ///
  /// `withUnsafeTemporaryAllocation` would look up the metadata of a `Result` on each call.
  @_transparent static func value<Value>(from fill: (Slot) throws -> Void) throws -> Value {
    @_transparent func use(_ room: UnsafeMutableRawPointer) throws -> Value {
      let fits: Bool = MemoryLayout<Value>.size <= MemoryLayout<SIMD8<UInt64>>.size
      let memory: UnsafeMutableRawPointer = fits ? room : ValueType(Value.self).allocate()
      defer { if !fits { memory.deallocate() } }
      try fill(Slot(ValueType(Value.self), at: memory))
      return memory.bindMemory(to: Value.self, capacity: 1).move()
    }
    var room: SIMD8<UInt64> = SIMD8()
    return try use(&room)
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
    func open<Value>(_: Value.Type) { slot.store(value(as: Value.self)) }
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
