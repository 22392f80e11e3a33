@_spi(TenonMocks) import Tenon
import Testing

struct OverrideTests {
  @Test func anInstanceOverrideKeepsDecoratorsAndAliasesButNoHook() async throws {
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

  @Test func aBuiltOverrideKeepsEachKindOfHookThatItDoesNotDeclare() async throws {
    let log = Log()
    let app = Registrations {
      Scope(User.self) {
        Scoped((any Greeter).self, Plain.init).onStart { log.add("start \($0.text)") }
          .onStop { log.add("stop \($0.text)") }
          .onClose { greeter, _ in log.add("commit \(greeter.text)") }.onClose { log.add("close \($0.text)") }
      }
    }
    func entries(@RegistrationBuilder _ overrides: () -> Registrations) async throws -> [String] {
      let earlier = log.entries.count
      try await Container(app, overrides: overrides).buildForUser((any Greeter).self)
      return Array(log.entries.dropFirst(earlier))
    }
    let fake = Scoped((any Greeter).self) { Fake(text: "fake") }
    let all = ["start fake", "stop fake", "commit fake", "close fake"]
    #expect(try await entries { fake } == all)
    #expect(try await entries { [fake, fake.onStart { _ in log.add("own") }] } == ["own"] + all.dropFirst())
    #expect(try await entries { fake.onClose { _ in log.add("own") } } == all.dropLast() + ["own"])
    #expect(
      try await entries { fake.onClose { _, _ in log.add("own") } }
        == ["start fake", "stop fake", "own", "close fake"])
    #expect(try await entries { Scoped { Fake(text: "fake") }.alias { $0 as any Greeter } } == all)
    #expect(try await entries { Instance(Fake(text: "fake")).alias { $0 as any Greeter } } == [])
  }

  @Test func anOverrideKeepsTheHooksOfEachScopeAndOfAParent() async throws {
    let log = Log()
    let app = Registrations {
      Singleton { "real" }.onClose { log.add("root \($0)") }
      Scope(User.self) { Scoped { 1 }.onClose { log.add("user \($0)") } }
      Scope(Account.self) { Scoped { 2 }.onClose { log.add("account \($0)") } }
    }
    let container = try Container(app) { Scoped { 3 } }
    try await container.buildForUser(Int.self)
    try await container.withScope(Account(id: 1)) { _ = try await $0.resolve(Int.self) }
    let child = try container.child { Scoped { "child" }.overriding() }
    _ = try await child.resolve(String.self)
    try await child.buildForUser(Int.self)
    try await child.close()
    #expect(log.entries == ["user 3", "account 3", "user 3", "root child"])
  }

  @Test func onlyATestContainersOwnOverridesLiftLive() throws {
    let real = Singleton((any Greeter).self, Plain.init).live()
    let others: [any Assembly] = [
      Singleton((any Greeter).self, Plain.init).overriding(),
      Instance((any Greeter).self, Plain()).overriding(),
    ]
    for other in others {
      let app = Registrations { [real, other] }
      #expect(codes { try Container(testing: app).resolve((any Greeter).self) } == [.liveInTest])
      let faked = try Container(testing: app) { Instance((any Greeter).self, Fake(text: "fake")) }
      let mocked = try Container(testing: app, overrides: Registrations {}, fillingOpenDependencies: false) {
        _ in
        Fake(text: "mock")
      }
      #expect(try [faked, mocked].map { try $0.resolve((any Greeter).self).text } == ["fake", "mock"])
    }
    let child = try Container(testing: real).child { Scoped((any Greeter).self, Plain.init).overriding() }
    #expect(codes { try child.resolve((any Greeter).self) } == [.liveInTest])
    #expect(codes { try Container(testing: Instance(1).live()).resolve(Int.self) } == [.liveInTest])
  }

  @Test func aTestContainerAcceptsWhatItsAssemblyLeavesOpen() throws {
    struct Screen { @Injected var greeter: any Greeter }
    let feature = Registrations {
      Transient { Screen() }
      Transient(Car.init)
      Transient(Needs<[Int]>.init)
    }
    let supplies = Registrations {
      Instance((any Greeter).self, Fake(text: "fake"))
      Singleton(Engine.init)
      Instance(1).inCollection()
      Instance(2).inCollection()
    }
    let container = try Container(testing: feature) { supplies }
    #expect(try container.resolve(Screen.self).greeter.text == "fake")
    #expect(try container.resolve(Needs<[Int]>.self).value == [1, 2])
    #expect(codes { try Container(feature) { supplies } }.contains(.unusedOverride))
  }

