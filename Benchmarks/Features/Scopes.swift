import Tenon

/// The current login by hand: threads read it under a lock, and logins take turns.
private actor HandSlot {
  private let hand: HandWired = HandWired()
  private let current: Guarded<Handler?> = Guarded(initialState: nil)

  @inline(never) nonisolated var root: Handler? { current.withLock { $0 } }

  @inline(never) nonisolated func replace(_ id: Int) {
    let handler: Handler = hand.handler(id)
    current.withLock { $0 = handler }
  }

  func open(_ id: Int) { replace(id) }
}

private typealias Slot = ScopeSlot<Request, Handler>
private typealias Handlers = ScopeFactory<Request, Handler>

@MainActor private func slot(_ name: String, _ twins: @escaping @MainActor (HandSlot, Slot) -> Scenario.Twins)
  -> Scenario
{
  scenario(
    name, adding: { Singleton(Slot.init) },
    { _, app in
      let (hand, slot): (HandSlot, Slot) = (HandSlot(), try app.resolve())
      hand.replace(0)
      try slot.replace(with: Request(id: 0))
      let loops: Scenario.Twins = twins(hand, slot)
      return (loops.byHand, holding(app, loops.byTenon))
    })
}

/// `withScope` around one service, whose clean-up by hand is one awaited call.
@MainActor private func hooked(_ name: String, _ line: @autoclosure @escaping @Sendable () -> Registrations)
  -> [Scenario]
{
  func byHand(_ hand: HandWired) -> Loop {
    awaits { id in
      let handler: Handler = hand.handler(id)
      consume(handler)
      await handler.finish()
    }
  }
  func app() throws -> Container { try Container(BenchmarkAssembly(), overrides: line) }
  return [
    Scenario(name) {
      let app: Container = try app()
      let byTenon: Loop = awaits { id in
        try await app.withScope(Request(id: id)) { consume(try await $0.resolve(Handler.self)) }
      }
      return (byHand(HandWired()), byTenon)
    },
    Scenario("\(name)-factory") {
      let handlers: Handlers = try app().resolve()
      return (byHand(HandWired()), awaits { try await handlers.withScope(Request(id: $0)) { consume($0) } })
    },
  ]
}

@MainActor private var openingScenarios: [Scenario] {
  [
    scenario("scope") { hand, app in
      (calls { hand.handler($0) }, calls { try app.enter(Request(id: $0)).resolve(Handler.self) })
    },
    scenario("scope-factory") { hand, app in
      let handlers: Handlers = try app.resolve()
      return (calls { hand.handler($0) }, calls { try handlers(Request(id: $0)).root })
    },
    scenario("scope-closed") { hand, app in
      let handlers: Handlers = try app.resolve()
      let byTenon: Loop = awaits { id in
        let scope: OpenScope<Handler> = try await handlers(Request(id: id))
        try await scope.close()
      }
      return (calls { hand.handler($0) }, byTenon)
    },
    scenario(
      "scope-30-services",
      adding: { Scope(Request.self) { for _ in 0..<30 { Scoped(Handler.init).inCollection() } } },
      { hand, app in
        (
          calls { id in (0..<30).map { _ in hand.handler(id) } },
          calls { try app.enter(Request(id: $0)).resolve([Handler].self) }
        )
      }),
    scenario(
      "scope-1-of-300-services",
      adding: { Scope(Request.self) { for _ in 1..<300 { Scoped(Handler.init).inCollection() } } },
      { hand, app in
        (calls { hand.handler($0) }, calls { try app.enter(Request(id: $0)).resolve(Handler.self) })
      }),
    Scenario("scope-observed") {
      let (hand, app): (HandWired, Container) = (
        HandWired(), try Container(BenchmarkAssembly(), observer: TimingObserver())
      )
      return (
        calls { id in ContinuousClock().measure { consume(hand.handler(id)) } },
        calls { try app.enter(Request(id: $0)).resolve(Handler.self) }
      )
    },
    scenario("with-scope") { hand, app in
      let byTenon: Loop = awaits { id in
        try await app.withScope(Request(id: id)) { consume(try await $0.resolve(Handler.self)) }
      }
      return (awaits { hand.handler($0) }, byTenon)
    },
    Scenario("child") {
      let app: Container = try Container {
        Singleton(Settings.init)
        Singleton(Client.init)
      }
      let byTenon: Loop = calls { id in
        try app.child {
          Instance(Request(id: id))
          Scoped(Handler.init)
        }.resolve(Handler.self)
      }
      let hand: HandWired = HandWired()
      return (calls { hand.handler($0) }, byTenon)
    },
    slot("slot-root") { hand, slot in (calls { _ in hand.root }, calls { _ in slot.root }) },
    slot("slot-seed") { hand, slot in (calls { _ in hand.root?.request }, calls { _ in slot.seed }) },
    slot("slot-replace") { hand, slot in
      (calls { hand.replace($0) }, calls { try slot.replace(with: Request(id: $0)) })
    },
    slot("slot-open") { hand, slot in
      (awaits { await hand.open($0) }, awaits { try await slot.open(Request(id: $0)) })
    },
  ]
}

@MainActor var scopeScenarios: [Scenario] {
  openingScenarios
    + hooked("with-scope-hook", Registrations { Scoped(Handler.init).onClose { await $0.finish() } })
    + hooked(
      "with-scope-transaction",
      Registrations {
        Scoped(Handler.init).transaction {
          await $0.finish()
        } rollBack: {
          await $0.finish()
        }
      })
    + hooked(
      "with-scope-after-commit", Registrations { Scoped(Handler.init).afterCommit { await $0.finish() } })
}
