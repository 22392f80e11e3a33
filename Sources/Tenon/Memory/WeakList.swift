/// A list that does not keep its objects alive, and whose size follows the number that are.
struct WeakList<Object: AnyObject> {
  private struct Entry {
    weak var object: Object?
  }

  private var entries: [Entry] = []
  private var sweepCount: Int = 16

  var objects: [Object] { entries.isEmpty ? [] : entries.compactMap(\.object) }

  /// Returns the living objects that it touched, for the caller to release outside any lock.
  mutating func append(_ object: Object) -> [Object] {
    entries.append(Entry(object: object))
    guard entries.count >= sweepCount else { return [] }
    let living: [Object] = objects
    entries = living.map { Entry(object: $0) }
    sweepCount = max(16, living.count * 2)
    return living
  }
}
