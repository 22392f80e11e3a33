import Testing

@Suite(.timeLimit(.minutes(1))) struct OutcomeTests {
  @Test func aSuccessCommits() async throws {
    try await TestServer.run { server throws in
      #expect(try await server.answer("/shop/order") == .init(status: 200, body: "ordered"))
      #expect(try await server.answer("/shop/303") == .init(status: 303, body: "unchanged"))
      #expect(try server.file.orders == 2)
    }
  }

  @Test(arguments: [400, 422, 500]) func anErrorStatusRollsBackAndIsSentUnchanged(status: Int) async throws {
    try await TestServer.run { server throws in
      #expect(try await server.answer("/shop/\(status)") == .init(status: status, body: "unchanged"))
      #expect(server.outcomes == ["rollback"])
      #expect(try server.file.orders == 0)
    }
  }

  @Test(arguments: [
    ("/shop/refuse", 422), ("/shop/crash", 500), ("/redirect-outside/crash", 303),
    ("/redirect-inside/crash", 303), ("/spoil/order", 502), ("/veto/order", 403),
    ("/veto-then-redirect/order", 303), ("/shop/time-out", 500),
  ])
  func aFailureRollsBackWhereverMiddlewareStands(path: String, status: Int) async throws {
    try await TestServer.run { server throws in
      #expect(try await server.answer(path).status == status)
      #expect(server.outcomes == ["rollback"])
      #expect(try server.file.orders == 0)
    }
  }

  @Test func theTestOfTheStatusCanBeReplaced() async throws {
    try await TestServer.run(.init(commits: { $0 == 401 })) { server throws in
      for path in ["/shop/401", "/shop/order"] { _ = try await server.answer(path) }
      #expect(server.outcomes == ["commit", "rollback"])
    }
  }

  @Test func aMiddlewareThatTriesAgainStoresOneOrder() async throws {
    try await TestServer.run { server throws in
      #expect(try await server.answer("/retry/fail-once").status == 200)
      #expect(server.outcomes == ["rollback", "commit"])
      #expect(try server.file.orders == 1)
    }
  }

  @Test func aRouteOutsideTheGroupOpensNoScope() async throws {
    try await TestServer.run { server throws in
      #expect(try await server.answer("/ready", method: "GET").status == 200)
      #expect(try await server.answer("/no/such/place").status == 404)
      #expect(server.outcomes.isEmpty)
    }
  }

  @Test func anInnerScopeSendsItsMailAfterTheOuterCommit() async throws {
    try await TestServer.run { server throws in
      #expect(try await server.answer("/account/order").status == 200)
      #expect(server.outcomes == ["inner commit", "commit", "mail"])
    }
  }

  @Test(arguments: [
    "/account/422", "/account/refuse", "/spoil/account/order", "/redirect-inside/account/crash",
  ])
  func anInnerScopeRollsBackWithItsRequest(path: String) async throws {
    try await TestServer.run { server throws in
      _ = try await server.answer(path)
      #expect(server.outcomes == ["inner rollback", "rollback"])
    }
  }

  @Test func aFailedCommitSendsNoMailAndFreesTheDatabase() async throws {
    try await TestServer.run { server throws in
      #expect(try await server.answer("/account/order", item: "unlisted") == .init(status: 500))
      #expect(server.outcomes == ["inner commit", "rollback"])
      #expect(server.journal.logged.contains("FOREIGN KEY"))
      #expect(try await server.answer("/shop/order").status == 200)
      #expect(try server.file.orders == 1)
    }
  }

  @Test func theCommitComesBeforeTheHead() async throws {
    try await TestServer.run { server throws in
      var connection = try await server.open("/shop/order", item: "slow")
      try await server.journal.wait(for: "committing")
      // A whole round trip gives an early head the time to arrive.
      _ = try await server.answer("/ready", method: "GET")
      #expect(!connection.hasHeardAnything)
      server.journal.add("go on")
      #expect(try await connection.answer() == .init(status: 200, body: "ordered"))
    }
  }

  @Test func aCommitsHTTPErrorIsSentAndLogged() async throws {
    try await TestServer.run { server throws in
      let answer = try await server.answer("/shop/order", item: "taken")
      #expect(answer.status == 409 && answer.body.contains("taken") && !answer.body.contains("Till"))
      #expect(server.journal.logged.contains("Till"))
      #expect(server.outcomes == ["rollback"])
    }
  }

  @Test(arguments: ["/shop/miswire", "/echo/miswire", "/unscoped-miswire"])
  func noClientSeesTheTextOfTenonsErrors(path: String) async throws {
    try await TestServer.run { server throws in
      let answer = try await server.answer(path)
      #expect(answer.status == 500 && !answer.body.contains("String"))
      #expect(answer.body.isEmpty || path.hasPrefix("/echo"))
      #expect(server.journal.logged.contains("[missing]"))
    }
  }

  @Test func underLoadTheFileHoldsExactlyWhatWasAcknowledged() async throws {
    let kinds = [
      ("/shop/order", "tea", 200), ("/account/order", "tea", 200), ("/shop/422", "tea", 422),
      ("/account/refuse", "tea", 422), ("/account/order", "taken", 409), ("/spoil/order", "tea", 502),
    ]
    try await TestServer.run { server throws in
      try await withThrowingDiscardingTaskGroup { group in
        for client in 0..<8 {
          group.addTask { () throws in
            for step in client..<client + 30 {
              let (path, item, status) = kinds[step % kinds.count]
              #expect(try await server.answer(path, item: item).status == status)
            }
          }
        }
      }
      #expect(try server.file.orders == 80)
      #expect(server.outcomes.count { $0 == "mail" } == 40)
      #expect(server.outcomes.count { $0 == "rollback" } == 160)
    }
  }
}
