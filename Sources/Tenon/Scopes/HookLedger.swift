import TenonGraph

/// The values of one scope that have hooks to run when it ends, and how old each is. The scope's lock guards it.
struct HookLedger {
  struct Entry: Sendable {
    let service: ServiceRef
    let value: Box
    /// Values that were built side by side share a number.
    let batch: Int
    /// Its stop hooks have been taken, or the `.onRun` work that they are to stop has not begun.
    var isStopped: Bool
  }

  /// Oldest first.
  private(set) var entries: [Entry] = []
  /// The `.onRun` work that has begun.
  private(set) var runs: [(service: ServiceRef, activity: Activity)] = []
  private var batch: Int = 0
  /// How many builds, and groups of builds, are under way that others could finish before or after.
  private var overlapCount: Int = 0

  mutating func add(_ value: Box, of service: ServiceRef) {
    if overlapCount == 0 { batch += 1 }
    if entries.isEmpty { entries.reserveCapacity(4) }
    entries.append(Entry(service: service, value: value, batch: batch, isStopped: service.value.hasRunHooks))
  }

  mutating func noteRun(_ activity: Activity, of service: ServiceRef) {
    runs.append((service, activity))
    if let position = entries.lastIndex(where: { $0.service == service }) {
      entries[position].isStopped = false
    }
  }

  /// Until the matching `endOverlap()`, values count as equally old, so that timing cannot decide their order.
  ///
  /// The scope's storage shows it too, for requests to see without the lock.
  mutating func beginOverlap(in storage: ScopeStorage) {
    if overlapCount == 0 { batch += 1 }
    overlapCount += 1
    storage.overlapFlag.store(1)
  }

  mutating func endOverlap(in storage: ScopeStorage) {
    overlapCount -= 1
    if overlapCount == 0 { storage.overlapFlag.store(0) }
  }

  /// Makes what exists older than what is still being built. An initialiser has got one of these values in a way that
  /// the graph does not show, so only its age can put it in order.
  mutating func noteHiddenDependency() { batch += 1 }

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
        CloseOrder.Value(node: entries[$0].service.value.node, batch: entries[$0].batch, position: $0)
      })
  }

  private func isUnstopped(_ entry: Entry) -> Bool {
    !entry.isStopped && entry.service.value.hasStopHooks
  }
}
