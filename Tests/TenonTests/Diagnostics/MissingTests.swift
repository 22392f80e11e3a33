import Tenon
import Testing

struct MissingTests {
  @Test func theConcreteTypeIsRegisteredWhereItsProtocolIsWanted() {
    let text = report {
      Transient(Needs<Loud>.init)
      Singleton(Loud.init)
      Singleton(Plain.init)
    }
    #expect(
      text == """
        @2: error: nothing provides 'any Greeter' [missing]
          Needs<Loud> needs Loud
          Loud needs any Greeter
          note: 'Plain' is registered at @3, as its own type
          fix: register it as Singleton((any Greeter).self, Plain.init)
        """)
  }

  @Test func theProtocolIsRegisteredWhereTheConcreteTypeIsWanted() {
    let text = report {
      Transient(Needs<Plain>.init)
      Singleton((any Greeter).self, Plain.init)
    }
    #expect(
      text == """
        @1: error: nothing provides 'Plain' [missing]
          Needs<Plain> needs Plain
          note: 'any Greeter' is registered at @2, and 'Plain' is one
          fix: ask for 'any Greeter', or register 'Plain' as its own type
        """)
  }

  @Test func theServiceExistsOnlyUnderAKey() {
    let text = report {
      Singleton(Car.init)
      Singleton(Engine.init).named(ServiceKey("spare \"one\""))
    }
    #expect(
      text == #"""
        @1: error: nothing provides 'Engine' [missing]
          Car needs Engine
          note: 'Engine' named "spare \"one\"" is registered at @2
          fix: add .using(key), with the key "spare \"one\"", to this registration
        """#)
  }

  @Test func twoModulesEachHaveATypeOfTheSameName() throws {
    let text = report {
      Singleton(Needs<Swift.Hasher>.init)
      Singleton(TenonTests.Hasher.init)
    }
    #expect(
      text == """
        @1: error: nothing provides 'Swift.Hasher' [missing]
          Needs<Hasher> needs Swift.Hasher
          note: 'TenonTests.Hasher', registered at @2, is another type with the same name
          fix: use the same type in both places, or register 'Swift.Hasher' too
        """)
    let container = try Container {
      Singleton { Swift.Hasher() }
      Singleton(TenonTests.Hasher.init)
    }
    #expect(try container.resolve(TenonTests.Hasher.self).name == "ours")
  }

  @Test func aParameterProbablyHadADefaultValue() {
    let text = report { Singleton(Client.init) }
    #expect(
      text == """
        @0: error: nothing provides 'Duration' [missing]
          Client needs Duration
          note: if this parameter has a default value, passing the initialiser loses it
          fix: call the initialiser in a closure, or add .using(value:) or .using(\\Service.property)
        """)
  }

  @Test func aPrivateProtocolFallsBackOnSimilarNames() {
    let text = report {
      Singleton { (_: any Store) in 1 }
      Singleton(DiskStore.init)
    }
    #expect(
      text == """
        @1: error: nothing provides 'any Store' [missing]
          Int needs any Store
          note: 'DiskStore', registered at @2, has a similar name
          fix: register it, as in Singleton((any Store).self, YourType.init)
        """)
  }

  @Test func oneCauseIsReportedOnceWithWhoElseNeedsIt() {
    let text = report {
      Singleton(Needs<Engine?>.init)
      Singleton(Car.init)
    }
    #expect(
      text == """
        @1: error: nothing provides 'Engine' [missing]
          Needs<Optional<Engine>> needs Engine?
          note: 'Car' needs it too, at @2
          fix: register it, as in Singleton(Engine.init), or add .optional(Engine.self) if it may be absent
        """)
  }

  @Test func aCollectionAndASingleServiceAreMistakenForEachOther() {
    let text = report {
      Singleton { (_: [Engine], _: Wheel) in 1 }
      Singleton(Engine.init)
      Singleton(Wheel.init).inCollection()
    }
    #expect(
      text == """
        @1: error: nothing provides a collection of 'Engine' [missing]
          Int needs [Engine]
          note: 'Engine' is registered at @2, as a single service
          fix: add .inCollection() to that registration
        @1: error: nothing provides 'Wheel' [missing]
          Int needs Wheel
          note: 'Wheel' is registered at @3, as a member of a collection
          fix: ask for [Wheel], or remove .inCollection()
        """)
  }

  @Test func aScopesServiceIsAskedForOutsideIt() {
    let text = text { try Container { Scope(User.self) { Scoped(Session.init) } }.resolve(Session.self) }
    #expect(
      text == """
        @0: error: nothing provides 'Session' [missing]
          note: 'Session' is registered at @0, in Scope(User.self), which is not open here
          fix: open Scope(User.self) with enter or withScope, and resolve it there
        """)
  }
}

struct Hasher { let name = "ours" }
private struct Client { init(timeout: Duration = .seconds(5)) {} }
private protocol Store: Sendable {}
private struct DiskStore: Store {}
