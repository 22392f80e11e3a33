/// One call of any member, for the lists that span a mock.
struct ListedCall {
  let time: UInt64
  let isVerified: Bool
  /// Made only when it is shown, since it runs the arguments' `description`.
  let text: () -> String
}

/// A ledger, whatever its member's signature.
protocol AnyLedger: AnyObject, Sendable {
  var listedCalls: [ListedCall] { get }
  func clearCalls()
  func reset()
}

/// The calls and answers of one member.
///
/// `lock` guards every variable. No user code runs under it: conditions are tried on a copy, and
/// replaced values are released after it, since a `deinit` may call the mock.
final class Ledger<Arguments, Output, Failure: Error, Handler>: AnyLedger, @unchecked Sendable {
  typealias Answers = TenonMocks.Answers<Arguments, Output, Failure, Handler>
  typealias Reply = Answers.Reply

  struct Call {
    let arguments: Arguments
    let time: UInt64
  }

  let member: MockMember
  private let signal: ChangeSignal?
  private let lock: Lock = Lock()
  // Calls are two arrays, since an array of `Call` would have that type looked up at each one.
  @exclusivity(unchecked) private var arguments: [Arguments] = []
  @exclusivity(unchecked) private var times: [UInt64] = []
  private var verifiedTimes: Set<UInt64> = []
  @exclusivity(unchecked) private var answers: Answers = Answers()
  @exclusivity(unchecked) private var fallback: Reply?
  @exclusivity(unchecked) private var watchers: [UInt64: AsyncStream<Void>.Continuation] = [:]

  init(of member: MockMember) {
    self.member = member
    signal = member.mock.isObservable ? ChangeSignal() : nil
  }

  var text: CallText { member.text }
  var mock: MockState { member.mock }
  private var recorded: [Call] { zip(arguments, times).map(Call.init) }

  // MARK: Calls

  var callCount: Int { lock { times.count } }

  func calls(matching condition: Condition<Arguments>?) -> [Call] {
    let all: [Call] = lock { recorded }
    return condition.map { condition in all.filter { condition.matches($0.arguments) } } ?? all
  }

  var listedCalls: [ListedCall] {
    let (all, verified) = lock { (recorded, verifiedTimes) }
    return all.map { [text] call in
      ListedCall(time: call.time, isVerified: verified.contains(call.time)) {
        text.call(with: call.arguments)
      }
    }
  }

  func markVerified(_ calls: [Call]) {
    lock { verifiedTimes.formUnion(calls.map(\.time)) }
  }

  /// Records a call and picks its reply. Watchers hear of it last, so one that wakes and stubs the
  /// member afresh changes only later calls.
  func record(_ arguments: Arguments) -> (reply: Reply?, time: UInt64) {
    signal?.read()
    let series: Answers.Series? = lock { answers }.series(for: arguments)
    guard !OffTheRecord.isOn else { return (lock { series?.next ?? fallback }, 0) }
    let (reply, time, listeners) = lock {
      let time: UInt64 = CallClock.tick()
      self.arguments.append(arguments)
      times.append(time)
      if let reply = series?.take() { return (Optional(reply), time, watchers) }
      return (fallback, time, watchers)
    }
    if !listeners.isEmpty { for listener in listeners.values { listener.yield() } }
    return (reply, time)
  }

  func clearCalls() {
    let old: [Arguments] = lock {
      defer { (arguments, times, verifiedTimes) = ([], [], []) }
      return arguments
    }
    withExtendedLifetime(old) {}
  }

  func addWatcher(_ watcher: AsyncStream<Void>.Continuation) -> UInt64 {
    let token: UInt64 = CallClock.tick()
    lock { watchers[token] = watcher }
    return token
  }

  func removeWatcher(_ token: UInt64) {
    _ = lock { watchers.removeValue(forKey: token) }
  }

  // MARK: Answers

  var conditions: [Condition<Arguments>] { lock { answers.conditions } }

  /// Changes the answers, and tells whoever observes the mock.
  func changeAnswers(_ change: (inout Answers) -> Void) {
    func apply() {
      let old: Answers = lock {
        let old: Answers = answers
        change(&answers)
        return old
      }
      withExtendedLifetime(old) {}
    }
    mock.announceChange()
    if let signal { signal.write(apply) } else { apply() }
  }

  /// Sets the reply for calls that have no answer. It outlasts `reset()`.
  func setFallback(_ reply: Reply) {
    lock { fallback = reply }
  }

  func reset() {
    clearCalls()
    member.forgetPlaceholders()
    changeAnswers { $0 = Answers() }
  }
}

/// Orders the calls of all mocks. It starts at 1.
private enum CallClock {
  private static let lock: Lock = Lock()
  /// Guarded by `lock`.
  nonisolated(unsafe) private static var time: UInt64 = 0

  static func tick() -> UInt64 {
    lock {
      time += 1
      return time
    }
  }
}
