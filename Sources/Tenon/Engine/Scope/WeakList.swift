/// A list that does not keep its cells alive, and whose size follows the number that are.
struct WeakList {
  private struct Entry {
    weak var cell: (any Emptiable)?
  }

  private var entries: [Entry] = []
  private var sweepCount: Int = 16

  var isEmpty: Bool { entries.isEmpty }

  var cells: [any Emptiable] { entries.isEmpty ? [] : entries.compactMap(\.cell) }

  /// Returns the living cells that it touched, for the caller to release outside any lock.
  mutating func append(_ cell: any Emptiable) -> [any Emptiable] {
    entries.append(Entry(cell: cell))
    guard entries.count >= sweepCount else { return [] }
    let living: [any Emptiable] = cells
    entries = living.map { Entry(cell: $0) }
    sweepCount = max(16, living.count * 2)
    return living
  }
}
