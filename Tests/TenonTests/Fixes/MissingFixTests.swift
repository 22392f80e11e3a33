import Tenon
import Testing

/// `missing`, with and without a near miss.
struct MissingFixTests {
  @Test func registerIt() async {
    await expectFix(.missing, "register it, as in Singleton(Engine.init)") { way in
      Singleton(Car.init)
      if way == 1 { Singleton(Engine.init) }
    }
    await expectFix(.missing, "register it, as in Singleton((any Greeter).self, YourType.init).named(key)") {
      way in
      Singleton(Loud.init).using(.formal)
      if way == 1 { Singleton((any Greeter).self, Plain.init).named(.formal) }
    }
    await expectFix(.missing, "register it, as in Singleton(Pair<Engine, Engine>.init)") { way in
      Singleton(Engine.init)
      Singleton(Needs<Pair<Engine, Engine>>.init)
      if way == 1 { Singleton(Pair<Engine, Engine>.init) }
    }
  }

  @Test func registerItInTheScopeOrAtTheRoot() async {
    await expectFix(
      .missing,
      "register it in Scope(User.self), as in Scoped(Engine.init), or at the root, as in Singleton(Engine.init)",
      ways: 2
    ) { way in
      if way == 2 { Singleton(Engine.init) }
      Scope(User.self) {
        Scoped(Car.init)
        if way == 1 { Scoped(Engine.init) }
      }
    } then: { app, _ in
      try await app.buildForUser(Car.self)
    }
    await expectFix(.missing, "register it at the root, as in Singleton(Engine.init)") { way in
      if way == 1 { Singleton(Engine.init) }
      Scope(User.self) { Scoped(Car.init) }
      Scope(Account.self) { Scoped(Car.init) }
    } then: { app, _ in
      try await app.buildForUser(Car.self)
    }
  }

  @Test func registerItWithItsArguments() async {
    await expectFix(.missing, "register it, as in Transient(Session.init).taking(User.self)") { way in
      Singleton(Needs<Provider<Session, User>>.init)
      if way == 1 { Transient(Session.init).taking(User.self) }
    } then: { app, _ in
      _ = try await app.resolve(Needs<Provider<Session, User>>.self).value(User(name: "ada"))
    }
  }

  @Test func registerItOrLetItBeAbsent() async {
    let absent = ", or add .optional(Engine.self) if it may be absent"
    await expectFix(.missing, "register it, as in Singleton(Engine.init)" + absent, ways: 2) { way in
      if way == 2 {
        Singleton(Needs<Engine?>.init).optional(Engine.self)
      } else {
        Singleton(Needs<Engine?>.init)
      }
      if way == 1 { Singleton(Engine.init) }
    }
    await expectFix(
      .missing, "register a member, as in Singleton(Engine.init).inCollection()" + absent, ways: 2
    ) { way in
      if way == 2 {
        Singleton(Needs<[Engine]>.init).optional(Engine.self)
      } else {
        Singleton(Needs<[Engine]>.init)
      }
      if way == 1 { Singleton(Engine.init).inCollection() }
    }
    await expectFix(
      .missing, "register a member, as in Singleton(Engine.init).inDictionary(as: key)" + absent, ways: 2
    ) { way in
      let user = Singleton(Needs<[Int: Engine]>.init)
      way == 2 ? user.optional(Engine.self) : user
      if way == 1 { Singleton(Engine.init).inDictionary(as: 1) }
    }
  }

  @Test func addOrDropTheKey() async {
    await expectFix(.missing, "add .named(key) to that registration, or ask without the key", ways: 2) {
      way in
      way == 1 ? Singleton(Engine.init).named(.front) : Singleton(Engine.init)
      way == 2 ? Singleton(Car.init) : Singleton(Car.init).using(.front)
    }
    await expectFix(.missing, "add .using(key), with the key \"front\", to this registration") { way in
      Singleton(Engine.init).named(.front)
      way == 1 ? Singleton(Car.init).using(.front) : Singleton(Car.init)
    }
    await expectFix(.missing, "ask for it with the key \"front\"") { way in
      Singleton(Engine.init).named(.front)
      Singleton(Car.init).using(way == 1 ? .front : .rear)
    }
    await expectFix(
      .missing, "add .using(key1, key2) to this registration, with a key for each such parameter, in order"
    ) { way in
      Singleton(Engine.init).named(.front)
      Singleton(Engine.init).named(.rear)
      way == 1
        ? Singleton(Pair<Engine, Engine>.init).using(.front, .rear) : Singleton(Pair<Engine, Engine>.init)
    }
  }

