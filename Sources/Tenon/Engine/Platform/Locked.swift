internal import TenonAtomics

/// State behind a lock. No user code may run under it, which includes releasing the user's values.
///
/// Sendable because the state is reached only through `withLock`.
@usableFromInline package struct Locked<State: ~Copyable>: ~Copyable, @unchecked Sendable {
  /// One allocation holds the lock, the state and the room, in that order.
  private let lock: UnsafeMutablePointer<tenon_lock>
  @usableFromInline let state: UnsafeMutablePointer<State>

  /// `room` is the size of some memory for the owner, which the lock does not guard. It saves a scope an allocation.
  @inline(__always) package init(_ initial: consuming State, room: Int = 0) {
    let offset: Int = Alignment.roundedUp(MemoryLayout<tenon_lock>.size)
    let memory: UnsafeMutableRawPointer = tenon_allocate(offset + Self.stateSize + room)
    lock = memory.initializeMemory(as: tenon_lock.self, to: tenon_lock())
    state = (memory + offset).assumingMemoryBound(to: State.self)
    state.initialize(to: initial)
  }

  private static var stateSize: Int { Alignment.roundedUp(MemoryLayout<State>.size) }

  var room: UnsafeMutableRawPointer { UnsafeMutableRawPointer(state) + Self.stateSize }

  deinit {
    state.deinitialize(count: 1)
    tenon_free(lock)
  }

  @usableFromInline @inline(__always) func take() { tenon_take(lock) }

  @usableFromInline @inline(__always) func release() { tenon_release(lock) }

  @inlinable @inline(__always) package func withLock<Result>(_ body: (inout State) throws -> Result) rethrows
    -> Result
  {
    let result: Result
    do {
      take()
      defer { release() }
      result = try body(&state.pointee)
    }
    // The optimiser would free a result that nobody uses, and run its `deinit`, under the lock.
    defer { withExtendedLifetime(result) {} }
    return result
  }
}

extension Locked where State: Copyable {
  /// Puts in a new state, and returns the old one, for the caller to release outside the lock.
  @discardableResult func exchange(_ new: consuming State) -> State {
    var other: State = new
    withLock { swap(&$0, &other) }
    defer { withExtendedLifetime(other) {} }
    return other
  }
}

/// A lock for state that lies elsewhere.
struct Lock: ~Copyable, Sendable {
  /// An empty state would have the address of whatever lies next, which Thread Sanitizer takes for a race.
  private let locked: Locked<Bool> = Locked(false)

  func withLock<Result>(_ body: () throws -> Result) rethrows -> Result {
    try locked.withLock { _ in try body() }
  }
}

enum Alignment {
  /// No Swift type needs more.
  static var greatest: Int { 16 }

  /// The first offset from `size` on that suits any type.
  static func roundedUp(_ size: Int) -> Int { (size + greatest - 1) & ~(greatest - 1) }
}
