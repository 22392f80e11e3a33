/// A large value on the heap, which is made when it is first used. Its owner guards it, and never copies it.
///
/// A class's properties would be checked for exclusive access at run time, which is a twentieth of a request's cost.
struct OnDemand<Value: Blank>: ~Copyable {
  private var address: UnsafeMutablePointer<Value>? = nil

  deinit { address?.deinitialize(count: 1).deallocate() }

  var exists: Bool { address != nil }

  var value: Value {
    @inline(__always) mutating unsafeAddress { UnsafePointer(address ?? make()) }
    @inline(__always) unsafeMutableAddress { address ?? make() }
  }

  /// Nil if it has not been made.
  @inline(__always) func read<Result>(_ body: (inout Value) -> Result?) -> Result? {
    address.flatMap { body(&$0.pointee) }
  }

  @inline(never) private mutating func make() -> UnsafeMutablePointer<Value> {
    let made: UnsafeMutablePointer<Value> = .allocate(capacity: 1)
    made.initialize(to: Value())
    address = made
    return made
  }
}
