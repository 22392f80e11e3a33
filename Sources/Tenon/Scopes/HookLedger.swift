import TenonGraph

/// The values of one scope that have hooks to run when it ends, and how old each is. The scope's lock guards it.
struct HookLedger {
  struct Entry: Sendable {
    let service: ServiceRef
    let value: Box
    /// When the asynchronous work that built it began, by the family's clock. All values of that work share it.
    let batch: Int?
    /// When it was finished, by the same clock. Values that were built side by side share a time.
    var age: Int = 0
    /// Its stop hooks have been taken, or the `.onRun` work that they are to stop has not begun.
    var isStopped: Bool
  }

  /// In the order in which their initialisers returned.
  private(set) var entries: [Entry] = []
  /// The `.onRun` work that has begun.
  private(set) var runs: [(service: ServiceRef, activity: Activity)] = []
  /// How many builds, and groups of builds, are under way that others could finish before or after.
  private var overlapCount: Int = 0
  /// The age of the newest values, if work that was under way beside theirs may share it.
  private var sharedAge: Int? = nil
  /// The entries before this one keep their ages.
  private var firstMovable: Int = 0

  mutating func add(_ value: Box, of service: ServiceRef, batch: Int?, clock: AtomicWord) {
    if entries.isEmpty { entries.reserveCapacity(4) }
    // With no overlap here, the work belongs to an inner scope, and this one is not told of its hidden dependencies.
    entries.append(
      Entry(
        service: service, value: value, batch: overlapCount == 0 ? nil : batch,
        isStopped: service.value.hasRunHooks))
    date(entries.count - 1, clock: clock)
  }

  /// Makes a service's latest value newer than whatever its start hooks have built.
  mutating func noteStarted(_ service: ServiceRef, clock: AtomicWord) {
    if let position = entries.lastIndex(where: { $0.service == service }) { date(position, clock: clock) }
  }

  mutating func noteRun(_ activity: Activity, of service: ServiceRef) {
    runs.append((service, activity))
    if let position = entries.lastIndex(where: { $0.service == service }) {
      entries[position].isStopped = false
    }
  }

  /// The scope's storage shows the overlap too, for requests to see without the lock.
  mutating func beginOverlap(in storage: ScopeStorage) {
    if overlapCount == 0 { settleAges() }
    overlapCount += 1
    storage.overlapFlag.store(1)
  }

  mutating func endOverlap(in storage: ScopeStorage) {
    overlapCount -= 1
    if overlapCount == 0 { storage.overlapFlag.store(0) }
  }

  /// Makes what exists older than what is still being built, for good.
  mutating func settleAges() { (sharedAge, firstMovable) = (nil, entries.count) }

  /// Returns the entries whose stop hooks are still to run, as positions, and notes that someone is running them.
  mutating func takeUnstopped() -> Set<Int> {
    let unstopped: [Int] = entries.indices.filter { isUnstopped(entries[$0]) }
    for position in unstopped { entries[position].isStopped = true }
    return Set(unstopped)
  }

  var hasUnstopped: Bool { entries.contains(where: isUnstopped) }

  /// The positions of the entries, in closing order.
  static func order(of entries: [Entry], in plan: ScopePlan) -> [Int] {
    guard entries.count > 1 else { return Array(entries.indices) }
    return plan.closeOrder.value.sorted(
      entries.indices.map {
        CloseOrder.Value(node: entries[$0].service.value.node, age: entries[$0].age, position: $0)
      })
  }

  /// Makes an entry the newest, along with the rest of its batch, so that it does not matter which of them was quickest.
  private mutating func date(_ position: Int, clock: AtomicWord) {
    guard let batch = entries[position].batch else {
      (entries[position].age, sharedAge) = (clock.next(), nil)
      return
    }
    let age: Int = sharedAge.flatMap { $0 > batch ? $0 : nil } ?? clock.next()
    sharedAge = age
    entries[position].age = age
    for other in (firstMovable..<entries.count).reversed()
    where other != position && entries[other].batch == batch {
      // Those before it have been moved already.
      if entries[other].age == age { break }
      entries[other].age = age
    }
  }

  private func isUnstopped(_ entry: Entry) -> Bool {
    !entry.isStopped && entry.service.value.hasStopHooks
  }
}
