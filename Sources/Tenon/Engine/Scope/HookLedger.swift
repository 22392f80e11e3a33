import TenonGraph

/// The values of one scope that have hooks to run when it ends, and what orders them. The scope's lock guards it.
struct HookLedger {
  struct Entry: Sendable {
    let service: ServiceRef
    let value: Box
    /// Counts up from the first value that was finished.
    let number: Int
    /// The number of the first value of its batch. Values that are built side by side are one batch.
    let age: Int
    /// Its stop hooks have yet to run, and the `.onRun` work that they are to stop, if any, has begun.
    var isStoppable: Bool
  }

  private(set) var entries: [Entry] = []
  /// For each service, what it has got by requests that the graph does not show.
  var hiddenNeeds: [ServiceRef: Set<ServiceRef>] = Dictionary()
  /// The entries whose `.onRun` work is waiting for a start to succeed; nil unless one is running.
  var held: [Entry]? = nil
  private var count: Int = 0
  private var batchAges: [Int: Int] = Dictionary()
  /// A batch that has finished no value here yet.
  private var newBatch: Int? = nil

  var hasStoppable: Bool { entries.contains(where: \.isStoppable) }

  /// Builds that begin before any of them has finished are one batch, whoever asked for them.
  mutating func batch(orElse fresh: Int) -> Int {
    newBatch = newBatch ?? fresh
    return newBatch ?? fresh
  }

  mutating func add(_ value: Box, of service: ServiceRef, batch: Int?) -> Entry {
    count += 1
    if let batch, batchAges[batch] == nil { batchAges[batch] = count }
    if batch == newBatch { newBatch = nil }
    let entry: Entry = Entry(
      service: service, value: value, number: count, age: batch.flatMap { batchAges[$0] } ?? count,
      isStoppable: service.value.hasStopHooks && !service.value.hasRunHooks)
    if entries.isEmpty { entries.reserveCapacity(4) }
    entries.append(entry)
    return entry
  }

  mutating func noteRun(of entry: Entry) {
    guard let position = entries.lastIndex(where: { $0.number == entry.number }) else { return }
    entries[position].isStoppable = entry.service.value.hasStopHooks
  }

  /// The values of a service whose stop hooks are still to run. The caller has to run them.
  mutating func takeStoppable(of service: ServiceRef) -> [Box] {
    entries.indices.filter { entries[$0].service == service && entries[$0].isStoppable }.reversed().map {
      entries[$0].isStoppable = false
      return entries[$0].value
    }
  }

  /// The caller has to run their close hooks.
  mutating func take(_ service: ServiceRef) -> [Entry] {
    let taken: [Entry] = entries.filter { $0.service == service }
    entries.removeAll { $0.service == service }
    return taken.reversed()
  }

  /// The scope has ended.
  mutating func takeAll() -> [Entry] {
    defer { (entries, held) = ([], nil) }
    return entries
  }

  /// Dependants first, and otherwise the newest.
  func inClosingOrder(in scope: ScopeInstance) -> [Entry] {
    // Where each took the one before it, as a request's resources often do, there is only one order.
    if entries.indices.dropFirst().allSatisfy({ entries[$0].service.value.takes(entries[$0 - 1].service) }) {
      return entries.reversed()
    }
    let values: [CloseOrder.Value] = entries.indices.map {
      CloseOrder.Value(node: entries[$0].service.value.node, age: entries[$0].age, position: $0)
    }
    return closeOrder(in: scope).sorted(values).map { entries[$0] }
  }

  func closeOrder(in scope: ScopeInstance) -> CloseOrder {
    guard !hiddenNeeds.isEmpty else { return scope.scopePlan.object.closeOrder.value }
    let edges: [(Int, [Int])] = hiddenNeeds.map { ($0.value.node.index, $1.map(\.value.node.index)) }
    return CloseOrder(
      of: scope.scopePlan.object.index, in: scope.plan.object.analysis,
      hiddenNeeds: Dictionary(uniqueKeysWithValues: edges))
  }
}
