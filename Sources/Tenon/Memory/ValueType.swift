import TenonGraph

/// The type of a value that the engine handles as raw memory.
///
/// Raw memory is only ever read as the type that it was written as: the rules bind a parameter to a node of exactly
/// its own type, and nothing is built from a graph with findings.
struct ValueType: Sendable {
  /// No Swift type needs more, and `malloc` gives this much.
  static var largestAlignment: Int { 16 }

  let type: Any.Type

  init(_ type: Any.Type) { self.type = type }

  /// Safe because every `TypeID` in a container's graph was made by `TypeID.init(_:)` below.
  init(_ id: TypeID) { type = unsafeBitCast(id.rawValue, to: Any.Type.self) }

  var layout: (size: Int, alignment: Int) {
    func open<Value>(_: Value.Type) -> (size: Int, alignment: Int) {
      (MemoryLayout<Value>.size, MemoryLayout<Value>.alignment)
    }
    return _openExistential(type, do: open)
  }

  /// Returns the first offset from `size` on that suits a value, and grows `size` to hold it.
  func place(after size: inout Int) -> Int {
    let (bytes, alignment): (Int, Int) = layout
    let offset: Int = (size + alignment - 1) & ~(alignment - 1)
    size = offset + bytes
    return offset
  }

  func allocate() -> UnsafeMutableRawPointer {
    let (size, alignment): (Int, Int) = layout
    return .allocate(byteCount: max(size, 1), alignment: alignment)
  }

  func copy(_ source: UnsafeRawPointer, to target: UnsafeMutableRawPointer) {
    func open<Value>(_: Value.Type) { target.store(source.value(as: Value.self)) }
    _openExistential(type, do: open)
  }

  func destroy(_ value: UnsafeMutableRawPointer) {
    func open<Value>(_: Value.Type) { _ = value.assumingMemoryBound(to: Value.self).move() }
    _openExistential(type, do: open)
  }

  /// The class instance that the value is, or that it holds as an existential.
  func object(_ value: UnsafeRawPointer) -> AnyObject? {
    func open<Value>(_: Value.Type) -> AnyObject? {
      let contents: Any = value.value(as: Value.self)
      return Swift.type(of: contents) is AnyClass ? contents as AnyObject : nil
    }
    return _openExistential(type, do: open)
  }

  /// The inverse of `object(_:)`.
  func box(_ object: AnyObject) -> Box? {
    func open<Value>(_: Value.Type) -> Box? { (object as? Value).map { Box($0) } }
    return _openExistential(type, do: open)
  }
}

extension TypeID {
  @inline(__always) init(_ type: Any.Type) { self.init(rawValue: UInt(bitPattern: ObjectIdentifier(type))) }
}

extension UnsafeRawPointer {
  @inline(__always) func value<Value>(as type: Value.Type = Value.self) -> Value {
    assumingMemoryBound(to: Value.self).pointee
  }
}

extension UnsafeMutableRawPointer {
  /// Initialises the memory.
  @inline(__always) func store<Value>(_ value: consuming Value) {
    assumingMemoryBound(to: Value.self).initialize(to: value)
  }
}

/// Returns the value that `fill` initialises. If `fill` throws, it must leave the memory empty.
///
/// `withUnsafeTemporaryAllocation` would look up the metadata of a `Result` on each call.
@_transparent func emplace<Value>(_ fill: (UnsafeMutableRawPointer) throws -> Void) throws -> Value {
  @_transparent func use(_ room: UnsafeMutableRawPointer) throws -> Value {
    let fits: Bool = MemoryLayout<Value>.size <= MemoryLayout<SIMD8<UInt64>>.size
    let memory: UnsafeMutableRawPointer = fits ? room : ValueType(Value.self).allocate()
    defer { if !fits { memory.deallocate() } }
    try fill(memory)
    return memory.bindMemory(to: Value.self, capacity: 1).move()
  }
  var room: SIMD8<UInt64> = SIMD8()
  return try use(&room)
}
