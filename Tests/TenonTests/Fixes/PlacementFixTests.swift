import Tenon
import Testing

/// A registration that stands in the wrong scope, or has a kind or modifier that does not suit it.
struct PlacementFixTests {
  @Test func moveACaptiveIntoTheScope() async {
    await expectFix(.captive, "move 'Session' into Scope(User.self), as Scoped") { way in
      if way == 0 { Singleton(Session.init) }
      Scope(User.self) { if way == 1 { Scoped(Session.init) } }
    } then: { app, _ in
      try await app.buildForUser(Session.self)
    }
    await expectFix(.captive, "move this registration into Scope(User.self)") { way in
      if way == 0 { Transient(Needs<String>.init).using(\User.name) }
      Scope(User.self) { if way == 1 { Transient(Needs<String>.init).using(\User.name) } }
    } then: { app, _ in
      try await app.buildForUser(Needs<String>.self)
    }
    await expectFix(.captive, "move the decorator into Scope(User.self)") { way in
      let decorator = Decorator { (inner: any Greeter, _: User) -> any Greeter in Loud(inner: inner) }
      Singleton((any Greeter).self, Plain.init)
      if way == 0 { decorator }
      Scope(User.self) { if way == 1 { decorator } }
    } then: { app, _ in
      try await app.buildForUser((any Greeter).self)
    }
  }

  @Test func moveAllThatNeedsACaptiveOrGiveItASlot() async {
    let fix =
      "move 'Car' into Scope(User.self), as Scoped, together with all that needs it, such as 'Needs<Car>'; "
      + "or register a ScopeSlot<User, Engine>, and take that instead"
    await expectFix(.captive, fix, ways: 2) { way in
      if way == 0 { Singleton(Car.init) }
      if way == 2 {
        Singleton(ScopeSlot<User, Engine>.init)
        Singleton { (_: ScopeSlot<User, Engine>) in Car(engine: Engine()) }
      }
      if way != 1 { Singleton(Needs<Car>.init) }
      Scope(User.self) {
        Scoped(Engine.init)
        if way == 1 {
          Scoped(Car.init)
          Scoped(Needs<Car>.init)
        }
      }
    } then: { app, _ in
      try await app.buildForUser(Needs<Car>.self)
    }
  }

  @Test func giveEachKindItsPlace() async {
    await expectFix(
      .misplacedLifetime, "make it Scoped, for one in each open scope, or move it to the root", ways: 2
    ) { way in
      if way == 2 { Singleton(Engine.init) }
      Scope(User.self) {
        if way == 0 { Singleton(Engine.init) }
        if way == 1 { Scoped(Engine.init) }
      }
    } then: { app, _ in
      try await app.buildForUser(Engine.self)
    }
    await expectFix(.misplacedLifetime, "make it a Singleton, or move it into a Scope", ways: 2) { way in
      if way == 0 { Scoped(Engine.init) }
      if way == 1 { Singleton(Engine.init) }
      Scope(User.self) { if way == 2 { Scoped(Engine.init) } }
    } then: { app, _ in
      try await app.buildForUser(Engine.self)
    }
    await expectFix(
      .misplacedLifetime, "move it to the root, or make it Scoped, so that each open scope has its own",
      ways: 2
    ) { way in
      if way == 1 { Instance(Engine()) }
      Scope(User.self) {
        if way == 0 { Instance(Engine()) }
        if way == 2 { Scoped { Engine() } }
      }
    } then: { app, _ in
      try await app.buildForUser(Engine.self)
    }
    await expectFix(.misplacedLifetime, "move it into a Scope, or make it a Singleton", ways: 2) { way in
      if way == 0 { Transient(Engine.init).onClose { _ in } }
      if way == 2 { Singleton(Engine.init).onClose { _ in } }
      Scope(User.self) { if way == 1 { Transient(Engine.init).onClose { _ in } } }
    } then: { app, _ in
      try await app.buildForUser(Engine.self)
    }
  }

  @Test func removeAModifierThatCannotApply() async {
    await expectFix(
      .misplacedLifetime, "remove .eager(): start() builds only a Singleton or a Scoped service"
    ) { way in
      if way == 1 { Transient(Engine.init) } else { Transient(Engine.init).eager() }
    } then: { app, _ in
      _ = try await app.resolve(Engine.self)
    }
    await expectFix(.invalidWeak, "remove .weak()") { way in
      way == 1 ? Singleton(Engine.init).eager() : Singleton(Engine.init).eager().weak()
    }
    await expectFix(.invalidWeak, "remove .weak()") { way in
      way == 1 ? Singleton(Plain.init) : Singleton(Plain.init).weak()
    }
  }

  @Test func holdOnlyAnObjectWeakly() async {
    final class Object: Greeter { let text = "object" }
    await expectFix(.invalidWeak, "make it a class, or remove .weak()", ways: 2) { way in
      switch way {
      case 0: Singleton((any Greeter).self, Plain.init).weak()
      case 1: Singleton((any Greeter).self, Object.init).weak()
      default: Singleton((any Greeter).self, Plain.init)
      }
    } then: { app, _ in
      _ = try await app.resolve((any Greeter).self)
    }
  }

  @Test func unwrapAnOptionalService() async {
    let make: @Sendable () -> Engine? = { Engine() }
    await expectFix(
      .optionalService,
      "unwrap it in a closure that throws, or register it under an 'if' and use .optional where it is needed",
      ways: 2
    ) { way in
      switch way {
      case 0: Singleton(make)
      case 1: Singleton { () throws -> Engine in if let engine = make() { engine } else { throw Failure() } }
      default:
        if let engine = make() { Instance(engine) }
        Singleton(Needs<Engine?>.init).optional(Engine.self)
      }
    }
  }

  @Test func declareTheScopeOrOpenItFromItsParent() async {
    await expectFix(.unknownScope, "declare Scope(User.self) { … } in the root") { way in
      Singleton(Needs<ScopeFactory<User, User>>.init)
      if way == 1 { Scope(User.self) {} }
    }
    await expectFix(
      .unknownScope, "open it from Scope(User.self), or declare Scope(Account.self) { … } in the root",
      ways: 2
    ) { way in
      Scope(User.self) { Scope(Account.self) {} }
      if way == 2 { Scope(Account.self) {} }
    } then: { app, way in
      _ = try (way == 1 ? app.enter(User(name: "ada")) : app).enter(Account(id: 1))
    }
    await expectFix(
      .unknownScope, "give the seed as 'any Greeter', as in enter(seed, as: (any Greeter).self)"
    ) { _ in
      Scope((any Greeter).self) {}
    } then: { app, way in
      _ = try way == 1 ? app.enter(Plain(), as: (any Greeter).self) : app.enter(Plain())
    }
  }

  @Test func letAServiceSeeEachMember() async {
    await expectFix(
      .captive,
      "move 'Needs<Array<Int>>' into Scope(User.self), move the member into the root, "
        + "or have a service in Scope(User.self) take the members too", ways: 3
    ) { way in
      Singleton { 1 }.inCollection()
      if way != 1 { Singleton(Needs<[Int]>.init) }
      if way == 2 { Singleton { 2 }.inCollection() }
      Scope(User.self) {
        if way != 2 { Scoped { 2 }.inCollection() }
        if way == 1 { Scoped(Needs<[Int]>.init) }
        if way == 3 { Scoped(Needs<[Lazy<Int>]>.init) }
      }
    }
  }
}
