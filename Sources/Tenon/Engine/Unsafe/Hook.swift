/// A start, run, stop or close hook. It moves to its own actor.
struct Hook: Sendable {
  let takesOutcome: Bool
  let call: @concurrent @Sendable (Box, (any Error)?) async throws -> Void

  init<Service>(_ hook: @escaping @isolated(any) @Sendable (Service) async throws -> Void) {
    takesOutcome = false
    call = { box, _ in
      nonisolated(unsafe) let value: Service = box.value()
      try await hook(value)
    }
  }

  init<Service>(
    withOutcome hook: @escaping @isolated(any) @Sendable (Service, (any Error)?) async throws -> Void
  ) {
    takesOutcome = true
    call = { box, outcome in
      nonisolated(unsafe) let value: Service = box.value()
      try await hook(value, outcome)
    }
  }
}
