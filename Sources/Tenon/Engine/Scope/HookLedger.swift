import TenonGraph

/// The values of one scope that have hooks to run when it ends, and how old each is. The scope's lock guards it.
struct HookLedger {
  struct Entry: Sendable {
    let service: ServiceRef
    let value: Box
    var date: BuildDates.Date
    /// Its stop hooks have been taken, or the `.onRun` work that they are to stop has not begun.
    var isStopped: Bool
  }

  /// In the order in which their initialisers returned.
  private(set) var entries: [Entry] = []
  /// The `.onRun` work that has begun.
  private(set) var runs: [(service: ServiceRef, activity: Activity)] = []
  var dates: BuildDates = BuildDates()

  /// Returns the entry's position.
  mutating func add(_ value: Box, of service: ServiceRef, batch: Int?, clock: AtomicWord) -> Int {
    if entries.isEmpty { entries.reserveCapacity(4) }
    entries.append(
      Entry(
        service: service, value: value, date: dates.now(batch: batch, clock: clock),
        isStopped: service.value.hasRunHooks))
    return entries.count - 1
  }

  /// Makes a value newer than whatever has been built since its initialiser returned.
  mutating func dateAgain(_ position: Int, clock: AtomicWord) {
    entries[position].date = dates.now(batch: entries[position].date.batch, clock: clock)
  }

  mutating func noteRun(_ activity: Activity, of service: ServiceRef) {
    runs.append((service, activity))
    if let position = entries.lastIndex(where: { $0.service == service }) {
      entries[position].isStopped = false
    }
  }

  /// Returns the entries whose stop hooks are still to run, as positions, and notes that someone is running them.
  mutating func takeUnstopped() -> Set<Int> {
    let unstopped: [Int] = entries.indices.filter { isUnstopped(entries[$0]) }
    for position in unstopped { entries[position].isStopped = true }
    return Set(unstopped)
  }

  var hasUnstopped: Bool { entries.contains(where: isUnstopped) }

  /// The positions of the entries, in closing order.
  static func order(of entries: [Entry], in plan: ScopePlan) -> [Int] {
    // Where each took the one before it, as a request's resources often do, there is only one order.
    if entries.indices.dropFirst().allSatisfy({ entries[$0].service.value.takes(entries[$0 - 1].service) }) {
      return entries.indices.reversed()
    }
    let ages: [Int] = BuildDates.ages(of: entries.map(\.date))
    return plan.closeOrder.value.sorted(
      entries.indices.map {
        CloseOrder.Value(node: entries[$0].service.value.node, age: ages[$0], position: $0)
      })
  }

  private func isUnstopped(_ entry: Entry) -> Bool {
    !entry.isStopped && entry.service.value.hasStopHooks
  }
}
