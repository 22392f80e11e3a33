import Tenon

@MainActor final class AppModel {
  init(client: Client) {}
}

private final class Screen {
  @Injected var client: Client
}

private final class SettingsScreen {
  @Injected(\Client.settings) var settings: Settings
}

private struct Retrying: Networking {
  let inner: any Networking
}

/// Reading a shared service that is already built. By hand it is a constant.
@MainActor private func reading(
  _ name: String,
  @RegistrationBuilder adding lines: @escaping @Sendable () -> Registrations = { Registrations {} },
  _ byTenon: @escaping @MainActor (Container) throws -> Loop
) -> Scenario {
  Scenario(name) {
    let hand: HandWired = HandWired()
    return (calls { _ in hand.client() }, try byTenon(wired(lines)))
  }
}

private let spare: ServiceKey<Client> = ServiceKey("spare")

@MainActor var readingScenarios: [Scenario] {
  [
    reading("singleton") { app in calls { _ in try app.resolve(Client.self) } },
    reading("singleton-require") { app in calls { _ in app.require(Client.self) } },
    reading("singleton-await") { app in awaits { _ in try await app.resolve(Client.self) } },
    reading("singleton-optional") { app in calls { _ in try app.resolve(Client?.self) } },
    reading(
      "singleton-key", adding: { Singleton(Client.init).named(spare) },
      { app in
        calls { _ in try app.resolve(spare) }
      }),
    reading(
      "singleton-protocol", adding: { Singleton((any Networking).self, Client.init) },
      { app in
        calls { _ in try app.resolve((any Networking).self) }
      }),
    reading(
      "singleton-alias", adding: { Alias((any Networking).self) { (client: Client) in client } },
      {
        app in
        calls { _ in try app.resolve((any Networking).self) }
      }),
    reading(
      "singleton-decorated",
      adding: {
        Singleton((any Networking).self, Client.init)
        Decorator((any Networking).self, Retrying.init)
      }, { app in calls { _ in try app.resolve((any Networking).self) } }),
    reading(
      "singleton-main-actor", adding: { Singleton(AppModel.init) },
      { app in
        calls { _ in try app.resolve(AppModel.self) }
      }),
    reading(
      "singleton-main-actor-await", adding: { Singleton(AppModel.init) },
      { app in
        awaitsOnMainActor { _ in try await app.resolve(AppModel.self) }
      }),
    reading("singleton-resolver") { app in
      let resolver: Resolver = try app.resolve()
      return calls { _ in try resolver.resolve(Client.self) }
    },
    reading("singleton-lazy") { app in
      let client: Lazy<Client> = try app.resolve()
      return calls { _ in try client.get() }
    },
    reading("singleton-lazy-await") { app in
      let client: Lazy<Client> = try app.resolve()
      return awaits { _ in try await client.get() }
    },
    reading("singleton-provider") { app in
      let client: Provider<Client> = try app.resolve()
      return calls { _ in try client() }
    },
    reading("singleton-from-scope") { app in
      let scope: Container = try app.enter(Request(id: 0))
      return calls { _ in try scope.resolve(Client.self) }
    },
    reading("scoped") { app in
      let scope: Container = try app.enter(Request(id: 0))
      return calls { _ in try scope.resolve(Handler.self) }
    },
    reading("injected") { app in
      let screen: Screen = app.withCurrent { Screen() }
      return calls { _ in screen.client }
    },
    reading("injected-key-path") { app in
      let screen: SettingsScreen = app.withCurrent { SettingsScreen() }
      return calls { _ in screen.settings }
    },
    Scenario("injected-new-owner") {
      let (hand, app): (HandWired, Container) = (HandWired(), try wired())
      let loop: Loop = calls { _ in Screen().client }
      return (calls { _ in hand.repository().client }, { count in try app.withCurrent { try loop(count) } })
    },
    Scenario("singleton-2-threads") {
      let (hand, app): (HandWired, Container) = (HandWired(), try wired())
      return (calls(onThreads: 2) { hand.client() }, calls(onThreads: 2) { app.require(Client.self) })
    },
  ]
}
