import Swinject

protocol Account: AnyObject { var id: String { get } }

final class Settings { var host: String = "example.com" }

final class Client {
  let id: String
  init(host: String) { id = Trace.made("Client", host) }
}

@MainActor final class Alerts {
  let id: String = Trace.made("Alerts")
  weak var account: (any Account)?
}

final class LiveAccount: Account {
  let id: String
  init(alerts: String, client: Client) { id = Trace.made("Account", alerts, client.id) }
}

@MainActor final class Model {
  let id: String
  init(alerts: Alerts, client: Client) { id = Trace.made("Model", alerts.id, client.id) }
}

/// Holds values that are not Sendable, and its closures read them.
final class NetworkAssembly: Assembly {
  private let settings: Settings

  init(settings: Settings) { self.settings = settings }

  func assemble(container: Container) {
    container.register(Settings.self) { _ in self.settings }
    container.register(Client.self) { [unowned self] _ in Client(host: settings.host) }
    container.register(Client.self, name: Hosts.backup) { _ in Client(host: Hosts.backup) }
  }
}

enum Hosts {
  static let backup: String = "backup.example.com"
}

@MainActor protocol MainAssembly: Assembly, Sendable {
  func assembleOnMain(container: Container)
}

struct Box: @unchecked Sendable {
  let value: Container
  init(_ value: Container) { self.value = value }
}

extension MainAssembly {
  nonisolated func assemble(container: Container) {
    let box = Box(container)
    MainActor.assumeIsolated { assembleOnMain(container: box.value) }
  }
}

struct ScreenAssembly: MainAssembly {
  func assembleOnMain(container: Container) {
    container.register(Alerts.self) { _ in Alerts() }
    container.register((any Account).self) { r in
      LiveAccount(alerts: r.resolve(Alerts.self)!.id, client: r.resolve(Client.self)!)
    }
    container.register(Model.self) { r in
      Model(alerts: r.resolve(Alerts.self)!, client: r.resolve(Client.self)!)
    }
    .inObjectScope(.transient)
  }
}

extension Resolver {
  func get<T>(_ type: T.Type, name: String? = nil) -> T { resolve(type, name: name)! }
}

@main enum App {
  @MainActor static func main() async {
    let settings = Settings()
    let network = NetworkAssembly(settings: settings)
    // The default scope is set here, far from the registrations.
    let assembler = Assembler([network, ScreenAssembly()], parent: nil, defaultObjectScope: .container)
    let resolver: Resolver = assembler.resolver
    settings.host = "late.example.com"
    print(resolver.get(Model.self).id, resolver.get(Model.self).id, resolver.get((any Account).self).id)
    print(resolver.get(Client.self, name: Hosts.backup).id, resolver.resolve(Settings.self) === settings)
    print(resolver.resolve(Client.self, name: "none")?.id ?? "nil")
    withExtendedLifetime(network) {}
  }
}
