import Tenon
import Testing

private protocol Named {}
private struct NamedOnMainActor: @MainActor Named {}
private struct NamedAnywhere: Named {}

private func wheel(_: Cache) -> Wheel { Wheel() }

private final class Holder<Value>: @unchecked Sendable {
  let property: Injected<Value>
  init(_ property: Injected<Value>) { self.property = property }
}

/// `not-sendable`, `wrong-actor` and `needs-await`. Where a fix makes `Cache` Sendable, `Engine` takes its place.
struct ActorFixTests {
  let cures = "make the type Sendable, or add .uncheckedSendable() if it does its own locking"

  @Test func keepAConfinedValueOnTheMainActor() async {
    let fix =
      "make 'Cache' Sendable, put 'Wheel' on the main actor, or add .uncheckedSendable() to 'Cache' if it does its own locking"
    await expectFix(.notSendable, fix, ways: 3) { way in
      way == 3 ? Singleton(Cache.init).uncheckedSendable() : Singleton(Cache.init)
      Singleton(Engine.init)
      switch way {
      case 1: Singleton { (_: Engine) in Wheel() }
      case 2: Singleton { @MainActor [] (_: Cache) in Wheel() }
      default: Singleton { (_: Cache) in Wheel() }
      }
    }
  }

  @Test @MainActor func markTheRegistrationOfAValueThatHasNoLine() async {
    func fix(line: Int) -> String {
      "make 'Cache' Sendable, put 'Wheel' on the main actor, or add .uncheckedSendable() to the registration at "
        + "\(#fileID):\(line) if 'Cache' does its own locking"
    }
    let (derived, first) = (Singleton(wheel).using { (_: Engine) in Cache() }, #line)
    await expectFix(.notSendable, fix(line: first)) { way in
      Singleton(Engine.init)
      way == 1 ? derived.uncheckedSendable() : derived
    }
    let (aliased, second) = (Singleton(Engine.init).alias { _ in Cache() }, #line)
    await expectFix(.notSendable, fix(line: second)) { way in
      way == 1 ? aliased.uncheckedSendable() : aliased
      Singleton(wheel)
    }
  }

  @Test func runItsCodeOnTheMainActor() async {
    await expectFix(.notSendable, "make it on the main actor, " + cures, ways: 3) { way in
      switch way {
      case 0: Singleton { @Disk in Cache() }
      case 1: Singleton { @MainActor in Cache() }
      case 2: Singleton { @Disk in Engine() }
      default: Singleton { @Disk in Cache() }.uncheckedSendable()
      }
    }
    await expectFix(.notSendable, "write the closure as { @MainActor in … }, " + cures, ways: 3) { way in
      switch way {
      case 0: Singleton(Cache.init).afterInit { @Disk [] (_: Cache) in }
      case 1: Singleton(Cache.init).afterInit { @MainActor [] (_: Cache) in }
      case 2: Singleton(Engine.init).afterInit { @Disk [] (_: Engine) in }
      default: Singleton(Cache.init).afterInit { @Disk [] (_: Cache) in }.uncheckedSendable()
      }
    }
    await expectFix(.notSendable, "write the hook as { @MainActor in … }, " + cures, ways: 3) { way in
      switch way {
      case 0: Singleton(Cache.init).onClose { _ = $0 }
      case 1: Singleton(Cache.init).onClose { @MainActor in _ = $0 }
      case 2: Singleton(Engine.init).onClose { _ = $0 }
      default: Singleton(Cache.init).onClose { _ = $0 }.uncheckedSendable()
      }
    }
  }

  @Test @MainActor func writeAHandMadeHandleOffOtherActors() async {
    await expectFix(
      .notSendable, "make the type Sendable, or write the closure in nonisolated or main-actor code", ways: 2,
      running: { way in
        switch way {
        case 0: _ = try await Lazy { @Disk in Cache() }.get()
        case 1: _ = try await Lazy { @Disk in Engine() }.get()
        default: _ = try await Lazy { Cache() }.get()
        }
      })
  }

  @Test func askForAConfinedValueOnTheMainActor() async {
    await expectFix(
      .wrongActor,
      "ask for it on the main actor, make it Sendable, or add .uncheckedSendable() if it does its own locking",
      ways: 3
    ) { way in
      way == 3 ? Singleton(Cache.init).uncheckedSendable() : Singleton(Cache.init)
      Singleton(Engine.init)
    } then: { app, way in
      switch way {
      case 1: try await MainActor.run { _ = try app.resolve(Cache.self) }
      case 2: _ = try await app.resolve(Engine.self)
      default: _ = try await app.resolve(Cache.self)
      }
    }
    await expectFix(.wrongActor, "ask for it on the main actor") { _ in
      Singleton(Cache.init)
      Transient(CacheUser.init)
    } then: { app, way in
      if way == 0 { _ = try await app.resolve(CacheUser.self) }
      try await MainActor.run { _ = try app.resolve(CacheUser.self) }
    }
  }

  @Test func awaitAMainActorService() async {
    let fix = "ask for it with 'await', or on the main actor"
    await expectFix(.wrongActor, fix, ways: 2) { _ in
      Transient(Screen.init)
    } then: { app, way in
      switch way {
      case 0: _ = try now { try app.resolve(Screen.self) }
      case 1: _ = try await app.resolve(Screen.self)
      default: _ = try await MainActor.run { try app.resolve(Screen.self) }
      }
    }
    await expectFix(
      .wrongActor,
      fix + "; if that is a closure that need not be there, declare it in a nonisolated assembly or function"
    ) { way in
      way == 1 ? Transient { Engine() } : Transient { @MainActor in Engine() }
      Transient(Car.init)
    } then: { app, _ in
      _ = try now { try app.resolve(Car.self) }
    }
  }

  @Test func useAnIsolatedConformanceOnItsActor() async {
    @MainActor func app(_ way: Int) throws -> Container {
      try Container {
        way == 2
          ? Transient((any Named).self, NamedAnywhere.init)
          : Transient((any Named).self, NamedOnMainActor.init)
      }
    }
    await expectFix(
      .wrongActor, "ask for it on the main actor, or make that type nonisolated", ways: 2,
      running: { way in
        let app = try await app(way)
        if way != 1 { _ = try await app.resolve((any Named).self) }
        try await MainActor.run { _ = try app.resolve((any Named).self) }
      })
  }

  @Test func readAnInjectedPropertyOnTheMainActor() async {
    await expectFix(
      .wrongActor, "use the property only on the main actor, or make its type Sendable", ways: 2,
      running: { way in
        let (cache, engine) = (Holder(Injected<Cache>()), Holder(Injected<Engine>()))
        await MainActor.run {
          (cache.property.wrappedValue, engine.property.wrappedValue) = (Cache(), Engine())
        }
        switch way {
        case 0: _ = try await cache.property.projectedValue.get()
        case 1: try await MainActor.run { _ = try cache.property.projectedValue.get() }
        default: _ = try await engine.property.projectedValue.get()
        }
      })
  }

  @Test func awaitItOrStartIt() async {
    func expect(_ fix: String, ways: Int, @RegistrationBuilder in graph: (Int) -> Registrations) async {
      await expectFix(
        .needsAwait, fix, ways: ways,
        running: { way in
          let app = try Container(graph(way))
          if way == 2 { try await app.start() }
          _ =
            try await way == 1
            ? app.resolve(Needs<Database>.self) : now { try app.resolve(Needs<Database>.self) }
        })
    }
    let (user, database) = (Singleton(Needs<Database>.init), Singleton(async: Database.init))
    await expect("ask for it with 'await'", ways: 1) { _ in
      Transient(Needs<Database>.init)
      Transient(async: Database.init)
    }
    await expect("ask for it with 'await', or call start() first", ways: 2) { _ in
      user
      database.eager()
    }
    await expect("ask for it with 'await', or mark it .eager() and call start() first", ways: 2) { way in
      way == 2 ? user.eager() : user
      Transient(async: Database.init)
    }
    await expect("ask for it with 'await', or mark 'Database' .eager() and call start() first", ways: 2) {
      way in
      Transient(Needs<Database>.init)
      way == 2 ? database.eager() : database
    }
  }

  /// Swift 6 hides no actor, so this finishes a block as Swift 5 would. Tests/Consumer/Actors.swift has the real thing.
  @Test func stateTheIsolationOfABlock() async {
    await expectFix(.hiddenActor, "write 'nonisolated' before the assembly or function that has this line") {
      way in
      let lines = RegistrationBuilder.buildBlock(Singleton(Engine.init).body, Singleton(Car.init).body)
      way == 0
        ? RegistrationBuilder.buildFinalResult(lines as Any) : RegistrationBuilder.buildFinalResult(lines)
    }
  }

  @Test func handOverAValueThatIsNotSendable() async {
    @MainActor func onMainActor() -> Registrations { Registrations { Instance(Cache()) } }
    await expectFix(
      .notSendable,
      "write 'uncheckedSendable:' before the value if no two threads use it at once, "
        + "register it in @MainActor code, or make the type Sendable", ways: 4,
      running: { way in
        switch way {
        case 0: _ = try Container { Instance(Cache()) }
        case 1: _ = try Container { Instance(uncheckedSendable: Cache()) }
        case 2: _ = try Container(await onMainActor())
        case 3: _ = try Container { Instance(Engine()) }
        default:
          _ = try Container(testing: Registrations { Singleton(Cache.init) }.uncheckedSendable()) {
            Instance(Cache())
          }
        }
      })
  }
}
