import Tenon
import Testing

struct IsolationTests {
  @Disk final class File {
    init(screen: Screen) { Disk.assertIsolated() }
  }

  @Test func awaitRunsEachInitialiserOnItsOwnActor() async throws {
    struct Top { let file: File, database: Database, screens: [Screen] }
    let container = try Container {
      Transient(Screen.init)
      Transient(Screen.init).inCollection()
      Singleton(Screen.init).inCollection()
      Transient(File.init)
      Singleton(async: Database.init)
      Transient(Top.init).afterInit { @MainActor _ in MainActor.assertIsolated() }
    }
    let tops: [Top] = [try await container.resolve(), try await container.resolve()]
    #expect(tops[0].file !== tops[1].file)
    #expect(tops[0].database === tops[1].database)
    #expect(zip(tops[0].screens, tops[1].screens).map { $0 === $1 } == [false, true])
  }

  @Test func refusalsDependOnTheGraphAndNotOnWhatIsBuilt() async throws {
    let container = try Container {
      Singleton(Screen.init)
      Singleton(Needs<Screen>.init)
      Singleton(File.init)
      Singleton(async: Database.init)
      Transient(Needs<Database?>.init)
      Singleton(Engine.init).onStart { _ in }
    }
    for _ in 0..<2 {
      #expect(codes { try container.resolve(Needs<Screen>.self) } == [.wrongActor])
      #expect(codes { try container.resolve(File.self) } == [.needsAwait])
      #expect(codes { try container.resolve(Needs<Database?>.self) } == [.needsAwait])
      #expect(codes { try container.resolve(Engine.self) } == [.needsAwait])
      _ = try await (container.resolve(Needs<Screen>.self), container.resolve(File.self))
      _ = try await (container.resolve(Database.self), container.resolve(Engine.self))
    }
    #expect(await MainActor.run { codes { try container.resolve(Needs<Screen>.self) } } == [])
  }

  @Test func whatStartBuiltNeedsNoAwaitAndIsAvailableAnywhereIfSendable() async throws {
    let container = try Container {
      Singleton(async: Database.init)
      Singleton(Needs<Database>.init).eager()
      Singleton(Screen.init).eager()
      Singleton(Cache.init).eager()
      Transient(CacheUser.init)
      Singleton(Needs<Database?>.init)
      Singleton(File.init)
    }
    try await container.start()
    for _ in 0..<2 {
      #expect(codes { try container.resolve(Database.self) } == [])
      #expect(codes { try container.resolve(Needs<Database?>.self) } == [])
      #expect(codes { try container.resolve(Screen.self) } == [])
      #expect(codes { try container.resolve(CacheUser.self) } == [.wrongActor])
      #expect(await MainActor.run { codes { try container.resolve(CacheUser.self) } } == [])
      #expect(codes { try container.resolve(File.self) } == [.needsAwait])
    }
  }

  @Test func startingOneScopeSaysNothingOfItsSiblings() async throws {
    let container = try Container {
      Scope(User.self) {
        Scoped(async: Database.init).eager()
        Transient(Needs<Database>.init)
      }
    }
    let (started, other) = (try container.enter(User(name: "a")), try container.enter(User(name: "b")))
    try await started.start()
    #expect(codes { try started.resolve(Needs<Database>.self) } == [])
    #expect(codes { try other.resolve(Needs<Database>.self) } == [.needsAwait])
  }

  @Test func aConfinedValueIsBuiltOnTheMainActorAndHandedOnlyToIt() async throws {
    @MainActor final class Model { init(user: CacheUser) {} }
    let container = try Container {
      Singleton { () -> Cache in
        MainActor.assertIsolated()
        return Cache()
      }
      Transient(CacheUser.init)
      Transient(Model.init)
    }
    #expect(await codes(awaiting: { try await container.resolve(Model.self) }) == [])
    #expect(await codes(awaiting: { try await container.resolve(Cache.self) }) == [.wrongActor])
    #expect(await codes(awaiting: { try await container.resolve(CacheUser?.self) }) == [.wrongActor])
    #expect(codes { try container.resolve(Provider<Cache>.self).callAsFunction() } == [.wrongActor])
    #expect(
      try await MainActor.run {
        try container.resolve(CacheUser.self).cache === container.resolve(Cache.self)
      })
  }

  @Test func aFreshValueIsFreeUnlessALazyHoldsIt() async throws {
    let container = try Container {
      Transient(Cache.init)
      Transient(CacheUser.init)
    }
    #expect(codes { try container.resolve(CacheUser.self) } == [])
    let lazy: Lazy<Cache> = try await container.resolve()
    #expect(try await MainActor.run { try lazy.get() === lazy.get() })
    #expect(codes { try lazy.get() } == [.wrongActor])
    #expect(await codes(awaiting: { try await lazy.get() }) == [.wrongActor])
  }

  @Test func aConfinedValueFillsOnlyCodeThatKeepsItOnTheMainActor() {
    actor Keeper { init(cache: sending Cache) {} }
    func codes(@RegistrationBuilder _ user: () -> Registrations) -> [Diagnostic.Code] {
      check {
        Singleton(Cache.init)
        user()
      }
    }
    #expect(codes { Singleton(CacheUser.init) } == [])
    #expect(codes { Singleton { @MainActor [] (_: Cache) in Engine() } } == [])
    #expect(codes { Singleton(Needs<Lazy<Cache>>.init) } == [])
    #expect(codes { Transient(Keeper.init) } == [.notSendable])
    #expect(codes { Transient { (_: Cache?) in Engine() } } == [.notSendable])
    #expect(codes { Transient { @Disk [] (_: Cache) in Engine() } } == [.notSendable])
    #expect(codes { Transient(async: { (cache: Cache) async in CacheUser(cache: cache) }) } == [.notSendable])
    #expect(codes { Transient(Engine.init).afterInit { (_: Engine, _: Cache) in } } == [.notSendable])
    #expect(codes { Singleton(CacheUser.init).onClose { _ in } } == [.notSendable])
    #expect(codes { Singleton(CacheUser.init).onStart { _ in } } == [.notSendable])
    #expect(codes { Singleton(CacheUser.init).onClose { @MainActor _ in } } == [])
    #expect(check { Transient { @Disk in Cache() } } == [.notSendable])
  }

  @Test func uncheckedSendableLiftsTheRules() throws {
    let legacy = Registrations {
      Singleton(Cache.init).onClose { _ in }
      Scope(User.self) { Scoped(CacheUser.init) }
    }
    let container = try Container {
      legacy.uncheckedSendable()
      Singleton { (_: Cache) in Engine() }
      Instance([Cache].self, uncheckedSendable: [Cache()])
    }
    #expect(codes { try container.resolve(Engine.self) } == [])
    #expect(codes { try container.resolve([Cache].self) } == [])
    #expect(codes { try container.enter(User(name: "a")).resolve(CacheUser.self) } == [])
  }

  @MainActor @Test func anInstanceThatIsNotSendableStaysOnTheMainActor() async throws {
    let cache = Cache()
    let container = try Container { Instance(cache) }
    #expect(try await container.resolve(Cache.self) === cache)
    #expect(try await onThread { codes { try container.resolve(Cache.self) } } == [.wrongActor])
  }
}
