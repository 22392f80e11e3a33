import TenonGraph

/// The values of one scope that have hooks to run when it ends, and how old each is. The scope's lock guards it.
struct HookLedger {
  struct Entry: Sendable {
    let service: ServiceRef
    let value: Box
    /// Values that were built side by side share a number, and work that began later has a greater one.
    let batch: Int
    /// Its stop hooks have been taken, or the `.onRun` work that they are to stop has not begun.
    var isStopped: Bool
  }

  /// In the order in which their initialisers returned.
  private(set) var entries: [Entry] = []
  /// The `.onRun` work that has begun.
  private(set) var runs: [(service: ServiceRef, activity: Activity)] = []
  /// How many builds, and groups of builds, are under way that others could finish before or after.
  private var overlapCount: Int = 0
  /// The batch that a further request joins, because no value has been built since a running one began.
  private var openBatch: Int? = nil
  /// No value that is still to be added is older than this.
  private var floor: Int = 0

  /// `batch` is that of the asynchronous work that built the value; nil if it was built by itself.
  mutating func add(_ value: Box, of service: ServiceRef, batch: Int?, in family: Ref<Family>) {
    let shared: Int? = overlapCount == 0 ? nil : batch
    openBatch = nil
    if entries.isEmpty { entries.reserveCapacity(4) }
    entries.append(
      Entry(
        service: service, value: value, batch: shared.map { max($0, floor) } ?? family.object.batches.next(),
        isStopped: service.value.hasRunHooks))
  }

  mutating func noteRun(_ activity: Activity, of service: ServiceRef) {
    runs.append((service, activity))
    if let position = entries.lastIndex(where: { $0.service == service }) {
      entries[position].isStopped = false
    }
  }

  /// Begins work whose values get their batch now, so that it does not matter when they finish. Returns that batch.
  ///
  /// `batch` is given if the work is part of more. The scope's storage shows the overlap, for requests to see without the lock.
  mutating func beginOverlap(in scope: ScopeInstance, batch: Int?) -> Int {
    let own: Int = batch ?? openBatch ?? scope.family.object.batches.next()
    if batch == nil { openBatch = own }
    if overlapCount == 0 { floor = batch == nil ? own : scope.family.object.batches.next() }
    overlapCount += 1
    scope.storage.overlapFlag.store(1)
    return own
  }

  mutating func endOverlap(in storage: ScopeStorage) {
    overlapCount -= 1
    guard overlapCount == 0 else { return }
    openBatch = nil
    storage.overlapFlag.store(0)
  }

  /// Makes what exists older than what is still being built. An initialiser has got one of these values in a way that
  /// the graph does not show, so only its age can put it in order.
  mutating func noteHiddenDependency(in family: Ref<Family>) { floor = family.object.batches.next() }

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
