/// Which calls an answer or a check is for.
///
/// Unchecked because a matcher may hold a value that is not `Sendable`, as an answer may.
final class Condition<Arguments>: @unchecked Sendable {
  let text: () -> String
  let matches: (Arguments) -> Bool

  init(text: @escaping () -> String, matches: @escaping (Arguments) -> Bool) {
    self.text = text
    self.matches = matches
  }
}

/// Indirect, so that it is one word whatever its types are, and a call can pass it on without looking them up.
indirect enum Reply<Output, Failure: Error, Handler> {
  case value(Output)
  case error(Failure)
  case handler(Handler)
  /// A new value for each call, such as a stream.
  case fresh(() -> Output)
  /// The protocol's default implementation, or the class's own.
  case defaultImplementation
}

/// What a test told one member to answer. A nil condition stands for every call.
///
/// The usual call touches no array, and others go through them by position, so that few generic types are looked up.
struct Answers<Arguments, Output, Failure: Error, Handler> {
  typealias Reply = TenonMocks.Reply<Output, Failure, Handler>

  /// Replies to use in turn. The last repeats.
  private struct Series {
    private var replies: [Reply] = []
    /// How many have not been used. Asking the array would look up its type.
    private var unused: Int = 0
    private var latest: Reply?

    init(replies: [Reply] = []) { (self.replies, unused) = (replies, replies.count) }

    mutating func append(_ reply: Reply) {
      replies.append(reply)
      unused += 1
    }

    @inline(__always) mutating func take() -> Reply? {
      if unused > 0 { advance() }
      return latest
    }

    @inline(never) private mutating func advance() {
      latest = replies[replies.count - unused]
      unused -= 1
    }
  }

  private(set) var hasConditions: Bool = false
  /// Oldest first.
  private(set) var conditions: [Condition<Arguments>] = []
  /// One for each of the conditions.
  private var conditional: [Series] = []
  private var forEveryCall: Series = Series()

  /// An answer for every call replaces all others. One with a condition goes before them.
  mutating func set(_ replies: [Reply], for condition: Condition<Arguments>?) {
    guard let condition else {
      self = Answers()
      forEveryCall = Series(replies: replies)
      return
    }
    if let old = position(of: condition) {
      conditions.remove(at: old)
      conditional.remove(at: old)
    }
    hasConditions = true
    conditions.append(condition)
    conditional.append(Series(replies: replies))
  }

  /// Returns false if the condition has no answer for this one to follow.
  mutating func append(_ reply: Reply, for condition: Condition<Arguments>?) -> Bool {
    guard let condition else {
      forEveryCall.append(reply)
      return true
    }
    guard let position = position(of: condition) else { return false }
    conditional[position].append(reply)
    return true
  }

  @inline(__always) mutating func take(for condition: Condition<Arguments>?) -> Reply? {
    guard let condition else { return forEveryCall.take() }
    return take(meeting: condition)
  }

  @inline(never) private mutating func take(meeting condition: Condition<Arguments>) -> Reply? {
    guard let position = position(of: condition) else { return forEveryCall.take() }
    return conditional[position].take()
  }

  @inline(__always) private func position(of condition: Condition<Arguments>) -> Int? {
    (0..<conditions.count).last { conditions[$0] === condition }
  }
}
