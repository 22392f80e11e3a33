/// The asynchronous builds of one scope. The scope's lock guards it.
struct RunningBuilds {
  private var builds: [UInt: BuildTask] = [:]

  var isEmpty: Bool { builds.isEmpty }

  var all: [BuildTask] { builds.isEmpty ? [] : Array(builds.values) }

  /// Returns the build that is running under this key, counting a further caller, or else lists the candidate.
  mutating func joinOrAdd(_ candidate: BuildTask, key: UInt) -> BuildTask {
    guard let running = builds[key] else {
      builds[key] = candidate
      return candidate
    }
    running.addCaller()
    return running
  }

  mutating func remove(key: UInt) { builds[key] = nil }
}
