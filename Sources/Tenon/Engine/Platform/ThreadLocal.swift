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

  @inline(__always) fileprivate init(_ address: UnsafeMutablePointer<Value>) { self.address = address }

  @inline(__always) var value: Value {
    unsafeAddress { UnsafePointer(address) }
    nonmutating unsafeMutableAddress { address }
  }

  /// Where on the stack the variable is.
  @inline(__always) var stackPosition: UInt { UInt(bitPattern: address) }

  @_transparent static func sharing<Result>(_ variable: inout Value, _ body: (Local) throws -> Result)
    rethrows -> Result
  {
    @_transparent func run(_ address: UnsafeMutablePointer<Value>) throws -> Result {
      try body(Local(address))
    }
    return try run(&variable)
  }
}

/// What a `ThreadLocal` holds.
protocol ThreadValue {
  /// Runs on the thread that the value is for.
  init()
}

/// One value for each thread, made at its first use and released when the thread ends.
struct ThreadLocal<Value: ThreadValue>: @unchecked Sendable {
  /// What the thread's key points at: first its owner, so that one C function can release any type of value.
  private struct Block {
    var owner: Unmanaged<AnyObject>?
    var value: Value
  }

  private final class Owner {
    let block: UnsafeMutablePointer<Block> = .allocate(capacity: 1)

    deinit {
      block.deinitialize(count: 1)
      block.deallocate()
    }
  }

  private let key: pthread_key_t = makeKey()

  @inline(__always) var current: Local<Value> {
    let block: UnsafeMutableRawPointer = pthread_getspecific(key) ?? makeBlock()
    let offset: Int = max(MemoryLayout<Unmanaged<AnyObject>?>.size, MemoryLayout<Value>.alignment)
    return Local((block + offset).assumingMemoryBound(to: Value.self))
  }

  @inline(never) private func makeBlock() -> UnsafeMutableRawPointer {
    let owner: Owner = Owner()
    owner.block.initialize(to: Block(owner: .passRetained(owner), value: Value()))
    pthread_setspecific(key, owner.block)
    return UnsafeMutableRawPointer(owner.block)
  }
}

private func makeKey() -> pthread_key_t {
  var key: pthread_key_t = pthread_key_t()
  pthread_key_create(&key) { pointer in
    // Only some systems import the pointer as an optional.
    let block: UnsafeMutableRawPointer? = pointer
    block?.load(as: Unmanaged<AnyObject>?.self)?.release()
  }
  return key
}
