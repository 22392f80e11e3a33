import Tenon
import Testing

/// A value that outlives a request never sees that request's task-locals.
@Suite(.timeLimit(.minutes(5))) struct TaskLocalTests {
  @TaskLocal static var tenant = "nobody"

  final class Audit: Sendable { let tenant = TaskLocalTests.tenant }

  @MainActor final class Model {
    let tenant: String
    init() {
      MainActor.assertIsolated()
      tenant = TaskLocalTests.tenant
    }
  }

  @Test(arguments: ["sync", "async", "weak", "per", "through a transient"], [false, true])
  func aSingletonThatARequestNeedsFirst(kind: String, isInBody: Bool) async throws {
    let root = try Container {
      switch kind {
      case "sync": Singleton { Audit() }
      case "async": Singleton(async: { Audit() })
      case "weak": Singleton { Audit() }.weak()
      case "per": Singleton(async: { (_: Int) in Audit() }).per(Int.self)
      default:
        Transient { Self.tenant }
        Singleton { (tenant: String) in Self.$tenant.withValue(tenant) { Audit() } }
      }
      Scope(User.self) {}
    }
    func ask(_ container: Container) async throws -> String {
      try await (kind == "per" ? container.resolve(Audit.self, with: 1) : container.resolve(Audit.self))
        .tenant
    }
    if !isInBody { try await root.start() }
    let seen = try await Self.$tenant.withValue("a") {
      isInBody ? try await root.withScope(User(name: "a")) { _ in try await ask(root) } : try await ask(root)
    }
    #expect(seen == "nobody")
  }

  @MainActor @Test func aMainActorSingletonStaysOnTheMainActor() async throws {
    let root = try Container { Singleton(Model.init) }
    try await root.start()
    #expect(Self.$tenant.withValue("a") { root.require(Model.self).tenant } == "nobody")
  }

  @Test func aStartAndABodyLendTheirOwnToWhatTheyBuild() async throws {
    let (log, ran) = (Log(), Latch(count: 2))
    let root = try Container {
      Singleton { Audit() }.onRun { _ in (log.add("eager \(Self.tenant)"), ran.signal()).1 }
      Singleton { (_: Int) in Engine() }.per(Int.self).onRun { _ in
        (log.add("late \(Self.tenant)"), ran.signal()).1
      }
      Scope(User.self) { Scoped(async: { Needs(Self.tenant) }) }
    }
    try await Self.$tenant.withValue("start") { try await root.start() }
    let own = try await Self.$tenant.withValue("a") {
      try await root.withScope(User(name: "a")) { scope in
        (try await scope.resolve(Engine.self, with: 1), try await scope.resolve(Needs<String>.self).value).1
      }
    }
    await ran.wait()
    #expect(root.require(Audit.self).tenant == "start" && own == "a")
    #expect(log.entries.sorted() == ["eager start", "late nobody"])
  }

  @Test func aTaskThatAnInitialiserLeavesBehindKeepsNothingAlive() async throws {
    let release = Latch()
    defer { release.signal() }
    let root = try Container {
      Singleton(async: { (Task { await release.wait() }, Wheel()).1 })
      Singleton(Engine.init).weak()
      Transient(Pair<Engine, Wheel>.init)
    }
    #expect(Weak(object: try await root.resolve(Pair<Engine, Wheel>.self).first).object == nil)
  }
}
