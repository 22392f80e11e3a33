import Synchronization

/// What the engine knows about one thread. Its address also identifies the thread in a `Claim`.
struct ThreadState {
  private static let count: Atomic<Int> = Atomic(0)

  /// Which of a gate's counters this thread uses.
  let stripe: Int = count.wrappingAdd(1, ordering: .relaxed).oldValue
  /// The innermost synchronous build that is running.
  var builder: Builder? = nil
  /// How many assemblies are inside one another's `body`.
  var assemblyDepth: Int = 0
  /// An assembly passed the limit, so the rest of its nest is not expanded.
  var isAssemblyTooDeep: Bool = false
  /// Events that wait for the outermost build to end.
  var events: Unmanaged<Monitor.Backlog>? = nil
  var isObserving: Bool = false
  /// Time spent in builds and waits inside the initialiser that is running.
  var nestedTime: Duration = .zero
  private var stackFloor: UInt? = nil

  /// Whether the stack has little more left than wording an error takes.
  @inline(never) mutating func isLowOnStack() -> Bool {
    let floor: UInt = stackFloor ?? ThreadStack.floor
    stackFloor = floor
    var marker: UInt8 = 0
    return withUnsafeMutablePointer(to: &marker) { UInt(bitPattern: $0) &- floor < 96 * 1024 }
  }
}
