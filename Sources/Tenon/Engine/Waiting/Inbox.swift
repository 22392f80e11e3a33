import TenonGraph

/// Where one waiting task, or thread, is told how its wait has ended. Only the first news counts.
final class Inbox: Sendable {
  enum News: Sendable {
    /// All that it was waiting for has ended, the last like this.
    case finished(Activity.Ending)
    /// Its wait was part of a loop through these services, and has been given up to break that.
    case loop([Node])
    case deadlinePassed
    case cancelled
  }

  private enum Reader {
    case task(Resumption)
    case thread(ThreadSignal)

    func wake() {
      switch self {
      case .task(let task): task.resume()
      case .thread(let signal): signal.signal()
      }
    }
  }

  private struct State {
    /// How many activities have yet to finish; zero once the wait is over.
    var remaining: Int
    var news: News? = nil
    var reader: Reader? = nil
  }

  private let state: Locked<State>

  init(expecting count: Int = 1) { state = Locked(State(remaining: count)) }

  var isWaiting: Bool { state.withLock { $0.remaining > 0 } }

  func post(_ news: News) { store(news)?.wake() }

  /// Lets go of the news before anyone wakes, so that a value in it lives no longer than its readers hold it.
  static func post(_ news: consuming News, to inboxes: [Inbox]) {
    let readers: [Reader] = inboxes.compactMap { $0.store(news) }
    _ = consume news
    for reader in readers { reader.wake() }
  }

  /// Waits even if the task is cancelled.
  nonisolated(nonsending) func suspend() async {
    await Resumption.suspend { task in if !keep(.task(task)) { task.resume() } }
  }

  func block() {
    let signal: ThreadSignal = ThreadSignal()
    if keep(.thread(signal)) { signal.wait() }
  }

  /// Call it once, when the wait is over.
  func take() -> News { state.withLock { $0.news.take() } ?? .finished(.success(nil)) }

  private func store(_ news: News) -> Reader? {
    state.withLock { state in
      guard state.remaining > 0 else { return nil }
      if case .finished = news { state.remaining -= 1 } else { state.remaining = 0 }
      guard state.remaining == 0 else { return nil }
      state.news = news
      return state.reader.take()
    }
  }

  /// Returns false if the wait is over already.
  private func keep(_ reader: Reader) -> Bool {
    state.withLock { state in
      if state.remaining > 0 { state.reader = reader }
      return state.remaining > 0
    }
  }
}
