import Testing

@testable import Tenon

/// What goes wrong behind a commit, or behind another error, reaches the observer and changes nothing else.
@Suite(.timeLimit(.minutes(5))) struct LateErrorTests {
  let log = Log()
  let began = Latch()
  let release = Latch()

  @Test(.disabled(if: isShortRun)) func aRunThatIgnoresItsCancellationDoesNotFailAStoredWrite() async throws {
    let observer = EventWatcher { if $0.kind == .failure { (log.add("timeout"), release.signal()).1 } }
    let root = try Container(observer: observer) {
      Scope(User.self) {
        Scoped(Engine.init).onRun { _ in (began.signal(), await release.wait()).1 }
        Scoped(Car.init).onClose { log.add($1 == nil ? "commit" : "rollback") }
      }
    }
    try await root.withScope(User(name: "a")) { scope in
      _ = try await scope.resolve(Car.self)
      await began.wait()
    }
    #expect(log.entries == ["commit", "timeout"])
  }

  @Test func aTimeoutBehindAFailedRunIsReported() async throws {
    let root = try Container(observer: noting(in: log)) {
      Scope(User.self) {
        Scoped(Engine.init).eager().onRun { _ in
          await began.wait()
          throw Failure()
        }
        Scoped(Car.init).eager().onStop { _ in try await untilCancelled() }
      }
    }
    await #expect(throws: Failure()) {
      try await root.withScope(User(name: "a")) { scope in
        scope.scope.grace = .zero
        began.signal()
        try? await untilCancelled()
      }
    }
    #expect(log.entries.count { $0.hasPrefix("failure") && $0.contains("timeout") } == 1)
  }
}
