/// The asynchronous builds of one scope. The scope's lock guards it.
struct RunningBuilds {
  /// A request's scope seldom has two at once, so one is kept without hashing.
  private var first: (key: UInt, build: BuildTask)? = nil
  private var others: [UInt: BuildTask] = [:]

  var isEmpty: Bool { first == nil && others.isEmpty }

  var all: [BuildTask] { isEmpty ? [] : (first.map { [$0.build] } ?? []) + others.values }

  /// Returns the build that is running under this key, counting a further caller, or else lists the candidate.
  mutating func joinOrAdd(_ candidate: BuildTask, key: UInt) -> BuildTask {
    if let running = first?.key == key ? first?.build : others[key] {
      running.addCaller()
      return running
    }
    if first == nil { first = (key, candidate) } else { others[key] = candidate }
    return candidate
  }

  mutating func remove(key: UInt) {
    if first?.key == key { first = nil } else { others[key] = nil }
  }
}
