import TenonGraph

/// The type of a value that the engine handles as raw memory.
///
/// Raw memory is only ever read as the type that it was written as: the rules bind a parameter to a node of exactly
/// its own type, and nothing is built from a graph with findings. `Slot` and `Loan` assert it in debug builds.
struct ValueType: Sendable, Equatable {
  let type: Any.Type

  init(_ type: Any.Type) { self.type = type }

  /// Safe because every `TypeID` in a container's graph was made by `TypeID.init(_:)` below.
  init(_ id: TypeID) { type = unsafeBitCast(id.rawValue, to: Any.Type.self) }

  static func == (left: ValueType, right: ValueType) -> Bool { left.type == right.type }

  var layout: (size: Int, alignment: Int) {
    func open<Value>(_: Value.Type) -> (size: Int, alignment: Int) {
      (MemoryLayout<Value>.size, MemoryLayout<Value>.alignment)
    }
    return _openExistential(type, do: open)
  }

  /// The first word of a type's metadata is its kind, which is part of the ABI.
  private var kind: UInt { unsafeBitCast(type, to: UnsafePointer<UInt>.self).pointee }

  /// Whether it is `any P`, in some form.
  var isExistential: Bool { kind == 0x303 || kind == 0x306 || kind == 0x307 }

  var isOptional: Bool { kind == 0x202 }

  /// Whether it is a class or an actor. Most services are, and moving one as `AnyObject` saves a tenth of its build.
  var isClass: Bool { kind == 0 || kind > 0x7FF }

  /// Returns the first offset from `size` on that suits a value, and grows `size` to hold it.
  func reserve(after size: inout Int) -> Int {
    let (bytes, alignment): (Int, Int) = layout
    let offset: Int = (size + alignment - 1) & ~(alignment - 1)
    size = offset + bytes
    return offset
  }

  func allocate() -> UnsafeMutableRawPointer {
    let (size, alignment): (Int, Int) = layout
    return .allocate(byteCount: max(size, 1), alignment: alignment)
  }
}

extension TypeID {
  init(_ type: Any.Type) { self.init(rawValue: UInt(bitPattern: ObjectIdentifier(type))) }

  /// The types are not passed as values, since a pack of metatypes makes the run time create metadata for each.
  static func all<each Value>(_: Types<repeat each Value>) -> [TypeID] {
    var ids: [TypeID] = []
    func add<One>(_: One.Type) { ids.append(TypeID(One.self)) }
    repeat add((each Value).self)
    return ids
  }
}

/// Stands for a list of types.
struct Types<each Value> {}
