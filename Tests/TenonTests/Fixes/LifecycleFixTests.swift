import Tenon
import Testing

/// `closed`, `timeout` and `no-container`.
@Suite(.timeLimit(.minutes(5))) struct LifecycleFixTests {
  let ada = User(name: "ada")

  /// A transaction, two scopes down. Its hook adds what it is told to `outcome`.
  func server(outcome: Shared<(any Error)?> = Shared(nil)) throws -> Container {
    try Container {
      Scope(User.self) {
        Scope(Account.self) {
          Scoped(Engine.init).eager().onClose { _, error in outcome.update { $0 = error } }
        }
      }
    }
  }

  @Test(arguments: ["container", "scope"]) func finishBeforeClosingOrOpenAnother(kind: String) async {
    await expectFix(
      .closed, "finish this work before close(), or open a new \(kind)", ways: 2,
      running: { way in
        func open() throws -> Container {
          try kind == "scope" ? server().enter(ada) : Container(Instance(ada))
        }
        let first = try open()
        if way != 1 { try await first.close() }
        _ = try await (way == 2 ? open() : first).resolve(User.self)
      })
  }

  @Test func closeAScopeInsteadOfDroppingIt() async {
    await expectFix(
      .closed, "keep its container and call close(after:), or open it with withScope", ways: 2,
      running: { way in
        try await server().withScope(ada) { user in
          guard way != 2 else { return try await user.withScope(Account(id: 1)) { _ in } }
          let account = try user.enter(Account(id: 1))
          try await account.start()
          if way == 1 { try await account.close(after: nil) }
        }
      })
  }

  @Test func sayHowTheWorkHasEnded() async {
    await expectFix(
      .closed, "call close(after: nil) when the work has succeeded, and close(after: error) when it has not",
      ways: 2,
      running: { way in
        let account = try server().enter(ada).enter(Account(id: 1))
        try await account.start()
        if way == 0 {
          try await account.close()
        } else {
          try await account.close(after: way == 1 ? nil : Failure())
        }
      })
  }

  @Test(arguments: [false, true]) func giveWorkTimeToFinish(isTheBodyTold: Bool) async {
    await expectFix(
      isTheBodyTold ? .closed : .timeout,
      isTheBodyTold
        ? "let the work finish before closing, or give close(draining:) a longer grace"
        : "raise the grace with draining:, or end that work before closing", ways: 2,
      running: { way in
        let (began, mayEnd, app) = (Latch(), Latch(), try server())
        let request = Task {
          try await app.withScope(ada) { _ in
            began.signal()
            if way == 0 { try await untilCancelled() } else { await mayEnd.wait() }
          }
        }
        await began.wait()
        mayEnd.signal()
        if way == 2 { try await request.value }
        let closing = Task { try await app.close(draining: way == 1 ? .seconds(600) : .zero) }
        try await isTheBodyTold ? request.value : closing.value
      })
  }

  @Test func openASlotWhoseScopeHasHooks() async {
    await expectFix(.needsAwait, "call 'try await open(seed)' instead") { _ in
      Singleton(ScopeSlot<User, Session>.init)
      Scope(User.self) { Scoped(Session.init).onClose { _ in } }
    } then: { app, way in
      let slot = try await app.resolve(ScopeSlot<User, Session>.self)
      if way == 0 { try slot.replace(with: ada) } else { try await slot.open(ada) }
    }
  }

  @Test func giveStartingMoreTimeOrLessWork() async {
    await expectFix(
      .timeout, "raise the limit, or move the slow work out of start-up", ways: 2,
      running: { way in
        let engine = Singleton(Engine.init)
        let app = try Container {
          // The work takes longer than the short limit, and less than the long one.
          way == 2
            ? engine.onRun { _ in try await untilCancelled() }
            : engine.onStart { _ in if way == 0 { try await untilCancelled() } }
        }
        try await app.start(within: way == 0 ? .milliseconds(1) : .seconds(60))
        try await app.close()
      })
  }

  @Test func giveClosingMoreTimeOrWaitAgain() async {
    await expectFix(
      .timeout, "raise the limit, or call close() again to wait for the rest", ways: 2,
      running: { way in
        let mayEnd = Latch()
        defer { mayEnd.signal() }
        let app = try Container { Singleton(Engine.init).eager().onClose { _ in await mayEnd.wait() } }
        try await app.start()
        if way == 0 { try await app.close(within: .milliseconds(1)) }
        if way == 2 {
          #expect(await codes(awaiting: { try await app.close(within: .milliseconds(1)) }) == [.timeout])
        }
        mayEnd.signal()
        try await app.close(within: way == 1 ? .seconds(60) : nil)
      })
  }

  /// `installAsDefault()` would reach every other test of the process, so `InjectedTests` tries it apart.
  @Test func giveAnInjectedPropertyAContainerOrAValue() async {
    struct Owner { @Injected var engine: Engine }
    ruleOutTheDefaultContainer()
    await expectFix(
      .noContainer, "create it inside withCurrent, give the app a default container, or assign the property",
      ways: 2
    ) { _ in
      Singleton(Engine.init)
    } then: { app, way in
      let owner = way == 1 ? now { app.withCurrent { Owner() } } : Owner()
      if way == 2 { owner.engine = Engine() }
      _ = try await owner.$engine.get()
    }
  }
}
