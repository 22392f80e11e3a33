/// What the members of one mock share.
///
/// `lock` guards every variable.
final class MockState: @unchecked Sendable {
  /// What becomes of a call that has no answer.
  struct Policy {
    var isRelaxed: Bool = false
    var runsDefaults: Bool = false
  }

  private struct WeakLedger {
    weak var ledger: (any AnyLedger)?
  }

  let name: String
  let origin: Origin
  let placeholders: PlaceholderTable
  let isObservable: Bool
  private let lock: Lock = Lock()
  private var storedPolicy: Policy = Policy()
  /// Weak, because each of them holds this.
  private var members: [WeakLedger] = []
  private var willChange: (() -> Void)?

  init(
    name: String, origin: Origin, placeholders: PlaceholderTable = PlaceholderTable(),
    isObservable: Bool = false
  ) {
    self.name = name
    self.origin = origin
    self.placeholders = placeholders
    self.isObservable = isObservable
  }

  var policy: Policy { lock { storedPolicy } }
  var ledgers: [any AnyLedger] { lock { members }.compactMap(\.ledger) }

  /// The calls of all members, oldest first.
  var calls: [ListedCall] { ledgers.flatMap(\.listedCalls).sorted { $0.time < $1.time } }

  func changePolicy(_ change: (inout Policy) -> Void) {
    lock { change(&storedPolicy) }
  }

  func add(_ ledger: any AnyLedger) {
    lock { members.append(WeakLedger(ledger: ledger)) }
  }

  /// Sets what runs before any answer changes.
  func onChange(_ action: @escaping () -> Void) {
    lock { willChange = action }
  }

  func announceChange() {
    lock { willChange }?()
  }

  /// The lines of a failure that say what the mock was asked.
  var history: String {
    let calls: [ListedCall] = calls
    return calls.isEmpty ? "\n\(name) has had no calls." : CallText.section("Calls:", calls.map(\.text))
  }
}
