#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#endif

/// A variable on this thread's stack, or in its thread-local storage, that several functions share.
///
/// It must not be used after the call that made it has returned, nor across an `await`.
struct Local<Value> {
  private let address: UnsafeMutablePointer<Value>

  fileprivate init(_ address: UnsafeMutablePointer<Value>) { self.address = address }

  var value: Value {
    unsafeAddress { UnsafePointer(address) }
    nonmutating unsafeMutableAddress { address }
  }

  /// Where on the stack the variable is.
  var stackPosition: UInt { UInt(bitPattern: address) }

  @_transparent static func sharing<Result>(_ variable: inout Value, _ body: (Local) throws -> Result)
    rethrows -> Result
  {
    @_transparent func run(_ address: UnsafeMutablePointer<Value>) throws -> Result {
      try body(Local(address))
    }
    return try run(&variable)
  }
}

/// A value that can be made from nothing. A `ThreadLocal` makes one on the thread that it is for.
protocol Blank {
  init()
}

/// One value for each thread, made at its first use and released when the thread ends.
struct ThreadLocal<Value: Blank>: @unchecked Sendable {
  /// What the thread's key points at. As an object, it lets one C function release any type of value.
  private final class Owner {
    let address: UnsafeMutablePointer<Value> = .allocate(capacity: 1)

    init() { address.initialize(to: Value()) }

    deinit { address.deinitialize(count: 1).deallocate() }
  }

  private let key: pthread_key_t = makeKey()

  var current: Local<Value> {
    Local(Unmanaged<Owner>.fromOpaque(pthread_getspecific(key) ?? makeOwner()).takeUnretainedValue().address)
  }

  @inline(never) private func makeOwner() -> UnsafeMutableRawPointer {
    let owner: UnsafeMutableRawPointer = Unmanaged.passRetained(Owner()).toOpaque()
    pthread_setspecific(key, owner)
    return owner
  }
}

private func makeKey() -> pthread_key_t {
  var key: pthread_key_t = pthread_key_t()
  pthread_key_create(&key) { pointer in
    // Only some systems import the pointer as an optional.
    let owner: UnsafeMutableRawPointer? = pointer
    if let owner { Unmanaged<AnyObject>.fromOpaque(owner).release() }
  }
  return key
}
