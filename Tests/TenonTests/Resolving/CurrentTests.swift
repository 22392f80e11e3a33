import Tenon
import Testing

struct CurrentTests {
  final class Topic {
    @Injected var engine: Engine
    @Injected var session: Session
  }

  @Test func currentIsWhereAnInjectedPropertyWouldBind() throws {
    let root = try Container {
      Scope(User.self) { Transient { try Container.current?.resolve(User.self).name ?? "none" } }
    }
    #expect(root.withCurrent { Container.current } === root)
    #expect(root.withCurrent { Container.shared } === root)
    #expect(try root.withCurrent { try root.enter(User(name: "ada")).resolve(String.self) } == "ada")
  }

  @Test func aPropertyWhoseScopeHasClosedStillGetsItsService() async throws {
    let root = try Container {
      Singleton(Engine.init)
      Scope(User.self) { Scoped(Session.init) }
    }
    let scope = try root.enter(User(name: "a"))
    let topic = scope.withCurrent { Topic() }
    try await scope.close()
    #expect(topic.engine === root.require(Engine.self))
    #expect(topic.session.user.name == "a")
  }

  @Test func nilMustBeAskedFor() async throws {
    let container = try Container { Singleton(Wheel.init) }
    let wheel: Wheel? = container.require()
    #expect(wheel != nil && container.require(Engine?.self) == nil)
    let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
      let engine: Engine? = try Container {}.require()
      _ = engine
    }
    let printed = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
    #expect(printed.contains("nothing provides 'Engine' [missing]"))
  }
}
