import Tenon
import Testing

private struct Hen: Sendable { init(_: Egg) {} }
private struct Egg: Sendable {}

@MainActor private final class Presenter { weak var page: Page? }
@MainActor private final class Page { init(_: Presenter) {} }

/// Asks for itself through a handle, until it has done so `depth` times.
private struct Nest: Sendable {
  let inner: Provider<Nest, Int>

  init(depth: Int, inner: Provider<Nest, Int>) throws {
    self.inner = inner
    if depth > 0 { _ = try inner(depth - 1) }
  }
}

/// `cycle` and `too-deep`.
@Suite(.timeLimit(.minutes(5))) struct CycleFixTests {
  @Test func breakALoopOfInitialisers() async {
    await expectFix(
      .cycle, "take one of these as a Lazy or a Provider, or move what they share into a new service", ways: 3
    ) { way in
      Singleton(Hen.init)
      Singleton(Wheel.init)
      switch way {
      case 0: Singleton { (_: Hen) in Egg() }
      case 1: Singleton { (_: Lazy<Hen>) in Egg() }
      case 2: Singleton { (_: Provider<Hen>) in Egg() }
      default: Singleton { (_: Wheel) in Egg() }
      }
    }
  }

  @Test func decorateWhatAnOverrideWouldTake() async {
    await expectFix(
      .cycle,
      "an override cannot take what it replaces: write Decorator((any Greeter).self, …), without .overriding()"
    ) { way in
      Singleton((any Greeter).self, Plain.init)
      if way == 1 {
        Decorator((any Greeter).self, Loud.init)
      } else {
        Singleton((any Greeter).self, Loud.init).overriding()
      }
    } then: { app, _ in
      #expect(app.require((any Greeter).self).text == "loud plain")
    }
  }

  @Test func decorateWhatAServiceWouldWrap() async {
    let fix =
      "to wrap another 'any Greeter', register that one, and make this a Decorator; to use this very service later, take it as a Lazy"
    await expectFix(.cycle, fix, ways: 2) { way in
      switch way {
      case 0: Singleton((any Greeter).self, Loud.init)
      case 1:
        Singleton((any Greeter).self, Plain.init)
        Decorator((any Greeter).self, Loud.init)
      default: Singleton((any Greeter).self) { (_: Lazy<any Greeter>) in Plain() }
      }
    }
  }

  @Test @MainActor func shareTheTransientsOfALoopWithinOneRequest() async {
    await expectFix(.cycle, "add .perResolve() to each service in the loop, or take one as a Lazy", ways: 2) {
      way in
      let presenter = Transient(Presenter.init).afterInit { (presenter: Presenter, page: Page) in
        presenter.page = page
      }
      way == 1 ? Transient(Page.init).perResolve() : Transient(Page.init)
      switch way {
      case 0: presenter
      case 1: presenter.perResolve()
      default: Transient { (_: Lazy<Page>) in Presenter() }
      }
    } then: { app, _ in
      _ = try await app.resolve(Page.self)
    }
  }

  @Test func putASharedLoopOnTheMainActor() async {
    await expectFix(
      .cycle,
      "a loop through .afterInit needs synchronous shared services, all on the main actor or all .uncheckedSendable(); otherwise use a Lazy",
      ways: 3
    ) { way in
      switch way {
      case 0:
        Singleton(Hen.init)
        Singleton(Egg.init).afterInit { (_: Egg, _: Hen) in }
      case 1:
        Singleton(Page.init)
        Singleton(Presenter.init).afterInit { @MainActor [] (presenter: Presenter, page: Page) in
          presenter.page = page
        }
      case 2:
        Singleton(Hen.init).uncheckedSendable()
        Singleton(Egg.init).uncheckedSendable().afterInit { (_: Egg, _: Hen) in }
      default:
        Singleton(Hen.init)
        Singleton(Egg.init).afterInit { (_: Egg, _: Lazy<Hen>) in }
      }
    }
  }

  @Test func dropAClosingOrderThatCannotHold() async {
    await expectFix(.cycle, "remove this .closing(after:)") { way in
      Singleton(Engine.init)
      way == 1 ? Singleton(Car.init) : Singleton(Car.init).closing(after: Engine.self)
    }
    await expectFix(.cycle, "remove .closing(after:), or declare both in one scope", ways: 2) { way in
      if way != 2 { Singleton(Engine.init) }
      Scope(User.self) {
        if way == 2 { Scoped(Engine.init) }
        way == 1 ? Scoped(Wheel.init) : Scoped(Wheel.init).closing(after: Engine.self)
      }
    } then: { app, _ in
      try await app.buildForUser(Wheel.self)
    }
  }

  @Test func readAHandleAfterTheInitialiser() async {
    await expectFix(.cycle, "use the Lazy, Provider or Resolver after the initialiser has returned") { way in
      Singleton { (_: Needs<Lazy<Egg>>) in Egg() }
      Singleton { (egg: Lazy<Egg>) in
        if way == 0 { _ = try egg.get() }
        return Needs(egg)
      }
    } then: { app, _ in
      _ = try await app.resolve(Needs<Lazy<Egg>>.self).value.get()
    }
  }

  @Test func callASlotFromItsOwnHookInATask() async {
    await expectFix(
      .cycle,
      "from the slot's own initialisers, bodies and hooks, make the call in a Task, and do not await it",
      running: { way in
        let call = Shared<Task<Void, any Error>?>(nil)
        let app = try Container {
          Singleton(ScopeSlot<User, User>.init)
          Scope(User.self) {
            Scoped(Needs<ScopeSlot<User, User>>.init).onStart { slot in
              if way == 0 { try await slot.value.close() }
              call.update { $0 = Task { try await slot.value.close() } }
            }
          }
        }
        let slot = try await app.resolve(ScopeSlot<User, User>.self)
        try await slot.open(User(name: "ada"))
        try await call.value?.value
        #expect(slot.seed == nil)
        try await app.close()
      })
  }

  @Test func shortenAChain() async {
    /// Puts a `Lazy` between a chain and one more service at its head.
    @RegistrationBuilder func lazyHead(of length: Int, isShared: Bool) -> Registrations {
      chain(of: length, isShared: isShared)
      Transient(Needs<Lazy<Chained>>.init).using(Chained.key(length - 1))
    }
    await expectFix(.tooDeep, "share some of them, or take one as a Lazy", ways: 2) { way in
      if way == 2 { lazyHead(of: 100, isShared: false) } else { chain(of: 101, isShared: way == 1) }
    } then: { app, _ in
      _ = try await app.resolve(Chained.key(99))
    }
    await expectFix(
      .tooDeep, "shorten the chain, or take one as a Lazy", ways: 2,
      running: { way in
        _ = try Container(
          way == 2 ? lazyHead(of: 2000, isShared: true) : chain(of: 2001 - way, isShared: true))
      })
  }

  @Test func openScopesSideBySide() async {
    await expectFix(.tooDeep, "open them side by side, from one parent") { _ in
      Singleton(Engine.init)
    } then: { app, way in
      var opened = [app]
      for _ in 0...100 { opened.append(try (way == 1 ? app : opened.last!).child {}) }
    }
  }

  @Test func stopAnAssemblyFromListingItself() async {
    struct Echo: Assembly {
      let listsItself: Bool
      var body: Registrations { if listsItself { self } else { Singleton(Engine.init) } }
    }
    await expectFix(.tooDeep, "make sure that no assembly lists itself") { way in Echo(listsItself: way == 0)
    }
  }

  @Test func endARecursion() async {
    await expectFix(
      .tooDeep, "end the recursion through the Provider, Lazy or Resolver, or move it out of the initialiser",
      ways: 2
    ) { _ in
      Transient(Nest.init).taking(Int.self)
    } then: { app, way in
      var nest = try await app.resolve(Nest.self, with: [Int.max, 3, 0][way])
      for _ in 0..<200 where way == 2 { nest = try await nest.inner(0) }
    }
  }

  @Test(arguments: [true, false]) @MainActor func giveALoopOneLifetime(isWeak: Bool) async {
    await expectFix(.cycle, "give every service in the loop the same lifetime") { way in
      Singleton { @MainActor [] in Engine() }.afterInit { (_: Engine, _: Car) in }
      if way == 1 {
        Singleton { @MainActor [] (engine: Engine) in Car(engine: engine) }
      } else if isWeak {
        Singleton { @MainActor [] (engine: Engine) in Car(engine: engine) }.weak()
      } else {
        Transient { @MainActor [] (engine: Engine) in Car(engine: engine) }.perResolve()
      }
    }
  }
}
