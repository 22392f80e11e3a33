import Tenon
import Testing

/// Each way of calling an initialiser has code of its own in the engine.
@Suite struct InitialiserTests {
  struct Wide: Sendable, Equatable { var bytes = SIMD64<UInt8>(repeating: 7), name = "wide" }
  struct Empty: Sendable {}

  /// Values of every layout. As transients they are built in the call's frame, and as singletons they are lent.
  @RegistrationBuilder func parts(shared: Bool) -> Registrations {
    Instance(Int8(1))
    if shared {
      Singleton(Engine.init)
      Singleton { Wide() }
      Singleton((any Greeter).self) { Fake(text: String(repeating: "long", count: 9)) }
      Singleton { Empty() }
    } else {
      Transient(Engine.init)
      Transient { Wide() }
      Transient((any Greeter).self) { Fake(text: String(repeating: "long", count: 9)) }
      Transient { Empty() }
    }
    Transient { 2.5 }
    Transient { UInt16(9) }
  }

  @Test(arguments: [true, false]) func anyNumberOfParametersArrivesInOrder(shared: Bool) throws {
    typealias G = any Greeter
    let container = try Container {
      parts(shared: shared)
      Transient { (a: Int8) in [a] as [any Sendable] }.inCollection()
      Transient { (a: Int8, b: Wide) in [a, b.bytes[63]] as [any Sendable] }.inCollection()
      Transient { (_: Empty, a: G, b: Double) in [a.text.count, b] as [any Sendable] }.inCollection()
      Transient { (a: Double, _: Engine, b: Int8, c: Wide) in [a, b, c.name] as [any Sendable] }
        .inCollection()
      Transient { (a: UInt16, b: G, _: Empty, c: Int8, d: Double) in
        [a, b.text.count, c, d] as [any Sendable]
      }
      .inCollection()
      Transient { (a: Int8, b: Wide, c: UInt16, _: Engine, d: G?, e: Double) in
        [a, b.name, c, d?.text.count ?? 0, e] as [any Sendable]
      }.inCollection()
      Transient { (a: Int8, b: Wide, c: UInt16, _: Engine, d: G, _: Empty, e: Double, f: Wide) in
        [a, b.name, c, d.text.count, e, f == b] as [any Sendable]
      }.inCollection()
    }
    let results = try container.resolve([[any Sendable]].self).map {
      $0.map { "\($0)" }.joined(separator: " ")
    }
    #expect(
      results == [
        "1", "1 7", "36 2.5", "2.5 1 wide", "9 36 1 2.5", "1 wide 9 36 2.5", "1 wide 9 36 2.5 true",
      ])
  }

  @Test func argumentsAreFreedWhenALaterOneOrTheInitialiserThrows() throws {
    let made = Shared<[Weak<Engine>]>([])
    let container = try Container {
      Transient { () -> Engine in
        let engine = Engine()
        made.update { $0.append(Weak(object: engine)) }
        return engine
      }
      Transient { () throws(Failure) -> Wheel in throw Failure() }
      Transient { (_: Engine, _: Wheel) in 1 }
      Transient { (_: Engine, _: Session) throws -> String in throw Failure() }.taking(Session.self)
      Transient(Car.init).afterInit { _ in throw Failure() }
    }
    var session: Session? = Session(user: User(name: "ada"))
    let argument = Weak(object: session)
    #expect(throws: Failure()) { try container.resolve(Int.self) }
    #expect(throws: Failure()) {
      try container.resolve(String.self, with: session ?? Session(user: User(name: "")))
    }
    #expect(throws: Failure()) { try container.resolve(Car.self) }
    session = nil
    #expect(made.value.map { $0.object == nil } == [true, true, true] && argument.object == nil)
  }

  protocol Store {}
  final class Slow: Greeter {
    let text = "slow"
    init(engine: Engine) async {}
  }
  final class SlowCache: Store { init(engine: Engine) async {} }

  @Test @MainActor func anAsyncInitialiserCanBeRegisteredAsAProtocol() async throws {
    let container = try Container {
      Singleton(Engine.init)
      Singleton((any Greeter).self, async: Slow.init)
      Transient((any Store).self, async: SlowCache.init)
    }
    #expect(try await container.resolve((any Greeter).self).text == "slow")
    #expect(try await container.resolve((any Store).self) is SlowCache)
  }

  @Test func aWeakAsyncServiceIsSharedOnlyWhileHeld() async throws {
    let builds = Log()
    let container = try Container { Singleton(async: { (builds.add("engine"), Engine()).1 }).weak() }
    var held: Engine? = try await container.resolve(Engine.self)
    #expect(try await container.resolve(Engine.self) === held)
    #expect(builds.entries.count == 1)
    held = nil
    _ = try await container.resolve(Engine.self)
    #expect(builds.entries.count == 2)
  }

  @Test func aMemberwiseInitialiserIsFilledThoughEveryPropertyHasAValue() async throws {
    struct One: Greeter { var text = "default" }
    struct Many {
      var a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0, i = 0, j = 0, k = 0, l = 0, m = 0
    }
    let container = try Container {
      Instance("injected")
      Instance(1)
      Singleton(One.init)
      Singleton((any Greeter).self, async: One.init)
      Singleton(Many.init)
      Singleton { One() }.inCollection()
    }
    #expect(try await container.resolve(One.self).text == "injected")
    #expect(try await container.resolve((any Greeter).self).text == "injected")
    #expect(try await container.resolve(Many.self).m == 1)
    #expect(try await container.resolve([One].self).map(\.text) == ["default"])
  }
}
