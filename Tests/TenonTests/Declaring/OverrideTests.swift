@_spi(TenonMocks) import Tenon
import Testing

struct OverrideTests {
  @Test func anOverrideReplacesTheWholeRegistrationAndKeepsDecoratorsAndAliases() async throws {
    let log = Log()
    let container = try Container {
      Singleton((any Greeter).self) { (_: Wheel) in Plain() }.onStart { _ in log.add("start") }
      Decorator((any Greeter).self, Loud.init)
      Alias { (greeter: any Greeter) in greeter.text }
      Instance((any Greeter).self, Fake(text: "first")).overriding()
      Instance((any Greeter).self, Fake(text: "last")).overriding()
    }
    try await container.start()
    #expect(try await container.resolve(String.self) == "loud last")
    #expect(log.entries == [])
  }

  @Test func overridesApplyInEveryScopeThatDeclaresTheServiceAndTakeItsLifetime() throws {
    let log = Log()
    let app = Registrations {
      Scope(User.self) { Scoped { -1 } }
      Scope(Account.self) { Scoped { -2 } }
    }
    let container = try Container(app) { Singleton { log.add("built") } }
    let first = try container.enter(User(name: "a"))
    let scopes = [first, first, try container.enter(User(name: "b")), try container.enter(Account(id: 1))]
    #expect(try scopes.map { try $0.resolve(Int.self) } == [1, 1, 2, 3])
    #expect(codes { try container.resolve(Int.self) } == [.missing])
  }

  @Test func aParentsServiceIsBuiltFromTheParentsWhoeverAsks() throws {
    let parent = try Container {
      Singleton((any Greeter).self, Plain.init)
      Decorator((any Greeter).self, Loud.init)
      Singleton(Needs<any Greeter>.init)
      Transient(Polite.init)
    }
    let child = try parent.child {
      Instance((any Greeter).self, Fake(text: "child")).overriding()
      Transient(Loud.init)
    }
    #expect(try child.resolve(Needs<any Greeter>.self).value.text == "loud plain")
    #expect(try child.resolve(Polite.self).text == "polite loud plain")
    #expect(try child.resolve(Loud.self).text == "loud loud child")
    #expect(try parent.resolve((any Greeter).self).text == "loud plain")
  }

  @Test func aCollectionIsReplacedWholeAndItsMembersAreNotStarted() async throws {
    let app = Registrations { Singleton((any Greeter).self, Plain.init).inCollection().eager().live() }
    let container = try Container(testing: app) { Instance([any Greeter].self, [Fake(text: "fake")]) }
    try await container.start()
    #expect(try await container.resolve([any Greeter].self).map(\.text) == ["fake"])
  }

  @Test func aDecoratorAmongTheOverridesWrapsTheService() throws {
    let app = Registrations { Scope(User.self) { Scoped((any Greeter).self, Plain.init) } }
    let container = try Container(app) { Decorator((any Greeter).self, Loud.init) }
    #expect(try container.enter(User(name: "a")).resolve((any Greeter).self).text == "loud plain")
  }

  @Test func aTestContainerRefusesALiveServiceAndBuildsNothingForIt() async throws {
    let log = Log()
    let app = Registrations {
      Singleton { log.add("built") }
      Singleton((any Greeter).self) { (_: Int) in Plain() }.live()
      Decorator((any Greeter).self, Loud.init).live()
      Singleton(async: Database.init).live()
      Scope(User.self) { Scoped(Session.init).live() }
    }
    let bare = try Container(testing: app)
    #expect(codes { try bare.resolve((any Greeter).self) } == [.liveInTest])
    #expect(await codes(awaiting: { try await bare.resolve(Database.self) }) == [.liveInTest])
    #expect(codes { try bare.enter(User(name: "a")).resolve(Session.self) } == [.liveInTest])
    #expect(codes { try bare.child { Scoped(Engine.init).live() }.resolve(Engine.self) } == [.liveInTest])
    #expect(log.entries == [])
    let faked = try Container(testing: app) { Instance((any Greeter).self, Fake(text: "fake")) }
    #expect(try await faked.resolve((any Greeter).self).text == "fake")
    #expect(try await Container(app).resolve((any Greeter).self).text == "loud plain")
  }

  @Test func standInsReplaceLiveServicesAndCanFillOpenOnes() throws {
    let feature = Registrations {
      Transient((any Greeter).self, Fake.init).taking(String.self).live()
      Transient(Car.init)
      Transient(Needs<[Engine]>.init)
    }
    func make(filling: Bool) throws -> Container {
      try Container(testing: feature, overrides: Registrations {}, fillingOpenDependencies: filling) {
        $0 == Engine.self ? Engine() as any Sendable : Plain()
      }
    }
    #expect(codes { try make(filling: false) } == [.missing, .missing])
    let container = try make(filling: true)
    #expect(try container.resolve((any Greeter).self, with: "ignored").text == "plain")
    #expect(try container.resolve(Car.self).engine === container.resolve(Engine.self))
    #expect(try container.resolve(Needs<[Engine]>.self).value.count == 1)
  }
}
