import Tenon
import Testing

struct KindTests {
  @Test func aSingletonIsSharedAndATransientIsNot() throws {
    let container = try Container {
      Transient(Car.init)
      Singleton(Engine.init)
    }
    let cars: [Car] = [try container.resolve(), try container.resolve()]
    #expect(cars[0] !== cars[1])
    #expect(cars[0].engine === cars[1].engine)
  }

  @Test func makingAContainerBuildsNothing() throws {
    let log = Log()
    let container = try Container { Singleton { log.add("built") }.eager() }
    #expect(log.entries == [])
    #expect(try container.resolve(Int.self) == 1)
  }

  @Test func eachContainerHasItsOwnSingletons() throws {
    let registrations = Registrations { Singleton(Engine.init) }
    #expect(
      try Container(registrations).resolve(Engine.self) !== Container(registrations).resolve(Engine.self))
  }

  @Test func anInitialiserMayTakeManyParametersOfAnySize() throws {
    struct Empty {}
    struct Wide {
      let a: Int8, b: String, c: SIMD8<Double>, d: Empty, e: Engine, f: any Greeter, g: Bool, h: Int8
      let i: (Int, String), j: @Sendable (Int) -> Int, k: [String: Int], l: UInt16, m: Engine
    }
    let container = try Container {
      Instance(Int8(3))
      Instance("b")
      Singleton { SIMD8<Double>(repeating: 2) }
      Singleton(Empty.init)
      Singleton(Engine.init)
      Transient((any Greeter).self, Plain.init)
      Instance(true)
      Singleton { (4, "i") }
      Singleton { { @Sendable (number: Int) in number + 1 } }
      Instance(["k": 5])
      Transient { UInt16(6) }
      Transient(Wide.init)
    }
    let wide: Wide = try container.resolve()
    #expect((wide.a, wide.b, wide.c.sum(), wide.f.text, wide.g, wide.h) == (3, "b", 16, "plain", true, 3))
    #expect((wide.i.1, wide.j(1), wide.k, wide.l) == ("i", 2, ["k": 5], 6))
    #expect(wide.e === wide.m)
  }

  @Test func anAliasIsTheSameInstanceAsAnotherType() throws {
    final class Both: Greeter { let text = "both" }
    let container = try Container {
      Singleton(Both.init)
      Alias((any Greeter).self) { (both: Both) in both }
    }
    #expect(try container.resolve((any Greeter).self) as? Both === container.resolve(Both.self))
  }

  @Test func decoratorsStackInDeclarationOrderWhereverTheServiceStands() throws {
    let container = try Container {
      Decorator((any Greeter).self, Loud.init)
      Singleton((any Greeter).self, Plain.init)
      Decorator((any Greeter).self, Polite.init)
    }
    #expect(try container.resolve((any Greeter).self).text == "polite loud plain")
  }

  @Test(arguments: ["singleton", "instance", "alias", "transient"])
  func aDecoratorKeepsTheLifetimeOfItsService(kind: String) throws {
    let log = Log()
    let container = try Container {
      switch kind {
      case "singleton": Singleton((any Greeter).self, Plain.init)
      case "instance": Instance((any Greeter).self, Plain())
      case "transient": Transient((any Greeter).self, Plain.init)
      default:
        Singleton(Plain.init)
        Alias((any Greeter).self) { (plain: Plain) in plain }
      }
      Decorator((any Greeter).self) { (inner: any Greeter) in Fake(text: "\(log.add("wrap"))") }
    }
    let texts = try (0..<2).map { _ in try container.resolve((any Greeter).self).text }
    #expect(texts == (kind == "transient" ? ["1", "2"] : ["1", "1"]))
  }

  @Test func aDecoratorCanWrapAKeyedServiceOrEveryMember() throws {
    let container = try Container {
      Instance((any Greeter).self, Fake(text: "a")).named(.formal)
      Instance((any Greeter).self, Fake(text: "b")).inCollection()
      Instance((any Greeter).self, Fake(text: "c")).inCollection()
      Decorator((any Greeter).self, Polite.init).named(.formal)
      Decorator((any Greeter).self, Loud.init).inCollection()
    }
    #expect(try container.resolve(.formal).text == "polite a")
    #expect(try container.resolve([any Greeter].self).map(\.text) == ["loud b", "loud c"])
  }

  @Test func aFailedBuildThrowsItsOwnErrorAndIsNotCached() throws {
    let log = Log()
    let container = try Container {
      Singleton { () throws(Failure) -> Engine in
        if log.add("try") == 1 { throw Failure(name: "once") }
        return Engine()
      }
      Singleton(Car.init)
    }
    #expect(throws: Failure(name: "once")) { try container.resolve(Car.self) }
    #expect(try container.resolve(Car.self).engine === container.resolve(Engine.self))
    #expect(log.entries.count == 2)
  }

  @Test func aWeakServiceIsSharedOnlyWhileHeld() throws {
    final class Counted: Greeter {
      let text: String
      init(log: Log) { text = "\(log.add("built"))" }
    }
    let container = try Container {
      Instance(Log())
      Singleton((any Greeter).self, Counted.init).weak()
    }
    var held: (any Greeter)? = try container.resolve((any Greeter).self)
    #expect(try container.resolve((any Greeter).self).text == held?.text)
    held = nil
    #expect(try container.resolve((any Greeter).self).text == "2")
  }

  @Test func assembliesNestAndBranch() throws {
    struct Greeters: Assembly {
      let names: [String]
      var body: Registrations {
        for name in names { Instance((any Greeter).self, Fake(text: name)).inCollection() }
      }
    }
    struct App: Assembly {
      let isLive: Bool
      var body: Registrations {
        if isLive { Greeters(names: ["a", "b"]) } else { Greeters(names: ["c"]) }
        if #available(macOS 15, *), isLive { Greeters(names: ["d"]) }
      }
    }
    #expect(try Container(App(isLive: true)).resolve([any Greeter].self).map(\.text) == ["a", "b", "d"])
    #expect(try Container(App(isLive: false)).resolve([any Greeter].self).map(\.text) == ["c"])
  }
}
