// Where services are built, in each language mode. The mode's name is a compilation condition.
import Dispatch
import Tenon

/// As Clang imports UIKit's classes.
@MainActor @preconcurrency open class Controller { public init() {} }

nonisolated enum Where {
  static let key = DispatchSpecificKey<Int>()
  static var isMain: Bool { DispatchQueue.getSpecific(key: key) != nil }
}

nonisolated protocol Placed { nonisolated var wasOnMain: Bool { get } }
/// As SwiftUI declares `View`.
@MainActor @preconcurrency protocol View {}

struct Home: View, Placed {
  nonisolated let wasOnMain: Bool
  init(number: Int) { wasOnMain = Where.isMain }
}

final class Screen: Controller, Placed {
  nonisolated let wasOnMain: Bool
  init(number: Int) { wasOnMain = Where.isMain }
}
@MainActor final class Marked: Placed {
  nonisolated let wasOnMain: Bool
  init(number: Int) { wasOnMain = Where.isMain }
}
/// On the main actor only under default isolation.
final class Unmarked: Placed, Sendable {
  nonisolated let wasOnMain: Bool
  init(number: Int) { wasOnMain = Where.isMain }
}
nonisolated final class Worker: Placed, Sendable {
  let wasOnMain: Bool
  init(number: Int) { wasOnMain = Where.isMain }
}
nonisolated final class Parser: Placed {
  let wasOnMain: Bool
  init(number: Int) { wasOnMain = Where.isMain }
}

struct AppAssembly: Assembly {
  let isEager: Bool

  var body: Registrations {
    Instance(1)
    Transient(Parser.init)
    if isEager {
      Singleton(Screen.init(number:)).eager()
      Singleton(Marked.init).eager()
      for _ in 0..<1 { Singleton(Unmarked.init).eager() }
      Singleton(Worker.init).eager()
    } else {
      Transient(Screen.init(number:))
      Transient(Marked.init)
      Transient(Unmarked.init)
      Transient(Worker.init)
    }
    Transient(Home.init)
  }
}

@concurrent nonisolated func check(_ container: Container) async throws {
  func wasOnMain<Service: Placed>(_ type: Service.Type) async throws -> Bool {
    try await container.resolve(type).wasOnMain
  }
  try await container.start()
  var found: [Bool] = [
    try await wasOnMain(Screen.self), try await wasOnMain(Marked.self), try await !wasOnMain(Parser.self),
  ]
  #if MainActorByDefault || NewXcodeProject
    found.append(try await wasOnMain(Unmarked.self))
  #else
    found.append(try await !wasOnMain(Unmarked.self))
  #endif
  found += [try await wasOnMain(Home.self), try await !wasOnMain(Worker.self)]
  precondition(!found.contains(false), "\(found)")
}

#if MainActorByDefault
  nonisolated protocol Greeter { func greet() }
  /// Its initialiser is nonisolated, and its conformance is not.
  final class Banner: Greeter { func greet() {} }

  @concurrent nonisolated func isRefused(_ container: Container) async -> Bool {
    do { try await container.resolve((any Greeter).self).greet() } catch {
      return (error as? WiringError)?.diagnostics[0].code == .wrongActor
    }
    return false
  }
#endif

#if Swift5
  final class Server: Sendable { let host = "db" }
  /// No key path is Sendable in this mode, and any thread may read this one all the same.
  final class Uploader: @unchecked Sendable { @Injected(\Server.host) var host: String }
#endif

@main enum Main {
  @MainActor static func main() async throws {
    DispatchQueue.main.setSpecific(key: Where.key, value: 1)
    do {
      for isEager in [true, false] { try await check(try Container(AppAssembly(isEager: isEager))) }
    } catch let error as WiringError {
      return print(error.diagnostics.map { "\($0.code): \($0.fix)" }.joined())
    }
    #if MainActorByDefault
      let container = try Container { Transient((any Greeter).self, Banner.init) }
      container.require((any Greeter).self).greet()
      let refused = await isRefused(container)
      precondition(refused)
    #endif
    #if Swift5
      let uploader = try Container { Instance(Server()) }.withCurrent { Uploader() }
      let host = await Task.detached { uploader.host }.value
      precondition(host == "db")
    #endif
    print("ok")
  }
}
