/// Memory for one value of a known type. Whoever is given an empty slot fills it once, or throws and leaves it empty.
struct Slot: @unchecked Sendable {
  let type: ValueType
  private let address: UnsafeMutableRawPointer

  init(_ type: ValueType, at address: UnsafeMutableRawPointer) {
    assert(Int(bitPattern: address) % type.layout.alignment == 0, "a slot must be aligned")
    self.type = type
    self.address = address
  }

  func store<Value>(_ value: consuming Value) {
    pointer(to: Value.self).initialize(to: value)
  }

  /// Stores the instance as the slot's type. Returns false if it conforms to that only on another actor.
  func store(instance: AnyObject) -> Bool {
    func cast<Value>(to _: Value.Type) -> Bool { (instance as? Value).map { store($0) } != nil }
    guard type.isClass else { return _openExistential(type.type, do: cast) }
    pointer(to: AnyObject.self).initialize(to: instance)
    return true
  }

  func pointer<Value>(to _: Value.Type) -> UnsafeMutablePointer<Value> {
    assert(
      Value.self == type.type || Value.self == AnyObject.self && type.isClass,
      "a slot for \(type.type) was given a \(Value.self)")
    return address.assumingMemoryBound(to: Value.self)
  }

  /// The value of a slot that has been filled.
  var loan: Loan { Loan(type, at: address) }

  /// Empties a slot that has been filled.
  func destroy() {
    if type.isClass {
      _ = pointer(to: AnyObject.self).move()
      return
    }
    func open<Value>(_: Value.Type) {
      if !_isPOD(Value.self) { pointer(to: Value.self).deinitialize(count: 1) }
    }
    _openExistential(type.type, do: open)
  }

  /// Whether the value is a class instance, or an existential that holds one, that only this filled slot refers to.
  ///
  /// No other thread may be reading the slot. Weak references do not count, and an Objective-C object is never sole.
  var isSoleReference: Bool {
    // Whatever holds an instance begins with it, except for `any Error`, whose box others may share.
    guard let instance = loan.instanceIdentity, address.load(as: ObjectIdentifier.self) == instance else {
      return false
    }
    // Given an `AnyObject` directly, the compiler would open it into a copy, which is a second reference.
    func isSole<Object: AnyObject>(_: Object.Type) -> Bool {
      isKnownUniquelyReferenced(&address.assumingMemoryBound(to: Object.self).pointee)
    }
    return isSole(AnyObject.self)
  }

  /// Returns the value that `fill` stores.
  ///
  /// `withUnsafeTemporaryAllocation` would look up metadata for its result, which takes as long as a whole build.
  @_transparent static func value<Value>(from fill: (Slot) throws -> Void) throws -> Value {
    // A closure that named `Value` would be generic, and would not be inlined.
    let type: ValueType = ValueType(Value.self)
    var room: SIMD16<UInt64> = .zero
    let overflow: UnsafeMutableRawPointer? =
      MemoryLayout<Value>.size > MemoryLayout.size(ofValue: room) ? type.allocate() : nil
    defer { overflow?.deallocate() }
    @_transparent func run(_ room: UnsafeMutableRawPointer) throws -> Value {
      let slot: Slot = Slot(type, at: overflow ?? room)
      try fill(slot)
      return slot.pointer(to: Value.self).move()
    }
    return try run(&room)
  }
}

/// A value that someone else keeps alive, and that nobody changes.
struct Loan: @unchecked Sendable {
  let type: ValueType
  let address: UnsafeRawPointer

  init(_ type: ValueType, at address: UnsafeRawPointer) {
    self.type = type
    self.address = address
  }

  /// A copy of the value.
  @inline(__always) func value<Value>(as _: Value.Type = Value.self) -> Value {
    assert(Value.self == type.type, "a \(type.type) was read as a \(Value.self)")
    return address.assumingMemoryBound(to: Value.self).pointee
  }

  func copy(to slot: Slot) {
    if type.isClass {
      return slot.pointer(to: AnyObject.self).initialize(to: address.load(as: AnyObject.self))
    }
    func open<Value>(_: Value.Type) { slot.store(value(as: Value.self)) }
    _openExistential(type.type, do: open)
  }

  /// The value, for a question about what an existential holds.
  var erased: Any {
    func open<Value>(_: Value.Type) -> Any { value(as: Value.self) }
    return _openExistential(type.type, do: open)
  }

  /// It is never inlined, so that its own references to the instance are gone when it returns.
  @inline(never) fileprivate var instanceIdentity: ObjectIdentifier? { object.map(ObjectIdentifier.init) }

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
