import Tenon
import Testing

struct OwnershipTests {
  final class Left: Sendable {
    let right: Lazy<Right>
    init(right: Lazy<Right>, _: Provider<Right>, _: Resolver) { self.right = right }
  }
  final class Right: Sendable {
    let left: Left, again: Provider<Left>
    init(left: Left, again: Provider<Left>) { (self.left, self.again) = (left, again) }
  }

  @Test(arguments: [false, true], [false, true])
  func servicesWithHandlesAreFreedWithTheirContainer(isShared: Bool, isClosed: Bool) async throws {
    var container: Container? = try Container {
      Singleton(Left.init)
      if isShared { Singleton(Right.init) } else { Transient(Right.init) }
    }
    let right = Weak(object: try now { try container?.resolve(Left.self).right.get() })
    let left = Weak(object: right.object?.left)
    #expect(left.object != nil)
    if isClosed { try await container?.close() } else { container = nil }
    #expect(left.object == nil && right.object == nil)
  }

  @Test func aHandleWorksForAsLongAsItIsHeld() throws {
    let app = Registrations {
      Singleton(Engine.init)
      Transient(Needs<Provider<Engine>>.init)
      Singleton(Needs<Lazy<Engine>>.init)
    }
    let transient = try Container(app).resolve(Needs<Provider<Engine>>.self)
    #expect(try transient.value() === transient.value())
    let shared = try Container(app).resolve(Needs<Lazy<Engine>>.self)
    #expect(try shared.value.get() === shared.value.get())
  }

  @Test func aChildKeepsItsParentAliveAndAParentDoesNotKeepAChild() throws {
    var root: Container? = try Container {
      Singleton(Engine.init)
      Scope(User.self) { Scoped(Session.init) }
    }
    let engine = Weak(object: try root?.resolve(Engine.self))
    let dropped = Weak(object: try root?.enter(User(name: "a")).resolve(Session.self))
    #expect(dropped.object == nil)
    var child = try root?.enter(User(name: "b"))
    root = nil
    #expect(try child?.resolve(Engine.self) === engine.object && engine.object != nil)
    child = nil
    #expect(engine.object == nil)
  }

  @Test func closingAChildReleasesItsInstancesAndClosures() async throws {
    let root = try Container {}
    let (child, engine, wheel) = try now {
      let (engine, wheel) = (Engine(), Wheel())
      let child = try root.child {
        Instance(engine)
        Transient { wheel }
      }
      return (child, Weak(object: try child.resolve(Engine.self)), Weak(object: wheel))
    }
    #expect(engine.object != nil && wheel.object != nil)
    try await child.close()
    #expect(engine.object == nil && wheel.object == nil)
  }

  @Test func aHundredThousandDroppedScopesLeaveNothingBehind() async throws {
    final class Counted: Sendable {
      let alive: Shared<Int>
      init(alive: Shared<Int>, _: Lazy<User>) {
        self.alive = alive
        alive.update { $0 += 1 }
      }
      deinit { alive.update { $0 -= 1 } }
    }
    let alive = Shared(0)
    let root = try Container {
      Instance(alive)
      Scope(User.self) { Scoped(Counted.init) }
    }
    // On the pool, this would hold up every other test.
    try await onThread { for _ in 0..<100_000 { _ = try root.enter(User(name: "a")).resolve(Counted.self) } }
    #expect(alive.value == 0)
    #expect(root.openChildCount == 0)
  }

  @Test func aBodysScopeWithoutHooksIsClosedThoughItsContainerIsKept() async throws {
    let root = try Container { Scope(User.self) { Scoped(Session.init) } }
    weak var session: Session?
    let kept = try await root.withScope(User(name: "a")) { scope in
      session = try await scope.resolve(Session.self)
      return scope
    }
    #expect(session == nil)
    #expect(root.openChildCount == 0)
    #expect(await codes(awaiting: { _ = try await kept.resolve(Session.self) }) == [.closed])
    try await kept.close()
    try await root.close()
  }

  @Test func aCloseWaitsForTheReleaseOfABodysScopeWithoutHooks() async throws {
    final class Slow: Sendable {
      let began: Latch, release: Latch
      init(began: Latch, release: Latch) { (self.began, self.release) = (began, release) }
      deinit {
        began.signal()
        release.block()
      }
    }
    let (began, release, kept) = (Latch(), Latch(), Shared<Container?>(nil))
    let root = try Container { Scope(User.self) { Scoped { Slow(began: began, release: release) } } }
    let request = Task {
      try await root.withScope(User(name: "a")) { scope in
        kept.update { $0 = scope }
        _ = try await scope.resolve(Slow.self)
      }
    }
    await began.wait()
    #expect(await codes(awaiting: { try await kept.value?.close(within: .milliseconds(1)) }) == [.timeout])
    release.signal()
    try await request.value
  }

  @Test func aScopeWhoseBodyIsEndingIsSaidToBeClosingAndNotDropped() async throws {
    let (began, refusal) = (Latch(), Shared(""))
    let root = try Container {
      Scope(User.self) {
        Transient(Wheel.init)
        Scoped(async: { (resolver: Resolver) async throws -> Engine in
          try await withTaskCancellationHandler {
            began.signal()
            try await untilCancelled()
          } onCancel: {
            do { _ = try resolver.resolve(Wheel.self) } catch { refusal.update { $0 = "\(error)" } }
          }
          return Engine()
        })
      }
    }
    let stray = try await root.withScope(User(name: "a")) { scope in
      let stray = Task { try await scope.resolve(Engine.self) }
      await began.wait()
      return stray
    }
    _ = await stray.result
    #expect(refusal.value.contains("is closing"))
  }

  @Test func aScopeWithMoreValuesThanItsObjectHoldsKeepsThemAll() throws {
    typealias Wide = (SIMD16<Int>, SIMD16<Int>)
    let root = try Container {
      Scope(Int.self) {
        Scoped { (seed: Int) -> Wide in (SIMD16(repeating: seed), SIMD16(repeating: -seed)) }
        Scoped { (wide: Wide) in "\(wide.0[15]) \(wide.1[15])" }
      }
    }
    let scopes = try (1...3).map { try root.enter($0) }
    #expect(try scopes.map { try $0.resolve(String.self) } == ["1 -1", "2 -2", "3 -3"])
  }

  @Test func aWatchNamesWhatOutlivesItsScope() async throws {
    let root = try Container {
      Singleton(Engine.init)
      Scope(User.self) {
        Scoped(Session.init)
        Scoped(Car.init)
      }
    }
    let watch = root.watchInstances()
    let leaked = try await root.withScope(User(name: "a")) {
      _ = try await $0.resolve(Car.self)
      return try await $0.resolve(Session.self)
    }
    #expect(watch.survivors.map { "\($0.service) in \($0.scope)" } == ["Session in Scope(User.self)"])
    #expect(leaked.user.name == "a")
  }
}
