import Builtin

/// Atomic operations on one word of memory, which someone else keeps alive.
///
/// It uses the compiler's own operations, since the standard library's `Atomic` needs iOS 18.
/// Unless a method says otherwise, reads acquire and writes release.
struct AtomicWord: Hashable, @unchecked Sendable {
  private let address: UnsafeMutableRawPointer

  @inline(__always) init(at address: UnsafeMutableRawPointer) {
    assert(UInt(bitPattern: address) % UInt(MemoryLayout<UInt>.alignment) == 0, "an atomic must be aligned")
    self.address = address
  }

  /// Tells this word from every other that exists.
  var identity: UInt { UInt(bitPattern: address) }

  @inline(__always) func load() -> UInt { UInt(Builtin.atomicload_acquire_Word(address._rawValue)) }

  /// Reads without ordering any other access.
  @inline(__always) func peek() -> UInt { UInt(Builtin.atomicload_monotonic_Word(address._rawValue)) }

  @inline(__always) func store(_ value: UInt) {
    Builtin.atomicstore_release_Word(address._rawValue, value._builtinWordValue)
  }

  /// A number that is greater than any that an earlier call has returned.
  @inline(__always) func next() -> Int { Int(truncatingIfNeeded: add(1)) }

  // Each of these returns the value from before.

  @inline(__always) func add(_ value: UInt) -> UInt {
    UInt(Builtin.atomicrmw_add_acqrel_Word(address._rawValue, value._builtinWordValue))
  }

  @inline(__always) func subtract(_ value: UInt) -> UInt {
    UInt(Builtin.atomicrmw_sub_acqrel_Word(address._rawValue, value._builtinWordValue))
  }

  @inline(__always) @discardableResult func set(bits: UInt) -> UInt {
    UInt(Builtin.atomicrmw_or_acqrel_Word(address._rawValue, bits._builtinWordValue))
  }

  @inline(__always) func exchange(_ value: UInt) -> UInt {
    UInt(Builtin.atomicrmw_xchg_acqrel_Word(address._rawValue, value._builtinWordValue))
  }

  /// Stores `value` only if the word holds `expected`.
  @inline(__always) func exchange(_ value: UInt, ifEqualTo expected: UInt) -> UInt {
    UInt(
      Builtin.cmpxchg_acqrel_acquire_Word(
        address._rawValue, expected._builtinWordValue, value._builtinWordValue
      ).0)
  }
}

/// An atomic word inside the object that has it. It starts at zero.
struct Atomic: ~Copyable, Sendable {
  private let memory: Inline<UInt> = Inline(0)

  @inline(__always) var word: AtomicWord { AtomicWord(at: memory.address) }

  @inline(__always) var isSet: Bool { word.load() != 0 }

  func set() { word.store(1) }
}
