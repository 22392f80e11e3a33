import Tenon

// The graph that most scenarios share: four transients over three singletons, and one scoped service.
final class Settings: Sendable {}
final class Logger: Sendable {}

protocol Networking: Sendable {}

final class Client: Networking {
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
  @inline(never) func finish() async { consume(self) }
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

/// The same graph, wired by hand. The calls into it are kept from being inlined, as a module boundary would.
final class HandWired: Sendable {
  private let settings: Settings = Settings()
  private let logger: Logger = Logger()
  private let sharedClient: Client

  init() { sharedClient = Client(settings: settings) }

  @inline(never) func client() -> Client { sharedClient }
  @inline(never) func repository() -> Repository { Repository(client: sharedClient) }
  @inline(never) func row(_ number: Int) -> Row { Row(number: number, client: sharedClient) }
  @inline(never) func handler(_ id: Int) -> Handler {
    Handler(request: Request(id: id), client: sharedClient)
  }

  @inline(never) func model() -> Model {
    Model(
      useCase: UseCase(repository: Repository(client: sharedClient), logger: logger),
      formatter: Formatter(settings: settings))
  }
}

/// A value that was made by hand at launch. It never changes, so any thread can read it.
final class Kept<Value: Sendable>: Sendable {
  private let value: Value

  init(_ value: Value) { self.value = value }
  @inline(never) func get() -> Value { value }
}

/// The shared graph, with a scenario's own lines added.
func wired(@RegistrationBuilder _ lines: () -> Registrations = { Registrations {} }) throws -> Container {
  try Container {
    BenchmarkAssembly()
    lines()
  }
}

/// A scenario on the shared graph, with lines of its own added.
///
/// They are listed in a `@Sendable` closure, so that their own closures do not take on the main actor.
@MainActor func scenario(
  _ name: String,
  @RegistrationBuilder adding lines: @escaping @Sendable () -> Registrations = { Registrations {} },
  _ twins: @escaping @MainActor (HandWired, Container) throws -> Scenario.Twins
) -> Scenario {
  Scenario(name) { try twins(HandWired(), wired(lines)) }
}
