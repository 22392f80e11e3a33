import Tenon
import Testing

/// `arguments`, for run-time arguments and for modifiers that name a parameter.
struct ArgumentFixTests {
  let account = Transient(Account.init).taking(Int.self)

  @Test func passTheArguments() async {
    await expectFix(.arguments, "call resolve(Account.self, with: … as Int)") { _ in
      account
    } then: { app, way in
      _ = try await way == 1 ? app.resolve(Account.self, with: 1 as Int) : app.resolve(Account.self)
    }
    let key = ServiceKey<Account>("home")
    await expectFix(.arguments, "call resolve(key, with: … as Int)") { _ in
      account.named(key)
    } then: { app, way in
      _ = try await way == 1 ? app.resolve(key, with: 1 as Int) : app.resolve(key)
    }
  }

  @Test func askForAProvider() async {
    await expectFix(.arguments, "ask for Provider<Account, Int>") { way in
      account
      if way == 1 { Singleton(Needs<Provider<Account, Int>>.init) } else { Singleton(Needs<Account>.init) }
    }
    await expectFix(.arguments, "ask for [Provider<Account, Int>]") { way in
      account.inCollection()
      if way == 1 {
        Singleton(Needs<[Provider<Account, Int>]>.init)
      } else {
        Singleton(Needs<[Account]>.init)
      }
    }
    await expectFix(.arguments, "ask for [String: Provider<Account, Int>]") { way in
      account.inDictionary(as: "a")
      if way == 1 {
        Singleton(Needs<[String: Provider<Account, Int>]>.init)
      } else {
        Singleton(Needs<[String: Account]>.init)
      }
    }
  }

  @Test func registerItWithArguments() async {
    await expectFix(
      .arguments,
      "register it as a Transient with .taking(Int.self), or add .per(Int.self) to share one for each argument",
      ways: 2
    ) { way in
      Instance(0)
      switch way {
      case 0: Singleton(Account.init)
      case 1: account
      default: Singleton(Account.init).per(Int.self)
      }
    } then: { app, _ in
      let account = try await app.resolve(Account.self, with: 7)
      #expect(account.id == 7)
    }
    await expectFix(
      .arguments,
      "ask for it without arguments, or add them to its initialiser and register it as a Transient with .taking(Int.self)",
      ways: 2
    ) { way in
      way == 2 ? Transient { (_: Int) in Engine() }.taking(Int.self) : Transient(Engine.init)
    } then: { app, way in
      _ = try await way == 1 ? app.resolve(Engine.self) : app.resolve(Engine.self, with: 1)
    }
  }

  @Test func passArgumentsOnlyToOneService() async {
    await expectFix(.arguments, "pass arguments only to one service that is registered with .taking") { _ in
      account
    } then: { app, way in
      if way == 0 { _ = try await app.resolve([Account].self, with: 1) }
      _ = try await app.resolve(Account.self, with: 1)
    }
  }

  @Test func nameAParametersType() async {
    await expectFix(.arguments, "remove that .using, or give it the type of a parameter", ways: 2) { way in
      Singleton(Engine.init)
      [Singleton(Car.init).using(value: 1), Singleton(Car.init), Singleton(Car.init).using(value: Engine())][
        way]
    }
    await expectFix(.arguments, "give .using the parameter's own type, 'any Greeter'") { way in
      let greeter: any Greeter = Plain()
      way == 1 ? Singleton(Loud.init).using(value: greeter) : Singleton(Loud.init).using(value: Plain())
    }
    await expectFix(.arguments, "give .taking the parameter's own type, 'any Greeter'") { way in
      way == 1 ? Transient(Loud.init).taking((any Greeter).self) : Transient(Loud.init).taking(Plain.self)
    } then: { app, _ in
      _ = try await app.resolve(Loud.self, with: Plain() as any Greeter)
    }
  }

  @Test func fillEachParameterOfOneType() async {
    await expectFix(.arguments, "give one key for each, in order, as in .using(key1, key2)") { way in
      Singleton(Engine.init).named(.front)
      Singleton(Engine.init).named(.rear)
      let pair = Singleton(Pair<Engine, Engine>.init)
      way == 1 ? pair.using(.front, .rear) : pair.using(.front)
    }
    await expectFix(
      .arguments,
      "pass the values in a closure that calls the initialiser, and takes only its other parameters"
    ) { way in
      way == 1 ? Singleton { Pair(first: 1, second: 2) } : Singleton(Pair<Int, Int>.init).using(value: 1)
    }
    await expectFix(.arguments, "remove one of them") { way in
      let once = Singleton(Account.init).using(value: 1)
      way == 1 ? once : once.using(value: 2)
    }
  }

  @Test func removeAModifierThatArgumentsRuleOut() async {
    await expectFix(.arguments, "remove .eager()") { way in
      let shared = Singleton(Account.init).per(Int.self)
      way == 1 ? shared : shared.eager()
    } then: { app, _ in
      _ = try await app.resolve(Account.self, with: 1)
    }
    await expectFix(.arguments, "remove .perResolve()") { way in
      way == 1 ? account : account.perResolve()
    } then: { app, _ in
      _ = try await app.resolve(Account.self, with: 1)
    }
  }
}
