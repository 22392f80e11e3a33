import Foundation
import Testing

@Suite(.timeLimit(.minutes(1))) struct StreamTests {
  @Test(arguments: ["/shop/stream", "/account/stream"])
  func aStreamIsWrittenInsideItsScopes(path: String) async throws {
    try await TestServer.run { server throws in
      var connection = try await server.open(path)
      try await connection.read(until: "first")
      #expect(server.outcomes.isEmpty)
      server.journal.add("go on")
      #expect(try await connection.answer() == .init(status: 200, body: "first then 2"))
      #expect(try server.file.orders == 2)
    }
  }

  @Test func aStreamWithAnErrorStatusIsSentWholeAndRollsBack() async throws {
    try await TestServer.run { server throws in
      server.journal.add("go on")
      #expect(try await server.answer("/shop/stream-404") == .init(status: 404, body: "first then 2"))
      #expect(server.outcomes == ["rollback"])
    }
  }

  @Test(arguments: [("/shop/stream", "unlisted", "FOREIGN KEY"), ("/shop/stream-crash", "tea", "Crash")])
  func aFailureCutsAStreamShort(path: String, item: String, logged: String) async throws {
    try await TestServer.run { server throws in
      var connection = try await server.open(path, item: item)
      try await connection.read(until: "first")
      server.journal.add("go on")
      #expect(try await !connection.answer().isWhole)
      #expect(server.outcomes == ["rollback"])
      #expect(server.journal.logged.contains(logged))
      #expect(server.journal.entries.count { $0 == "streaming" } <= 1)
    }
  }

  @Test(arguments: ["/account/flood", "/account/careless-flood"])
  func aClientThatLeavesRollsAStreamBack(path: String) async throws {
    try await TestServer.run { server throws in
      var connection = try await server.open(path)
      try await connection.read(until: "xxx")
      connection.leave()
      try await server.journal.wait(for: "rollback")
      #expect(server.outcomes == ["inner rollback", "rollback"])
      #expect(try server.file.orders == 0)
    }
  }

  @Test func aQuietStreamLetsGoOfItsTransactionWhenItsClientLeaves() async throws {
    try await TestServer.run { server throws in
      var connection = try await server.open("/account/stream")
      try await connection.read(until: "first \r\n")
      connection.leave()
      // This waits for the database's write lock.
      #expect(try await server.answer("/shop/order").status == 200)
      #expect(try server.file.orders == 1)
      await server.listening.stop()
      try await server.listening.run.value
      #expect(!server.journal.logged.contains("error: "))
    }
  }

  @Test(arguments: ["late-stream", "last-words"])
  func aStreamWhoseClientHasLeftRollsBackThoughNoWriteFails(action: String) async throws {
    try await TestServer.run { server throws in
      var connection = try await server.open("/shop/\(action)")
      if action == "late-stream" {
        try await server.journal.wait(for: "waiting")
      } else {
        try await connection.read(until: "first \r\n")
      }
      connection.leave()
      // A round trip on each event loop lets the server see the hang-up.
      for _ in 0..<ProcessInfo.processInfo.activeProcessorCount {
        _ = try await server.answer("/ready", method: "GET")
      }
      server.journal.add("go on")
      #expect(try await server.answer("/shop/order").status == 200)
      #expect(try server.file.orders == 1)
    }
  }

  @Test(arguments: [[:], ["Accept-Encoding": "gzip"]])
  func aCheckOfTheClientLeavesAStreamWhole(headers: [String: String]) async throws {
    try await TestServer.run { server throws in
      server.journal.add("go on")
      var connection = try await Connection(
        port: server.listening.port, "POST", "/shop/stream", headers: headers.merging(["item": "tea"]) { $1 })
      #expect(try await connection.answer().isWhole)
      #expect(server.outcomes == ["commit"])
    }
  }

  @Test func aHeadRequestForAStreamEndsItsScope() async throws {
    try await TestServer.run { server throws in
      #expect(try await server.answer("/shop/stream", method: "HEAD").status == 200)
      #expect(server.outcomes == ["commit"])
    }
  }
}
