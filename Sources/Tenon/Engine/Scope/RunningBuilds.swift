/// The asynchronous builds of one scope. The scope's lock guards it.
struct RunningBuilds {
  struct Entry {
    let build: BuildTask
    /// The cell whose address is the key. Holding it keeps another cell from getting that address.
    let cell: (any Emptiable)?
  }

  /// A request's scope seldom has more than two at once, so those are kept without hashing.
  private var first: (key: UInt, entry: Entry)? = nil
  private var second: (key: UInt, entry: Entry)? = nil
  private var others: [UInt: Entry] = [:]

  var all: [BuildTask] { [first, second].compactMap { $0?.entry.build } + others.values.map(\.build) }

  /// Returns the build that is running under this key, counting a further caller, or else lists the candidate.
  mutating func joinOrAdd(_ candidate: Entry, key: UInt) -> BuildTask {
    if let running = build(under: key) {
      running.addCaller()
      return running
    }
    if first == nil {
      first = (key, candidate)
    } else if second == nil {
      second = (key, candidate)
    } else {
      others[key] = candidate
    }
    return candidate.build
  }

  private func build(under key: UInt) -> BuildTask? {
    if first?.key == key { return first?.entry.build }
    return second?.key == key ? second?.entry.build : others[key]?.build
  }

  /// Returns the entry, for the caller to release outside the lock.
  mutating func remove(key: UInt) -> Entry? {
    if first?.key == key { return first.take()?.entry }
    return second?.key == key ? second.take()?.entry : others.removeValue(forKey: key)
  }
}
