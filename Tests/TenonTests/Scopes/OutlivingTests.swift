import Tenon
import Testing

/// An owner that outlives its scope can still make the first read of a property.
@Suite(.timeLimit(.minutes(5))) struct OutlivingTests {
  final class Reader<Service: Sendable>: Sendable {
    private let injected = Injected<Service>()
    var property: Lazy<Service> { injected.projectedValue }
  }

  let log = Log()

  func app() throws -> Container {
    try Container {
      Singleton(Engine.init).onClose { _ in log.add("engine") }
      Scope(User.self) {
        Scoped(Session.init).onClose { _ in log.add("session") }
        Scoped(Wheel.init)
        Scoped(async: Database.init)
        Transient(Needs<Session>.init)
        Transient(Car.init)
        Scoped(Reader<Wheel>.init)
      }
    }
  }

  @Test func itGetsWhatWasBuiltOrWhatNeedsNoHookAndNoAwait() async throws {
    let scope = try app().enter(User(name: "a"))
    let (built, new) = scope.withCurrent { (Reader<Needs<Session>>(), [Reader<Wheel>(), Reader<Wheel>()]) }
    let (slow, outer) = scope.withCurrent { (Reader<Database>(), Reader<Car>()) }
    let session = Weak(object: try await scope.resolve(Session.self))
    let root = try await scope.resolve(Resolver.self)
    try await scope.close()
    #expect(try now { try built.property.get().value } === session.object && session.object != nil)
    #expect(try await new[0].property.get() === new[1].property.get())
    #expect(await codes(awaiting: { try await slow.property.get() }) == [.closed])
    #expect(codes { try root.resolve(Wheel.self) } == [.closed] && log.entries == ["session"])
    withExtendedLifetime(outer) {}
  }

  @Test func aServiceWithHooksThatWasNeverBuiltIsClosed() async throws {
    let root = try app()
    let scope = try root.enter(User(name: "a"))
    let (own, outer) = scope.withCurrent { (Reader<Session>(), Reader<Car>()) }
    try await scope.close()
    #expect(codes { try own.property.get() } == [.closed])
    #expect(try await outer.property.get().engine === root.require(Engine.self))
  }

  @Test func onlyWhatIsClaimedIsKeptAndOnlyWhileItsOwnerLives() async throws {
    let root = try app()
    let scope = try root.enter(User(name: "a"))
    var (first, second): (Reader<Needs<Session>>?, Reader<Car>?) = scope.withCurrent { (Reader(), Reader()) }
    let (session, wheel) = try now {
      (Weak(object: try scope.resolve(Session.self)), Weak(object: try scope.resolve(Wheel.self)))
    }
    let engine = Weak(object: try await root.resolve(Engine.self))
    try await root.close()
    #expect(wheel.object == nil && session.object != nil && engine.object != nil && first != nil)
    first = nil
    #expect(session.object == nil && engine.object != nil)
    #expect(try await second?.property.get().engine === engine.object)
    second = nil
    #expect(engine.object == nil)
  }

  @Test(arguments: [false, true]) func aKeptOwnerClaimsOnlyWhileSomeoneElseHoldsIt(isHeld: Bool) async throws
  {
    let scope = try app().enter(User(name: "a"))
    let reader = try now {
      isHeld ? try scope.resolve(Reader<Wheel>.self) : (try scope.resolve(Reader<Wheel>.self), nil).1
    }
    let wheel = Weak(object: try await scope.resolve(Wheel.self))
    try await scope.close()
    #expect((wheel.object != nil) == isHeld)
    #expect(try await reader?.property.get() === wheel.object)
  }

  @Test func servicesWhoseUnreadPropertiesLeadToEachOtherAreFreed() async throws {
    final class Ping: Sendable { let pong = Injected<Pong>() }
    final class Pong: Sendable { let ping = Injected<Ping>() }
    let root = try Container {
      Singleton { Ping() }
      Singleton { Pong() }
    }
    let (ping, pong) = try now {
      (Weak(object: try root.resolve(Ping.self)), Weak(object: try root.resolve(Pong.self)))
    }
    try await root.close()
    #expect(ping.object == nil && pong.object == nil)
  }

  @Test func aViewsReaderKeepsEverythingWhileItLives() async throws {
    let scope = try app().enter(User(name: "a"))
    var reader: LateReader? = scope.lateReader()
    let session = Weak(object: try await scope.resolve(Session.self))
    try await scope.close()
    #expect(
      try now { try reader?.resolve(Needs<Session>.self).value } === session.object && session.object != nil)
    reader = nil
    #expect(session.object == nil && codes { try scope.lateReader().resolve(Wheel.self) } == [.closed])
  }
}
