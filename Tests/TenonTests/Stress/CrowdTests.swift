import Tenon
import Testing

@Suite(.timeLimit(.minutes(5))) struct CrowdTests {
  @Test func sixtyFourThreadsAndTenThousandTasksShareOneContainer() async throws {
    let counts = Shared<[String: Int]>([:])
    @Sendable func count(_ name: String) { counts.update { $0[name, default: 0] += 1 } }
    let root = try Container {
      chain(of: 50, isShared: true)
      Singleton { (_: Chained) in (count("engine"), Engine()).1 }.using(Chained.key(49))
      Singleton(async: { (_: Engine) in (count("database"), await Database()).1 })
      Singleton { @MainActor in (count("screen"), Screen()).1 }
      Scope(User.self) {
        Scoped { (user: User, _: Engine) in (count("opened"), Session(user: user)).1 }.onClose { _ in
          count("closed")
        }
        Transient { (session: Session, _: Database, _: Screen) in session.user.name }
        Scoped(Car.init)
      }
    }
    async let threads = onThreads(64) { thread in
      try (0..<50).allSatisfy { round in
        let scope = try root.enter(User(name: "\(thread)"))
        return try round.isMultiple(of: 2)
          ? scope.resolve(Session.self).user.name == "\(thread)"
          : scope.resolve(Car.self).engine === root.resolve(Engine.self)
      }
    }
    let tasksAgree = try await withThrowingTaskGroup(of: Bool.self) { group in
      for task in 0..<10_000 {
        group.addTask {
          try await root.withScope(User(name: "\(task)")) { try await $0.resolve(String.self) } == "\(task)"
        }
      }
      return try await group.allSatisfy { $0 }
    }
    #expect(try await threads.allSatisfy { $0 } && tasksAgree)
    try await root.close()
    #expect(counts.value == ["engine": 1, "database": 1, "screen": 1, "opened": 11_600, "closed": 11_600])
  }

  @Test func readsAreSafeAgainstAConcurrentClose() async throws {
    for _ in 0..<30 {
      let reading = Latch(count: 3)
      let container = try Container {
        Singleton(Engine.init)
        Singleton(Car.init).onClose { _ in }
        Transient(Needs<Car>.init)
      }
      async let outcomes = onThreads(3) { index -> [Diagnostic.Code] in
        reading.signal()
        while true {
          let outcome = codes {
            index == 0 ? try container.resolve(Needs<Car>.self).value : try container.resolve(Car.self)
          }
          if !outcome.isEmpty { return outcome }
        }
      }
      await reading.wait()
      try await container.close()
      #expect(try await outcomes == [[.closed], [.closed], [.closed]])
    }
  }
}