  @Test func passTheKeyToResolve() async {
    await expectFix(.missing, "pass the key \"front\" to resolve") { _ in
      Singleton(Engine.init).named(.front)
    } then: { app, way in
      _ = try await way == 1 ? app.resolve(.front) : app.resolve(Engine.self)
    }
    let key = ServiceKey<Needs<Int>>("home")
    await expectFix(.missing, "pass the key \"home\" to resolve, as in resolve(key, with: …)") { _ in
      Transient(Needs<Int>.init).taking(Int.self).named(key)
    } then: { app, way in
      _ = try await way == 1 ? app.resolve(key, with: 1) : app.resolve(Needs<Int>.self, with: 1)
    }
  }

  @Test func resolveItInItsScope() async {
    await expectFix(.missing, "open Scope(User.self) with enter or withScope, and resolve it there") { _ in
      Scope(User.self) { Scoped(Engine.init) }
    } then: { app, way in
      _ = try await (way == 1 ? app.enter(User(name: "ada")) : app).resolve(Engine.self)
    }
  }

  @Test func moveItWhereBothScopesSeeIt() async {
    await expectFix(.missing, "move that registration to the root, as a Singleton") { way in
      if way == 1 { Singleton(Engine.init) }
      Scope(Account.self) { if way == 0 { Scoped(Engine.init) } }
      Scope(User.self) { Scoped(Car.init) }
    } then: { app, _ in
      try await app.buildForUser(Car.self)
    }
    await expectFix(.missing, "move that registration to a scope around both") { way in
      Scope(User.self) {
        if way == 1 { Scoped(Engine.init) }
        Scope(Account.self) { if way == 0 { Scoped(Engine.init) } }
        Scope(Int.self) { Scoped(Car.init) }
      }
    } then: { app, _ in
      _ = try await app.enter(User(name: "ada")).enter(1).resolve(Car.self)
    }
  }

  @Test func askForItInTheFormThatItHas() async {
    await expectFix(.missing, "ask for [Int: Engine]") { way in
      Singleton(Engine.init).inDictionary(as: 1)
      if way == 1 { Singleton(Needs<[Int: Engine]>.init) } else { Singleton(Needs<[Engine]>.init) }
    }
    await expectFix(.missing, "ask for [Engine], or remove .inCollection()", ways: 2) { way in
      way == 2 ? Singleton(Engine.init) : Singleton(Engine.init).inCollection()
      if way == 1 { Singleton(Needs<[Engine]>.init) } else { Singleton(Needs<Engine>.init) }
    }
  }

  @Test func makeItAMember() async {
    await expectFix(.missing, "add .inCollection() to that registration") { way in
      way == 1 ? Singleton(Engine.init).inCollection() : Singleton(Engine.init)
      Singleton(Needs<[Engine]>.init)
    }
    await expectFix(.missing, "add .inDictionary(as: key) to that registration") { way in
      let member = Singleton(Engine.init).inCollection()
      way == 1 ? member.inDictionary(as: 1) : member
      Singleton(Needs<[Engine]>.init)
      Singleton(Needs<[Int: Engine]>.init)
    }
    await expectFix(.missing, "add Alias { (service: Engine) in service }.inCollection()") { way in
      Singleton(Engine.init)
      Singleton(Car.init)
      Singleton(Needs<[Engine]>.init)
      if way == 1 { Alias { (service: Engine) in service }.inCollection() }
    }
  }

  @Test func overrideTheFormThatIsAskedFor() async {
    await expectFix(.missing, "override '[Lazy<Engine>]' instead, or as well", ways: 2) { way in
      Singleton(Engine.init).inCollection()
      Singleton(Needs<[Lazy<Engine>]>.init)
      if way > 0 { Instance([Lazy { Engine() }]).overriding() }
      if way != 1 { Instance([Engine()]).overriding() }
    }
  }

  @Test func callTheInitialiserThatWasGivenAsAnInstance() async {
    await expectFix(.missing, "write Singleton in place of Instance, so that Tenon calls the function") {
      way in
      if way == 1 { Singleton(Engine.init) } else { Instance(Engine.init) }
      Singleton(Car.init)
    }
  }

