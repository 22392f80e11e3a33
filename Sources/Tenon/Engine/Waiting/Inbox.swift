/// Where one waiting task, or thread, is told what has happened.
final class Inbox: Sendable {
  enum News: Sendable {
    /// What it was waiting for has ended. `tag` is the waiter's own number for it.
    case finished(tag: Int, failure: (any Error)?)
    /// Its wait was part of a loop, and has been given up to break that.
    case excused
    case deadlinePassed
    case cancelled
  }

  private enum Reader {
    case task(Resumption<News>)
    case thread(ThreadSignal)
  }

  private struct State {
    var unread: ArraySlice<News> = []
    var reader: Reader? = nil
    var isInterrupted: Bool = false
    var isAbandoned: Bool = false
  }

  private let state: Locked<State> = Locked(State())

  /// Its reader is still held up by what it is waiting for.
  var isHeldUp: Bool { state.withLock { !$0.isInterrupted && !$0.isAbandoned } }

  /// Nobody will read it again.
  var isAbandoned: Bool { state.withLock { $0.isAbandoned } }

  func post(_ news: News) {
    let reader: Reader? = state.withLock { state in
      if case .finished = news {} else { state.isInterrupted = true }
      if case .task = state.reader {} else { state.unread.append(news) }
      return state.reader.take()
    }
    switch reader {
    case .task(let task): task.resume(with: news)
    case .thread(let signal): signal.signal()
    case nil: break
    }
  }

  func abandon() { state.withLock { $0.isAbandoned = true } }

  func nextIfAny() -> News? { state.withLock { $0.unread.popFirst() } }

  /// Waits even if the task is cancelled.
  @inline(__always) nonisolated(nonsending) func next() async -> News {
    await Resumption.suspend { task in
      if let news = take(else: .task(task)) { task.resume(with: news) }
    }
  }

  func nextByBlocking() -> News {
    while true {
      let signal: ThreadSignal = ThreadSignal()
      if let news = take(else: .thread(signal)) { return news }
      signal.wait()
    }
  }

  private func take(else reader: Reader) -> News? {
    state.withLock { state in
      if state.unread.isEmpty { state.reader = reader }
      return state.unread.popFirst()
    }
  }
}
