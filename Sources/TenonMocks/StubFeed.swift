#if canImport(Combine)
  import Combine
#endif

/// The test's end of a member that returns an async stream.
///
/// ```swift
/// let events = player.mock.events.feed()
/// let model = NowPlaying(player: player)
/// events.send(.started)
/// events.finish()
/// ```
///
/// Each call of the member gets a stream of its own, with everything that was sent, from the first value on.
/// So it does not matter whether the code under test has begun to listen.
public final class StubFeed<Element, Failure: Error>: @unchecked Sendable {
  private enum Event {
    case value(Element)
    case end(Failure?)
  }

  /// Guards the variables. It is held while streams are fed, so that all get one order.
  private let lock: Lock = Lock()
  private var values: [Element] = []
  private var outcome: Failure?? = .none
  private var listeners: [(Event) -> Void] = []

  fileprivate init() {}

  /// Sends a value to every stream. It does nothing once the feed has finished.
  public func send(_ value: Element) {
    lock {
      guard outcome == nil else { return }
      values.append(value)
      for listener in listeners { listener(.value(value)) }
    }
  }

  /// Ends every stream, with an error if one is given.
  public func finish(throwing error: Failure? = nil) {
    lock {
      guard outcome == nil else { return }
      outcome = .some(error)
      for listener in listeners { listener(.end(error)) }
      listeners = []
    }
  }

  fileprivate func listen(yield: @escaping (sending Element) -> Void, finish: @escaping (Failure?) -> Void) {
    func hear(_ event: Event) {
      switch event {
      case .value(let value):
        // Every stream gets the one value, as every call gets a stub's one answer.
        nonisolated(unsafe) let value: Element = value
        yield(value)
      case .end(let error): finish(error)
      }
    }
    lock {
      for value in values { hear(.value(value)) }
      if let outcome { hear(.end(outcome)) } else { listeners.append(hear) }
    }
  }
}

extension Stub {
  /// Answers each call with a stream that the test feeds. See ``StubFeed``.
  public func feed<Element>() -> StubFeed<Element, Never> where Output == AsyncStream<Element> {
    let feed: StubFeed<Element, Never> = StubFeed()
    makes {
      AsyncStream { stream in feed.listen(yield: { stream.yield($0) }, finish: { _ in stream.finish() }) }
    }
    return feed
  }

  /// Answers each call with a throwing stream that the test feeds. See ``StubFeed``.
  public func feed<Element>() -> StubFeed<Element, any Error>
  where Output == AsyncThrowingStream<Element, any Error> {
    let feed: StubFeed<Element, any Error> = StubFeed()
    makes {
      AsyncThrowingStream { stream in
        feed.listen(yield: { stream.yield($0) }, finish: { stream.finish(throwing: $0) })
      }
    }
    return feed
  }

  #if canImport(Combine)
    /// Answers each call with one publisher, and returns the subject that feeds it.
    ///
    /// ```swift
    /// let rates = player.mock.ratePublisher.feed()
    /// let model = NowPlaying(player: player)
    /// rates.send(1.5)
    /// ```
    public func feed<Element, Problem>() -> PassthroughSubject<Element, Problem>
    where Output == AnyPublisher<Element, Problem> {
      let subject: PassthroughSubject<Element, Problem> = PassthroughSubject()
      returns(AnyPublisher(subject))
      return subject
    }
  #endif
}