  @Test func tellTwoTypesOfOneNameApart() async {
    await expectFix(.missing, "use the same type in both places, or register 'Swift.Hasher' too", ways: 2) {
      way in
      if way != 1 { Instance(Hasher()) }
      if way > 0 { Instance(Swift.Hasher()) }
      Singleton(Needs<Swift.Hasher>.init)
    }
  }

  @Test func registerAnAsyncServiceAsItsProtocol() async {
    struct Slow: Greeter {
      let text = "slow"
      init() async {}
    }
    let fix = "register it as Singleton((any Greeter).self, async: MissingFixTests.Slow.init)"
    await expectFix(.missing, fix) { way in
      if way == 1 { Singleton((any Greeter).self, async: Slow.init) } else { Singleton(async: Slow.init) }
      Singleton(Needs<any Greeter>.init)
    }
  }

  @Test func registerItAsItsProtocol() async {
    await expectFix(.missing, "register it as Singleton((any Greeter).self, Plain.init)") { way in
      if way == 1 { Singleton((any Greeter).self, Plain.init) } else { Singleton(Plain.init) }
      Singleton(Needs<any Greeter>.init)
    }
    await expectFix(.missing, "register it as Instance((any Greeter).self, value)") { way in
      if way == 1 { Instance((any Greeter).self, Plain()) } else { Instance(Plain()) }
      Singleton(Needs<any Greeter>.init)
    }
    await expectFix(.missing, "ask for 'any Greeter', or register 'Plain' as its own type", ways: 2) { way in
      Singleton((any Greeter).self, Plain.init)
      if way == 1 { Singleton(Needs<any Greeter>.init) } else { Singleton(Needs<Plain>.init) }
      if way == 2 { Singleton(Plain.init) }
    }
  }

  @Test func aliasItIfOthersNeedItsOwnType() async {
    let log = Log()
    let plain = Singleton { (log.add("built"), Plain()).1 }
    await expectFix(.missing, "add .alias { $0 as any Greeter } to that registration") { way in
      way == 1 ? plain.alias { $0 as any Greeter } : plain
      Singleton(Pair<Plain, any Greeter>.init)
    }
    #expect(log.entries == ["built"])
    await expectFix(.missing, "add Alias((any Greeter).self) { (service: Plain) in service }.inCollection()")
    { way in
      plain
      if way == 1 { Alias((any Greeter).self) { (service: Plain) in service }.inCollection() }
      Singleton(Pair<Plain, [any Greeter]>.init)
    }
  }

  @Test func supplyASetting() async {
    await expectFix(
      .missing, "call the initialiser in a closure, or add .using(value:) or .taking(Int.self)", ways: 3
    ) { way in
      switch way {
      case 0: Transient(Account.init)
      case 1: Transient { Account(id: 1) }
      case 2: Transient(Account.init).using(value: 1)
      default: Transient(Account.init).taking(Int.self)
      }
    } then: { app, way in
      _ = try await way == 3 ? app.resolve(Account.self, with: 1) : app.resolve(Account.self)
    }
    await expectFix(
      .missing, #"call the initialiser in a closure, or add .using(value:) or .using(\Service.property)"#,
      ways: 3
    ) { way in
      Instance(Account(id: 1))
      switch way {
      case 0: Singleton(Needs<Int>.init)
      case 1: Singleton { Needs(1) }
      case 2: Singleton(Needs<Int>.init).using(value: 1)
      default: Singleton(Needs<Int>.init).using(\Account.id)
      }
    }
    await expectFix(
      .missing, "pass the values in a closure that calls the initialiser, and takes only its other parameters"
    ) { way in
      way == 1 ? Singleton { Pair(first: 1, second: 2) } : Singleton(Pair<Int, Int>.init)
    }
  }

  @Test func closeAfterSomethingThatExists() async {
    await expectFix(
      .missing, "name the type of another service of the root, or remove .closing(after:)", ways: 2
    ) { way in
      Singleton(Wheel.init)
      switch way {
      case 0: Singleton(Engine.init).closing(after: Car.self)
      case 1: Singleton(Engine.init).closing(after: Wheel.self)
      default: Singleton(Engine.init)
      }
    }
  }
}
