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

enum Reply<Output, Failure: Error, Handler> {
  case value(Output)
  case error(Failure)
  case handler(Handler)
  /// A new value for each call, such as a stream.
  case fresh(() -> Output)
  /// The protocol's default implementation, or the class's own.
  case defaultImplementation
}

/// What a test told one member to answer. A nil condition stands for every call.
struct Answers<Arguments, Reply> {
  /// Replies to use in turn. The last repeats.
  private struct Series {
    var replies: [Reply] = []
    var used: Int = 0

    mutating func take() -> Reply? {
      guard used < replies.count else { return replies.last }
      used += 1
      return replies[used - 1]
    }
  }

  /// Oldest first.
  private(set) var conditions: [Condition<Arguments>] = []
  private var series: [ObjectIdentifier?: Series] = [:]

  /// An answer for every call replaces all others. One with a condition goes before them.
  mutating func set(_ replies: [Reply], for condition: Condition<Arguments>?) {
    if let condition {
      conditions = conditions.filter { $0 !== condition } + [condition]
    } else {
      self = Answers()
    }
    series[condition.map(ObjectIdentifier.init)] = Series(replies: replies)
  }

  /// Returns false if the condition has no answer for this one to follow.
  mutating func append(_ reply: Reply, for condition: Condition<Arguments>?) -> Bool {
    let key: ObjectIdentifier? = condition.map(ObjectIdentifier.init)
    guard key == nil || series[key] != nil else { return false }
    series[key, default: Series()].replies.append(reply)
    return true
  }

  mutating func take(for condition: Condition<Arguments>?) -> Reply? {
    series[condition.map(ObjectIdentifier.init)]?.take() ?? series[nil]?.take()
  }
}
