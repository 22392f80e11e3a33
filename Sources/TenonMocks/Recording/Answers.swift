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

/// Replies to use in turn, of which the last repeats. Its ledger's lock guards what changes.
final class Series<Arguments, Output, Failure: Error, Handler> {
  typealias Reply = TenonMocks.Reply<Output, Failure, Handler>

  /// Nil if it is for every call.
  let condition: Condition<Arguments>?
  private var replies: [Reply]
  /// How many have not been used. Asking the array would look up its type.
  @exclusivity(unchecked) private var unused: Int
  @exclusivity(unchecked) private var latest: Reply?

  init(_ replies: [Reply], for condition: Condition<Arguments>?) {
    (self.replies, unused, self.condition) = (replies, replies.count, condition)
  }

  /// What the next call would get.
  var next: Reply? { @inline(never) get { unused > 0 ? replies[replies.count - unused] : latest } }

  func append(_ reply: Reply) {
    replies.append(reply)
    unused += 1
  }

  @inline(__always) func take() -> Reply? {
    if unused > 0 { (latest, unused) = (next, unused - 1) }
    return latest
  }
}

/// What a test told one member to answer. A nil condition stands for every call.
struct Answers<Arguments, Output, Failure: Error, Handler> {
  typealias Series = TenonMocks.Series<Arguments, Output, Failure, Handler>
  typealias Reply = Series.Reply

  /// Each is a `Series`; oldest first. An array of that type would have it looked up at each call.
  private var erased: [AnyObject] = []

  var conditions: [Condition<Arguments>] { all.compactMap(\.condition) }

  private var all: [Series] { erased.map { unsafeDowncast($0, to: Series.self) } }

  /// An answer for every call replaces all others. One with a condition goes before them.
  mutating func set(_ replies: [Reply], for condition: Condition<Arguments>?) {
    erased = condition == nil ? [] : all.filter { $0.condition !== condition }
    erased.append(Series(replies, for: condition))
  }

  /// Returns false if the condition has no answer for this one to follow.
  mutating func append(_ reply: Reply, for condition: Condition<Arguments>?) -> Bool {
    if let series = all.last(where: { $0.condition === condition }) {
      series.append(reply)
    } else if condition == nil {
      erased.insert(Series([reply], for: nil), at: 0)
    } else {
      return false
    }
    return true
  }

  /// The newest series that is for a call. It runs the user's conditions.
  @inline(__always) func series(for arguments: Arguments) -> Series? {
    for member in erased.reversed() {
      let series: Series = unsafeDowncast(member, to: Series.self)
      if series.condition?.matches(arguments) != false { return series }
    }
    return nil
  }
}