  @Test func aTestContainerStillRefusesASlip() {
    let app = Registrations {
      Singleton((any Greeter).self, Plain.init)
      Singleton(Engine.init).named(.front)
      Instance(1).inCollection()
    }
    let slips: [any Assembly] = [
      Instance(Fake(text: "fake")), Instance(Engine()), Instance(2).inCollection(),
    ]
    for slip in slips { #expect(codes { try Container(testing: app) { [slip] } } == [.unusedOverride]) }
    let used = Registrations {
      Instance(Fake(text: "fake"))
      Singleton((any Greeter).self) { (fake: Fake) in fake }
    }
    #expect(codes { try Container(testing: app) { used } } == [])
  }

  @Test func standInsFillInjectedPropertiesAtTheirFirstRead() throws {
    struct Screen {
      @Injected var greeter: any Greeter
      @Injected var later: Lazy<any Greeter>
      @Injected var engine: Engine
    }
    let feature = Registrations {
      Transient { Screen() }
      Scope(User.self) { Scoped(Engine.init) }
    }
    func make(filling: Bool) throws -> Container {
      try Container(testing: feature, overrides: Registrations {}, fillingOpenDependencies: filling) {
        $0 == Engine.self ? Engine() as any Sendable : Plain()
      }
    }
    let container = try make(filling: true)
    let screen = try container.resolve(Screen.self)
    #expect(try [screen.greeter.text, screen.later.get().text] == ["plain", "plain"])
    #expect(try container.child {}.withCurrent { Screen() }.$greeter.get().text == "plain")
    // It is not open, but asked for in the wrong scope.
    #expect(codes { try screen.$engine.get() } == [.missing])
    #expect(codes { try make(filling: false).resolve(Screen.self).$greeter.get() } == [.missing])
  }

  @Test func anOverrideThatOnlyPublishesKeepsTheTransaction() async throws {
    let log = Log()
    let app = Registrations {
      Scope(User.self) {
        Scoped { "real" }
          .transaction({ log.add("commit \($0)") }, rollBack: { log.add("roll back \($0)") })
          .afterCommit { log.add("publish \($0)") }.onClose { log.add("close \($0)") }
      }
    }
    let container = try Container(app) { Scoped { "fake" }.afterCommit { log.add("own \($0)") } }
    try await container.buildForUser(String.self)
    #expect(log.entries.first == "commit fake")
    #expect(log.entries.sorted() == ["close fake", "commit fake", "own fake"])
    await #expect(throws: Failure()) {
      try await container.withScope(User(name: "ada")) {
        _ = try await $0.resolve(String.self)
        throw Failure()
      }
    }
    #expect(log.entries.dropFirst(3) == ["roll back fake", "close fake"])
  }

  @Test func aRollBackThatIsKeptMustStillSuitItsValue() {
    let real = Singleton(Cache.init).transaction({ @MainActor [] _ in }, rollBack: { _ in })
    #expect(check { real } == [.notSendable])
    #expect(check { [real, Singleton(Cache.init).overriding()] } == [.notSendable])
  }

  @Test func anOverrideThatKeepsHooksIsAsEagerAsWhatItReplaces() async throws {
    let log = Log()
    let app = Registrations {
      Scope(User.self) { Scoped { "real" }.eager().afterCommit { log.add("send \($0)") } }
    }
    try await Container(app) { Scoped { "fake" } }.withScope(User(name: "a")) { _ in }
    #expect(log.entries == ["send fake"])
  }

  @Test func aChildsLiveDecoratorIsLeftOffAServiceThatTheTestReplaced() throws {
    let app = Registrations { Singleton((any Greeter).self, Plain.init) }
    let root = try Container(testing: app) { Instance((any Greeter).self, Fake(text: "fake")) }
    let child = try root.child { Decorator((any Greeter).self, Loud.init).live() }
    #expect(try child.resolve((any Greeter).self).text == "fake")
  }
}
