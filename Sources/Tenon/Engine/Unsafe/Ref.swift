/// A reference that is not counted, so that resolving does not contend on the engine's own objects.
///
/// Safe because of who owns what: a plan owns its forms and scope plans, and an open scope owns its plan and its
/// parent. A `Ref` is used only by code that holds such a scope. One to the user's code, or to a stored value, also
/// needs a pass from the scope's `UseCounter`, since closing releases those. A few have another owner:
/// an `Activity` belongs to its thread, task context or build, and a `Session`'s values and loop to its caller's frame.
struct Ref<Object: AnyObject>: @unchecked Sendable, Hashable {
  /// A raw pointer, so that reflection does not follow it.
  private let address: UnsafeRawPointer

  @_transparent init(_ object: Object) {
    address = UnsafeRawPointer(Unmanaged.passUnretained(object).toOpaque())
  }

  /// The inverse of `bits`, while the object lives.
  init?(bits: UInt) {
    guard let address = UnsafeRawPointer(bitPattern: bits) else { return nil }
    self.address = address
  }

  /// Its three lowest bits are zero.
  var bits: UInt { UInt(bitPattern: address) }

  /// As `type(of: object) == type`, which would count a reference.
  @inline(__always) func isInstance(of type: AnyClass) -> Bool {
    Unmanaged<Object>.fromOpaque(address)._withUnsafeGuaranteedRef { Swift.type(of: $0 as AnyObject) == type }
  }

  /// Reading a stored property, as in `ref.object.level`, counts no reference. A call that is not inlined does.
  @_transparent var object: Object { Unmanaged<Object>.fromOpaque(address).takeUnretainedValue() }
}
