import Synchronization

/// Orders the calls of all mocks. It starts at 1.
private let ticks: Atomic<UInt64> = Atomic(0)

private func tick() -> UInt64 {
  ticks.add(1, ordering: .sequentiallyConsistent).newValue
}

/// The calls and replies of one member.
///
/// `lock` guards every variable. No user code runs under it: conditions are tried on a copy, and
/// replaced values are released after it, since a `deinit` may call the mock.
final class Ledger<Arguments, Reply>: @unchecked Sendable {
  private struct Entries {
    var calls: [Arguments] = []
    var times: [UInt64] = []
    var rules: [(matches: (Arguments) -> Bool, reply: Reply)] = []
    var replies: [Reply] = []
    var repliesUsed: Int = 0
  }

  let name: String
  let accessor: String
  let origin: Origin
  private let lock: Lock = Lock()
  private var entries: Entries = Entries()
  private var fallback: Reply?
  private var watchers: [UInt64: AsyncStream<Void>.Continuation] = [:]

  init(name: String, accessor: String, origin: Origin) {
    self.name = name
    self.accessor = accessor
    self.origin = origin
  }

  var calls: [Arguments] { lock { entries.calls } }
  var callCount: Int { lock { entries.calls.count } }
  var callTimes: [UInt64] { lock { entries.times } }

  func call(at index: Int) -> Arguments? {
    lock { index < entries.calls.count ? .some(entries.calls[index]) : nil }
  }

  /// Records a call and picks its reply. Watchers hear of it last, so one that wakes and stubs the
  /// member afresh changes only later calls.
  func record(_ arguments: Arguments) -> Reply? {
    let matched: Reply? = lock { entries.rules }.last { $0.matches(arguments) }?.reply
    let (reply, listeners) = lock {
      entries.calls.append(arguments)
      entries.times.append(tick())
      return (matched ?? takeReply() ?? fallback, Array(watchers.values))
    }
    for listener in listeners { listener.yield() }
    return reply
  }

  private func takeReply() -> Reply? {
    guard entries.repliesUsed < entries.replies.count else { return entries.replies.last }
    entries.repliesUsed += 1
    return entries.replies[entries.repliesUsed - 1]
  }

  func replaceReplies(with replies: [Reply]) {
    let old: [Reply] = lock {
      defer { (entries.replies, entries.repliesUsed) = (replies, 0) }
      return entries.replies
    }
    withExtendedLifetime(old) {}
  }

  func setFallback(_ reply: Reply) {
    lock { fallback = reply }
  }

  func append(_ reply: Reply) {
    lock { entries.replies.append(reply) }
  }

  func add(_ reply: Reply, when matches: @escaping (Arguments) -> Bool) {
    lock { entries.rules.append((matches, reply)) }
  }

  func reset() {
    let old: Entries = lock {
      defer { entries = Entries() }
      return entries
    }
    withExtendedLifetime(old) {}
  }

  func addWatcher(_ watcher: AsyncStream<Void>.Continuation) -> UInt64 {
    let token: UInt64 = tick()
    lock { watchers[token] = watcher }
    return token
  }

  func removeWatcher(_ token: UInt64) {
    _ = lock { watchers.removeValue(forKey: token) }
  }
}
