import Foundation
import Tenon
import Testing

/// A test that sends SIGTERM runs in a process of its own, and sends it to that process.
@Suite(.timeLimit(.minutes(1))) struct ShutdownTests {
  @Test func afterSIGTERMReadinessFailsAndARunningRequestCommits() async {
    await #expect(processExitsWith: .success) {
      try await TestServer.run(.init(heedsSignals: true)) { server throws in
        var running = try await server.open("/account/wait")
        try await server.journal.wait(for: "waiting")
        try await server.sendSIGTERM()
        try await server.waitUntilNotReady()
        for _ in 0..<5 { #expect(try await server.answer("/shop/order") == .init(status: 503)) }
        #expect(server.journal.entries.count { $0.contains("[closed]") } == 1)
        #expect(!server.journal.entries.contains("closed"))

        server.journal.add("go on")
        #expect(try await running.answer() == .init(status: 200, body: "waited"))
        try await server.listening.run.value
        #expect(server.outcomes == ["inner commit", "commit", "mail"])
        #expect(server.container.phase == .closed)
        #expect(try server.file.orders == 1)
      }
    }
  }

  @Test func aRequestThatOutlastsTheGraceIsCancelledAndRolledBack() async {
    await #expect(processExitsWith: .success) {
      try await TestServer.run(.init(grace: .milliseconds(200), heedsSignals: true)) { server throws in
        var running = try await server.open("/account/wait")
        try await server.journal.wait(for: "waiting")
        try await server.sendSIGTERM()

        #expect(try await running.answer() == .init(status: 503))
        let error = await #expect(throws: WiringError.self) { try await server.listening.run.value }
        #expect(error?.diagnostics.first?.code == .timeout)
        #expect(server.outcomes == ["inner rollback", "rollback"])
        #expect(try server.file.orders == 0)
      }
    }
  }

  @Test func aStreamWhoseClientHasStoppedReadingDoesNotHoldUpTheShutdown() async throws {
    try await TestServer.run(.init(grace: .milliseconds(200))) { server throws in
      var stalled = try await server.open("/shop/flood")
      try await stalled.read(until: "xxx")
      await server.listening.stop()
      try await server.journal.wait(for: "closed")
      #expect(server.outcomes == ["rollback"])
      stalled.leave()
    }
  }

  @Test func aFailedOnRunStopsTheServerOnceItsRequestsHaveEnded() async throws {
    try await TestServer.run { server throws in
      var running = try await server.open("/shop/wait")
      try await server.journal.wait(for: "waiting")
      server.journal.add("break the worker")
      try await server.waitUntilNotReady()
      server.journal.add("go on")

      #expect(try await running.answer().status == 200)
      await #expect(throws: Shop.WorkerFailure.self) { try await server.listening.run.value }
      await #expect(throws: SocketError.self) { try await server.open("/ready") }
      #expect(try server.file.orders == 1)
    }
  }
}
