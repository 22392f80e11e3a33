import Builtin

/// A variable that lies inside the object that has it, and that can be changed through a `let`.
///
/// That saves an allocation, and the run time's check for overlapping access. Whoever has it must rule those out.
@_rawLayout(like: Value, movesAsLike) struct Inline<Value>: ~Copyable, @unchecked Sendable {
  @inline(__always) init(_ initial: consuming Value) { address.initialize(to: initial) }

  deinit { address.deinitialize(count: 1) }

  /// Valid while the object that has the variable lives.
  @_transparent var address: UnsafeMutablePointer<Value> {
    UnsafeMutablePointer(Builtin.addressOfRawLayout(self))
  }

  @inline(__always) var value: Value {
    unsafeAddress { UnsafePointer(address) }
    nonmutating unsafeMutableAddress { address }
  }
}
