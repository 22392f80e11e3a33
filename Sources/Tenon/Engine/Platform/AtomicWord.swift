internal import TenonAtomics

/// Atomic operations on one word of memory, which someone else keeps alive.
///
/// Unless a method says otherwise, reads acquire and writes release.
struct AtomicWord: Hashable, @unchecked Sendable {
  fileprivate let address: UnsafeMutablePointer<UInt>

  init(at address: UnsafeMutableRawPointer) {
    assert(UInt(bitPattern: address) % UInt(MemoryLayout<UInt>.alignment) == 0, "an atomic must be aligned")
    self.address = address.assumingMemoryBound(to: UInt.self)
  }

  /// Tells this word from every other that exists.
  var identity: UInt { UInt(bitPattern: address) }

  func load() -> UInt { tenon_load(address) }

  /// Reads without ordering any other access.
  func peek() -> UInt { tenon_peek(address) }

  func store(_ value: UInt) { tenon_store(address, value) }

  /// A number that is greater than any that an earlier call has returned.
  func next() -> Int { Int(truncatingIfNeeded: add(1)) }

  // Each of these returns the value from before.

  func add(_ value: UInt) -> UInt { tenon_add(address, value) }

  func subtract(_ value: UInt) -> UInt { tenon_add(address, 0 &- value) }

  @discardableResult func set(bits: UInt) -> UInt { tenon_or(address, bits) }

  func exchange(_ value: UInt) -> UInt { tenon_exchange(address, value) }

  /// Stores `value` only if the word holds `expected`.
  func exchange(_ value: UInt, ifEqualTo expected: UInt) -> UInt {
    tenon_exchange_if_equal(address, value, expected)
  }
}

/// An atomic word that owns its memory. It starts at zero.
struct Atomic: ~Copyable, Sendable {
  let word: AtomicWord = AtomicWord(at: UnsafeMutablePointer<UInt>.allocate(capacity: 1))

  init() { word.store(0) }

  deinit { word.address.deallocate() }

  var isSet: Bool { word.load() != 0 }

  func set() { word.store(1) }
}

/// Keeps the optimiser from dropping the last move to an actor, or back to the caller's. It costs nothing.
///
/// Swift 6.3.1 drops a move that is followed only by a `throw`, or by a call of a `nonisolated(nonsending)` function.
func stayOnActor() { tenon_compiler_fence() }
