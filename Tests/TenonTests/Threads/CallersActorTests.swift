import Tenon
import Testing

/// An optimised build can drop the move back to the caller's actor, above all on the way out by `throw`.
@Suite(.timeLimit(.minutes(5))) struct CallersActorTests {
  @globalActor actor Disk { static let shared = Disk() }
  @Disk final class File { init(fails: Bool) throws { if fails { throw Failure() } } }
  @MainActor final class View { init(fails: Bool) throws { if fails { throw Failure() } } }
  final class Socket: Sendable { init(fails: Bool) async throws { if fails { throw Failure() } } }

  func container(fails: Bool) throws -> Container {
    try Container {
      Instance(fails)
      Transient(File.init)
      Transient(View.init)
      Transient(async: Socket.init)
      Singleton(Engine.init).onStart { _ in if fails { throw Failure() } }
      Singleton(Wheel.init).onClose { _ in if fails { throw Failure() } }
      Scope(User.self) { Scoped(Needs<Socket>.init).eager().onClose { _ in await Task.yield() } }
    }
  }

  @MainActor @Test(arguments: [false, true]) func theMainActorGetsItsTaskBack(fails: Bool) async throws {
    let root = try container(fails: fails)
    var places: [Bool] = []
    do { _ = try await root.resolve(File.self) } catch {}
    places.append(isOnMainActor())
    do { _ = try await root.resolve(Socket.self) } catch {}
    places.append(isOnMainActor())
    do { _ = try await root.resolve(Lazy<File>.self).get() } catch {}
    places.append(isOnMainActor())
    do { try await root.withScope(User(name: "a")) { _ in places.append(isOnMainActor()) } } catch {}
    places.append(isOnMainActor())
    do { try await root.withCurrent { _ = try await root.resolve(File.self) } } catch {}
    places.append(isOnMainActor())
    _ = try await root.resolve(Wheel.self)
    do { try await root.start() } catch {}
    places.append(isOnMainActor())
    do { try await root.close() } catch {}
    places.append(isOnMainActor())
    #expect(places == Array(repeating: true, count: fails ? 7 : 8))
  }

  @Disk @Test(arguments: [false, true]) func anotherActorIsNotLeftOnTheMainActor(fails: Bool) async throws {
    do { _ = try await container(fails: fails).resolve(View.self) } catch {}
    #expect(!isOnMainActor())
  }
}
