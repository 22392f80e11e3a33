/// A start, run, stop or close hook. It moves to its own actor, where the isolation rule has allowed its value.
struct Hook: Sendable {
  enum Kind: Sendable {
    case plain
    /// It commits if it is given no error, and otherwise rolls back.
    case commit
    /// As `commit`, and it is called again to roll back if committing throws.
    case transaction
    case afterCommit
  }

  let kind: Kind
  let call: @concurrent @Sendable (Box, (any Error)?) async throws -> Void

  /// Whether what it does depends on how the scope has ended.
  var takesOutcome: Bool { kind != .plain }

  var commits: Bool { kind == .commit || kind == .transaction }

  init<Service>(
    _ hook: @escaping @isolated(any) @Sendable (Service) async throws -> Void, kind: Kind = .plain
  ) {
    self.init(commit: hook, rollBack: hook, kind: kind)
  }

  init<Service>(
    commit: @escaping @isolated(any) @Sendable (Service) async throws -> Void,
    rollBack: @escaping @isolated(any) @Sendable (Service) async throws -> Void, kind: Kind = .transaction
  ) {
    self.kind = kind
    call = { box, outcome in
      nonisolated(unsafe) let value: Service = box.value()
      if outcome == nil { try await commit(value) } else { try await rollBack(value) }
    }
  }

  init<Service>(
    withOutcome hook: @escaping @isolated(any) @Sendable (Service, (any Error)?) async throws -> Void
  ) {
    kind = .commit
    call = { box, outcome in
      nonisolated(unsafe) let value: Service = box.value()
      try await hook(value, outcome)
    }
  }
}
