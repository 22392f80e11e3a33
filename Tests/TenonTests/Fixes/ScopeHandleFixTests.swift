import Tenon
import Testing

/// Fixes for a program that reaches a scope through a `ScopeSlot` or a `ScopeFactory`.
struct ScopeHandleFixTests {
  typealias Slot = ScopeSlot<User, Car>
  typealias Factory = ScopeFactory<User, Car>

  final class Screen {
    @Injected var engine: Engine
  }

  let ada = User(name: "ada")

  var login: Registrations {
    Registrations {
      Scope(User.self) {
        Scoped(Engine.init)
        Scoped(Car.init)
      }
    }
  }

  @Test func registerAForgottenSlot() async {
    await expectFix(.missing, "register it, as in Singleton(ScopeSlot<User, Car>.init)") { way in
      login
      Singleton(Needs<Slot>.init)
      if way == 1 { Singleton(ScopeSlot<User, Car>.init) }
    }
  }

  @Test func registerASlotWhereItsScopeIsDeclared() async {
    await expectFix(.missing, "register it at the root, as in Singleton(ScopeSlot<User, Car>.init)") { way in
      login
      Scope(Account.self) { Scoped(Needs<Slot>.init) }
      if way == 1 { Singleton(Slot.init) }
    }
    await expectFix(.missing, "register it in Scope(Account.self), as in Scoped(ScopeSlot<User, Car>.init)") {
      way in
      Scope(Account.self) {
        login
        Scoped(Needs<Slot>.init)
        if way == 1 { Scoped(Slot.init) }
      }
    } then: { app, _ in
      try await app.withScope(Account(id: 1)) { try await $0.resolve(Needs<Slot>.self).value.open(ada) }
    }
  }

  @Test func reachACaptiveThroughTheSlot() async {
    let slot = "of the ScopeSlot<User, Car> that 'Needs<ScopeSlot<User, Car>>' already takes"
    for (reach, captive) in [
      ("read 'Car' from the root", Singleton { (slot: Slot, _: Car) in Needs(slot) }),
      ("resolve 'Engine' from the container", Singleton { (slot: Slot, _: Engine) in Needs(slot) }),
    ] {
      await expectFix(.captive, "remove this dependency, and \(reach) \(slot)") { way in
        login
        Singleton(Slot.init)
        way == 0 ? captive : Singleton(Needs<Slot>.init)
      } then: { app, _ in
        let slot = try await app.resolve(Needs<Slot>.self).value
        try await slot.open(ada)
        let engine = try await #require(slot.container).resolve(Engine.self)
        #expect(slot.root?.engine === engine)
      }
    }
  }

  @Test func reachACaptiveThroughTheFactory() async {
    let scope =
      "of a scope opened by the ScopeFactory<User, Car> that 'Needs<ScopeFactory<User, Car>>' already takes"
    for (reach, captive) in [
      ("read 'Car' from the root", Singleton { (open: Factory, _: Car) in Needs(open) }),
      ("resolve 'Engine' from the container", Singleton { (open: Factory, _: Engine) in Needs(open) }),
    ] {
      await expectFix(.captive, "remove this dependency, and \(reach) \(scope)") { way in
        login
        way == 0 ? captive : Singleton(Needs<Factory>.init)
      } then: { app, _ in
        let opened = try await app.resolve(Needs<Factory>.self).value(ada)
        #expect(try await opened.container.resolve(Engine.self) === opened.root.engine)
      }
    }
    await expectFix(.captive, "remove this dependency, and make 'Engine' a parameter of the root \(scope)") {
      way in
      Scope(User.self) {
        Scoped(Engine.init)
        way == 0 ? Scoped { Car(engine: Engine()) } : Scoped(Car.init)
      }.confinedToTask()
      way == 0 ? Singleton { (open: Factory, _: Engine) in Needs(open) } : Singleton(Needs<Factory>.init)
    } then: { app, _ in
      try await app.resolve(Needs<Factory>.self).value.withConfinedScope(ada) { _ = $0.engine }
    }
  }

  @Test func askTheContainerOfTheOpenScope() async {
    let rest =
      "; for @Injected, create the owner inside that container's withCurrent; "
      + "or open Scope(User.self) with enter or withScope, and resolve it there"
    await expectFix(.missing, "resolve it from slot.container, of the ScopeSlot<User, Car>" + rest, ways: 2) {
      _ in
      login
      Singleton(Needs<Factory>.init)
      Singleton(Slot.init)
    } then: { app, way in
      let slot = try await app.resolve(Slot.self)
      try await slot.open(ada)
      let asked = way == 0 ? app : try #require(slot.container)
      let engine = try now {
        try way == 1 ? asked.resolve(Engine.self) : asked.withCurrent { Screen() }.$engine.get()
      }
      #expect(slot.root?.engine === engine)
    }
    await expectFix(
      .missing, "resolve it from the container of the scope that the ScopeFactory<User, Car> opened" + rest
    ) { _ in
      login
      Singleton(Needs<Factory>.init)
    } then: { app, way in
      let opened = try await app.resolve(Needs<Factory>.self).value(ada)
      let engine = try await (way == 0 ? app : opened.container).resolve(Engine.self)
      #expect(opened.root.engine === engine)
    }
  }
}
