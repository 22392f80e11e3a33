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
/// What a call runs is inlined, and goes through arrays by position, so that it looks up few generic types.
struct Answers<Arguments, Output, Failure: Error, Handler> {
  typealias Reply = TenonMocks.Reply<Output, Failure, Handler>

  /// Replies to use in turn. The last repeats.
  private struct Series {
    var replies: [Reply] = []
    var used: Int = 0

    @inline(__always) mutating func take() -> Reply? {
      guard replies.count > 0 else { return nil }
      used = min(used + 1, replies.count)
      return replies[used - 1]
    }
  }

  /// Oldest first.
  private(set) var conditions: [Condition<Arguments>] = []
  /// One for each of the conditions.
  private var conditional: [Series] = []
  private var forEveryCall: Series = Series()

  /// An answer for every call replaces all others. One with a condition goes before them.
  mutating func set(_ replies: [Reply], for condition: Condition<Arguments>?) {
    guard let condition else {
      (conditions, conditional, forEveryCall) = ([], [], Series(replies: replies))
      return
    }
    if let old = position(of: condition) {
      conditions.remove(at: old)
      conditional.remove(at: old)
    }
    conditions.append(condition)
    conditional.append(Series(replies: replies))
  }

  /// Returns false if the condition has no answer for this one to follow.
  mutating func append(_ reply: Reply, for condition: Condition<Arguments>?) -> Bool {
    guard let condition else {
      forEveryCall.replies.append(reply)
      return true
    }
    guard let position = position(of: condition) else { return false }
    conditional[position].replies.append(reply)
    return true
  }

  @inline(__always) mutating func take(for condition: Condition<Arguments>?) -> Reply? {
    guard let condition, let position = position(of: condition) else { return forEveryCall.take() }
    return conditional[position].take()
  }

  @inline(__always) private func position(of condition: Condition<Arguments>) -> Int? {
    (0..<conditions.count).last { conditions[$0] === condition }
  }
}
