import Tenon
import Testing

struct GraphDiagnosticTests {
  @Test func cycle() {
    let text = report {
      Singleton(Car.init)
      Singleton { (_: Wheel?) in Engine() }
      Transient { (_: Car) in Wheel() }
    }
    #expect(
      text == """
        @1: error: 'Car' needs itself [cycle]
          Car needs Engine
          Engine needs Wheel
          Wheel needs Car
          fix: take one of these as a Lazy or a Provider, or move what they share into a new service
        """)
  }

  @Test func cycleThroughAfterInitOffTheMainActor() {
    let text = report {
      Singleton(Car.init)
      Singleton(Engine.init).afterInit { (_: Engine, _: Car) in }
    }
    #expect(
      text == """
        @2: error: 'Engine' needs itself [cycle]
          Engine needs Car
          Car needs Engine
          note: 'Engine' is not built on the main actor
          fix: a loop through .afterInit needs synchronous shared services, all on the main actor or all .uncheckedSendable(); otherwise use a Lazy
        """)
  }

  @Test func captive() {
    let text = report {
      Singleton(Needs<Session>.init)
      Scope(User.self) { Scoped(Session.init) }
    }
    #expect(
      text == """
        @1: error: 'Needs<Session>', in the root, needs 'Session' from Scope(User.self) [captive]
          Needs<Session> needs Session
          note: 'Session' is registered at @2, and lives only while that scope is open
          fix: move 'Needs<Session>' into Scope(User.self), as Scoped
        """)
  }

  @Test func duplicate() {
    let text = report {
      Singleton(Engine.init)
      Scope(User.self) { Scoped(Engine.init) }
      for _ in 0..<3 { Singleton(Wheel.init) }
    }
    #expect(
      text == """
        @2: error: 'Engine' is registered twice [duplicate]
          note: it is also registered at @1
          fix: remove one, or mark this one .overriding(), .named(key) or .inCollection()
        @3: error: 'Wheel' is registered twice [duplicate]
          note: this line is reached more than once
          fix: include its assembly once, or with .fallback() each time, or tell the services apart with .named
        """)
  }

  @Test func unusedOverride() {
    let text = report {
      Singleton(Engine.init).overriding()
      Singleton(Engine.init)
      Singleton((any Greeter).self, Plain.init)
      Instance(Fake(text: "")).overriding()
    }
    #expect(
      text == """
        @1: error: the override of 'Engine' replaces nothing [unused-override]
          note: 'Engine' is registered at @2, after this
          fix: move the override after that registration
        @4: error: the override of 'Fake' replaces nothing [unused-override]
          note: 'any Greeter' is registered at @3
          fix: name that type, as in Instance((any Greeter).self, …)
        """)
  }

  @Test func unusedDecorator() {
    let text = report {
      Singleton((any Greeter).self, Plain.init)
      Decorator(Loud.init)
    }
    #expect(
      text == """
        @2: error: the decorator of 'Loud' wraps nothing [unused-decorator]
          note: 'any Greeter' is registered at @1
          fix: name that type, as in Decorator((any Greeter).self, …)
        """)
  }

  @Test func misplacedLifetime() {
    let text = report {
      Scoped(Session.init)
      Scope(User.self) { Singleton(Engine.init) }
      Decorator { (engine: Engine) in engine }
    }
    #expect(
      text == """
        @1: error: Scoped 'Session' cannot be declared in the root [misplaced-lifetime]
          fix: make it a Singleton, or move it into a Scope
        @2: error: Singleton 'Engine' cannot be declared in Scope(User.self) [misplaced-lifetime]
          fix: make it Scoped, for one in each open scope, or move it to the root
        @3: error: the decorator of 'Engine' is in the root, but its service is in Scope(User.self) [misplaced-lifetime]
          note: the service is registered at @2
          fix: move the decorator into Scope(User.self)
        """)
  }

  @Test func optionalService() {
    let text = report {
      Singleton { () -> Engine? in nil }
      Singleton(Car.init)
    }
    #expect(
      text == """
        @1: error: 'Engine?' is an optional, which cannot be a service [optional-service]
          note: a failable initialiser gives an optional
          fix: unwrap it in a closure that throws, or register it under an 'if' and use .optional where it is needed
        """)
  }

  @Test func unknownScope() {
    let text = report {
      Singleton { (_: ScopeFactory<Account, Account>) in 1 }
      Scope(User.self) { Scope(Account.self) {} }
    }
    #expect(
      text == """
        @1: error: no Scope(Account.self) is declared directly in the root [unknown-scope]
          Int needs ScopeFactory<Account, Account>
          note: Scope(Account.self) is declared at @2, in Scope(User.self)
          fix: open it from Scope(User.self), or declare Scope(Account.self) { … } in the root
        """)
  }

  @Test func arguments() {
    let text = report {
      Transient(Loud.init).taking((any Greeter).self)
      Singleton { (_: Provider<Loud, Plain>) in 1 }
      Transient(Polite.init).using(value: Plain())
      Transient { (_: Engine, _: Lazy<Engine>) in "" }.using(ServiceKey<Engine>("spare"))
      Decorator { 2 }
    }
    #expect(
      text == """
        @2: error: 'Loud' takes (any Greeter), but is given (Plain) [arguments]
          Int needs Provider<Loud, Plain>
          note: it is registered at @1
          fix: ask for Provider<Loud, any Greeter>
        @3: error: .using names 'Plain', but 'Polite' has no such parameter [arguments]
          note: its initialiser takes (any Greeter)
          fix: give .using the parameter's own type, 'any Greeter'
        @4: error: .using names 'Engine', but 'String' has 2 such parameters [arguments]
          note: its initialiser takes (Engine, Lazy<Engine>)
          fix: give one key for each, in order, as in .using(key1, key2)
        @5: error: the decorator of 'Int' does not take the service that it wraps [arguments]
          note: its initialiser takes ()
          fix: add a parameter of type 'Int', or replace the service: write Singleton(…).overriding() in place of the Decorator
        """)
  }

  @Test func invalidWeak() {
    let text = report {
      Singleton(Engine.init).weak().eager()
      Singleton(Plain.init).weak()
    }
    #expect(
      text == """
        @1: error: 'Engine' is .weak(), so it cannot be eager [invalid-weak]
          note: a weak service is a class instance that the container does not keep alive
          fix: remove .weak()
        @2: error: 'Plain' is .weak(), so it cannot be a value type [invalid-weak]
          note: a weak service is a class instance that the container does not keep alive
          fix: remove .weak()
        """)
  }

  @Test func notSendable() {
    let text = report {
      Singleton(Cache.init).onClose { _ in }
      Singleton { (_: Cache) in Engine() }
    }
    #expect(
      text == """
        @1: error: 'Cache' is not Sendable, and its .onClose hook is not on the main actor [not-sendable]
          fix: write the hook as { @MainActor in … }, make the type Sendable, or add .uncheckedSendable() if it does its own locking
        @2: error: 'Cache' is not Sendable, so 'Engine' cannot take it [not-sendable]
          Engine needs Cache
          note: 'Cache', registered at @1, is shared, so it stays on the main actor
          note: the initialiser of 'Engine' is nonisolated, and the service is Sendable
          fix: make 'Cache' Sendable, put 'Engine' on the main actor, or add .uncheckedSendable() to 'Cache' if it does its own locking
        """)
  }

  @Test func tooDeep() {
    let text = report { chain(of: 101, isShared: false) }
    #expect(
      text.hasSuffix(
        """
        : error: 'Chained' named "100" starts a chain of more than 100 services that are not shared [too-deep]
          fix: share some of them, or take one as a Lazy
        """))
  }
}
