/// One hook of a service, and where it was written: on its own registration, or on one that it overrides.
package struct HookSource: Sendable {
  /// In the order that hooks from several registrations run, so that a commit comes before a plain close.
  package enum Kind: Int, Sendable { case start, run, stop, outcome, afterCommit, close }

  package let kind: Kind
  /// The registration that it was kept from, numbered as `Node.origin`; nil for the service's own.
  package fileprivate(set) var origin: Int? = nil
  /// Its place among the hooks of the registration that it was written on.
  package let position: Int
  let isolation: Isolation
  /// Where the second closure of a `.transaction` runs.
  let rollBack: Isolation?

  /// Whether it runs in the last step of a close.
  package var closes: Bool { kind.rawValue > Kind.stop.rawValue }
}

extension Modifiers {
  package mutating func addHook(_ kind: HookSource.Kind, on isolation: Isolation, rollBack: Isolation? = nil)
  {
    hooks.append(HookSource(kind: kind, position: hooks.count, isolation: isolation, rollBack: rollBack))
  }

  package var hasHooks: Bool { !hooks.isEmpty }

  package func hasHook(_ kind: HookSource.Kind) -> Bool { hooks.contains { $0.kind == kind } }

  /// Whether the scope must remember each value, to stop or close it.
  package var hasEndingHooks: Bool { hooks.contains { $0.kind != .start } }

  /// Takes over each kind of hook that it has none of, from the registration `origin` that it replaces.
  mutating func keep(_ replaced: [HookSource], of origin: Int, closingAfter others: [TypeID]) {
    var kept: [HookSource] = replaced.filter { !hasHook($0.kind) }
    guard !kept.isEmpty else { return }
    for index in kept.indices where kept[index].origin == nil { kept[index].origin = origin }
    hooks = hooks.isEmpty ? kept : (kept + hooks).sorted(byRank: \.kind.rawValue)
    for other in others where !closesAfter.contains(other) { closesAfter.append(other) }
  }

  /// The modifier that adds the first hook whose isolation passes the test.
  func firstHook(where test: (Isolation) -> Bool) -> String? {
    switch hooks.filter({ test($0.isolation) }).min(by: { $0.kind.rawValue < $1.kind.rawValue })?.kind {
    case .start: ".onStart"
    case .run: ".onRun"
    case .stop: ".onStop"
    case .outcome, .afterCommit, .close: ".onClose"
    case nil: hooks.contains { $0.rollBack.map(test) == true } ? ".transaction" : nil
    }
  }
}
