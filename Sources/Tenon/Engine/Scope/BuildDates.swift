/// Says how old a scope's values are, in a way that the speed of builds that run side by side cannot change.
///
/// Times are those of the family's clock. A *batch* is one piece of asynchronous work, named by the time at which it began.
struct BuildDates {
  struct Date: Sendable {
    /// When the value was finished. Builds that overlapped, and finished one after the other, share a time.
    let time: Int
    let batch: Int?
    /// How often the ages had been settled by then.
    let round: Int
  }

  private struct Group: Hashable {
    let batch: Int
    let round: Int
  }

  /// How many builds, and groups of builds, are under way that others could finish before or after.
  private var overlapCount: Int = 0
  /// The time of the newest values, if a batch that began before it may share it.
  private var sharedTime: Int? = nil
  private var round: Int = 0

  /// The date of a value that has just been finished.
  mutating func now(batch: Int?, clock: AtomicWord) -> Date {
    // With no overlap here, the batch is an inner scope's, and this one is not told of its hidden dependencies.
    guard let batch, overlapCount > 0 else {
      sharedTime = nil
      return Date(time: clock.next(), batch: nil, round: round)
    }
    let time: Int = sharedTime.flatMap { $0 > batch ? $0 : nil } ?? clock.next()
    sharedTime = time
    return Date(time: time, batch: batch, round: round)
  }

  /// The scope's storage shows the overlap too, for requests to see without the lock.
  mutating func beginOverlap(in storage: ScopeStorage) {
    if overlapCount == 0 { settle() }
    overlapCount += 1
    storage.overlapFlag.store(1)
  }

  mutating func endOverlap(in storage: ScopeStorage) {
    overlapCount -= 1
    if overlapCount == 0 { storage.overlapFlag.store(0) }
  }

  /// Makes what exists older than what is still being built, even by the same batch.
  mutating func settle() { (sharedTime, round) = (nil, round + 1) }

  /// An age for each date; the greatest is the newest. A batch's values are all as new as the last of their round.
  static func ages(of dates: [Date]) -> [Int] {
    // In a request's scope, each round seldom has more than one time.
    if zip(dates, dates.dropFirst()).allSatisfy({ $0.time == $1.time || $0.round < $1.round }) {
      return dates.map(\.time)
    }
    var latest: [Group: Int] = [:]
    for date in dates {
      guard let batch = date.batch else { continue }
      let group: Group = Group(batch: batch, round: date.round)
      latest[group] = max(latest[group] ?? date.time, date.time)
    }
    return dates.map { date in
      date.batch.flatMap { latest[Group(batch: $0, round: date.round)] } ?? date.time
    }
  }
}
