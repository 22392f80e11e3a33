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

  @Test func keepTheContainer() async {
    await expectFix(
      .closed, "keep the container for as long as its services are in use",
      running: { way in
        var app: Container? = try Container {
          Singleton(Engine.init)
          Singleton(Needs<Lazy<Engine>>.init)
        }
        let handle = try await app?.resolve(Needs<Lazy<Engine>>.self).value
        if way == 0 { app = nil }
        _ = try await handle?.get()
        try await app?.close()
      })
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
      .closed, "keep its container and call close() or close(after:), or open it with withScope", ways: 3,
      running: { way in
        let outcome = Shared<(any Error)?>(nil)
        let user = try server(outcome: outcome).enter(ada)
        if way == 3 {
          try await user.withScope(Account(id: 1)) { _ in }
        } else {
          let account = try user.enter(Account(id: 1))
          try await account.start()
          if way == 1 { try await account.close() }
          if way == 2 { try await account.close(after: nil) }
        }
        try await user.close()
        if let error = outcome.value { throw error }
      })
    await expectFix(
      .closed, "close each scope that you open, and shut down with close(draining:)",
      running: { way in
        let app = try server()
        try await app.withScope(ada) { user in
          let account = try user.enter(Account(id: 1))
          try await account.start()
          if way == 1 { try await account.close() }
        }
        try await app.close(draining: .seconds(60))
      })
  }

  @Test func drainBeforeClosingTheParent() async {
    await expectFix(
      .closed, "let open scopes finish before closing their parent, as close(draining:) does",
      running: { way in
        let (began, mayEnd) = (Latch(), Latch())
        let app = try Container {
          Singleton(Wheel.init).eager().onStop { _ in if way == 1 { mayEnd.signal() } }
          Scope(User.self) { Scoped(Engine.init).eager().onClose { _, _ in } }
        }
        try await app.start()
        let request = Task { try await app.withScope(ada) { _ in (began.signal(), await mayEnd.wait()).1 } }
        await began.wait()
        try await way == 1 ? app.close(draining: .seconds(60)) : app.close()
        mayEnd.signal()
        try await request.value
      })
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
    await expectFix(
      .noContainer, "create it inside withCurrent, call installAsDefault() first, or assign the property",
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
