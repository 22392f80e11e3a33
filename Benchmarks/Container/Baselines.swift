import Foundation
import Tenon

// The graph that the resolving scenarios share: four transients over three singletons, and one scoped service.
final class Settings: Sendable {}
final class Logger: Sendable {}

final class Client: Sendable {
  let settings: Settings
  init(settings: Settings) { self.settings = settings }
}

final class Repository: Sendable {
  let client: Client
  init(client: Client) { self.client = client }
}

final class Formatter: Sendable {
  let settings: Settings
  init(settings: Settings) { self.settings = settings }
}

final class UseCase: Sendable {
  let repository: Repository
  let logger: Logger
  init(repository: Repository, logger: Logger) { (self.repository, self.logger) = (repository, logger) }
}

final class Model: Sendable {
  let useCase: UseCase
  let formatter: Formatter
  init(useCase: UseCase, formatter: Formatter) { (self.useCase, self.formatter) = (useCase, formatter) }
}

final class Row: Sendable {
  let number: Int
  let client: Client
  init(number: Int, client: Client) { (self.number, self.client) = (number, client) }
}

struct Request: Sendable {
  let id: Int
}

final class Handler: Sendable {
  let request: Request
  let client: Client
  init(request: Request, client: Client) { (self.request, self.client) = (request, client) }
}

struct BenchmarkAssembly: Assembly {
  var body: Registrations {
    Singleton(Settings.init)
    Singleton(Logger.init)
    Singleton(Client.init)
    Transient(Repository.init)
    Transient(Formatter.init)
    Transient(UseCase.init)
    Transient(Model.init)
    Transient(Row.init).taking(Int.self)
    Scope(Request.self) { Scoped(Handler.init) }
  }
}

/// Wiring by hand. Only the calls into it are kept from being inlined, as a module boundary would.
final class HandWired: Sendable {
  private let settings: Settings = Settings()
  private let logger: Logger = Logger()
  private let sharedClient: Client

  init() { sharedClient = Client(settings: settings) }

  @inline(never) func client() -> Client { sharedClient }
  @inline(never) func repository() -> Repository { Repository(client: sharedClient) }
  @inline(never) func row(_ number: Int) -> Row { Row(number: number, client: sharedClient) }
  @inline(never) func handler(_ request: Request) -> Handler {
    Handler(request: request, client: sharedClient)
  }

  @inline(never) func model() -> Model {
    Model(
      useCase: UseCase(repository: Repository(client: sharedClient), logger: logger),
      formatter: Formatter(settings: settings))
  }
}

extension Textbook {
  static func wired() -> Textbook {
    let root: Textbook = Textbook()
    root.singleton { _ in Settings() }
    root.singleton { _ in Logger() }
    root.singleton { Client(settings: $0.resolve()) }
    root.transient { Repository(client: $0.resolve()) }
    root.transient { Formatter(settings: $0.resolve()) }
    root.transient { UseCase(repository: $0.resolve(), logger: $0.resolve()) }
    root.transient { Model(useCase: $0.resolve(), formatter: $0.resolve()) }
    root.transient { root -> (Int) -> Row in { Row(number: $0, client: root.resolve()) } }
    return root
  }

  func enter(_ request: Request) -> Textbook {
    let scope: Textbook = Textbook(parent: self)
    scope.singleton { _ in request }
    scope.singleton { Handler(request: $0.resolve(), client: $0.resolve()) }
    return scope
  }
}
