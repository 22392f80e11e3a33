import Tenon
import Testing

private struct Motors: Assembly {
  var key: ServiceKey<Engine>?

  var body: Registrations { key.map(Singleton(Engine.init).named) ?? Singleton(Engine.init) }
}

struct DuplicateFixTests {
  @Test func tellTwoRegistrationsApart() async {
    await expectFix(
      .duplicate, "remove one, or mark this one .overriding(), .named(key) or .inCollection()", ways: 4
    ) { way in
      Singleton(Car.init)
      Singleton(Engine.init)
      let second = Singleton(Engine.init)
      if way != 1 { [second, second, second.overriding(), second.named(.rear), second.inCollection()][way] }
    }
  }

  @Test func includeAnAssemblyOnce() async {
    await expectFix(
      .duplicate,
      "include its assembly once, or with .fallback() each time, or tell the services apart with .named",
      ways: 3
    ) { way in
      for key in way == 1 ? [ServiceKey.front] : [.front, .rear] {
        if way == 2 { Motors().fallback() } else { Motors(key: way == 3 ? key : nil) }
      }
    }
  }

  @Test func giveAScopeASeedOfItsOwn() async {
    await expectFix(
      .duplicate, "open this scope with a type of its own, or remove the other registration", ways: 2
    ) { way in
      if way != 2 { Instance(User(name: "guest")) }
      if way == 1 { Scope(Account.self) {} } else { Scope(User.self) {} }
    } then: { app, way in
      _ = try way == 1 ? app.enter(Account(id: 1)) : app.enter(User(name: "ada"))
    }
  }

  @Test func removeAnAliasOrItsRival() async {
    await expectFix(.duplicate, "remove this .alias, or the other registration", ways: 2) { way in
      if way != 2 { Instance((any Greeter).self, Fake(text: "rival")) }
      way == 1 ? Singleton(Plain.init) : Singleton(Plain.init).alias { $0 as any Greeter }
      Singleton(Loud.init)
    }
  }

  @Test func giveEachMemberItsOwnKey() async {
    await expectFix(.duplicate, "give one of them another key, or mark this one .overriding()", ways: 2) {
      way in
      Singleton(Engine.init).inDictionary(as: 1)
      let second = Singleton(Engine.init).inDictionary(as: way == 1 ? 2 : 1)
      way == 2 ? second.overriding() : second
      Singleton(Needs<[Int: Engine]>.init)
    }
  }

  @Test func overrideAgainWhatTheParentHasOverridden() async {
    await expectFix(.duplicate, "remove one, or mark this one .overriding(), .named(key) or .inCollection()")
    { _ in
      Instance(1)
      Instance(2).overriding()
    } then: { app, way in
      let child = try app.child { way == 1 ? Instance(3).overriding() : Instance(3) }
      #expect(child.require(Int.self) == 3)
    }
  }

  @Test func letAnInheritedScopeKeepItsOwn() async {
    await expectFix(
      .duplicate, "remove one, or mark this one .named(key), or .fallback() to let that scope keep its own",
      ways: 3
    ) { _ in
      Scope(User.self) { Scoped(Engine.init) }
    } then: { app, way in
      let own = Scoped(Engine.init)
      try await app.child { if way != 1 { [own, own, own.named(.rear), own.fallback()][way] } }.buildForUser(
        Engine.self)
    }
  }

  @Test func chooseBetweenTwoFallbacks() async {
    await expectFix(.duplicate, "remove one, or register the one that you want without .fallback()", ways: 2)
    { way in
      Instance(1).fallback()
      if way != 1 { way == 2 ? Instance(2) : Instance(2).fallback() }
    }
  }

  @Test func includeAnAssemblyOfMembersOnce() async {
    struct Spares: Assembly {
      var key: ServiceKey<Engine> = .front

      var body: Registrations { Singleton(Engine.init).named(key).inCollection() }
    }
    await expectFix(
      .duplicate,
      "include its assembly once, or with .fallback() each time, or tell the services apart with .named",
      ways: 3
    ) { way in
      for key in way == 1 ? [ServiceKey.front] : [.front, .rear] {
        if way == 2 { Spares().fallback() } else { Spares(key: way == 3 ? key : .front) }
      }
    }
  }
}
