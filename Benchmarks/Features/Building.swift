import Tenon

private final class Fetched: Sendable {
  let client: Client
  @inline(never) init(client: Client) async { self.client = client }
}

private final class Deferring<Part: Sendable>: Sendable {
  let part: Part
  init(part: Part) { self.part = part }
}

private final class Wrapper: Networking {
  let inner: any Networking
  init(inner: any Networking) { self.inner = inner }
}

private final class Twelve: Sendable {
  let first: Client, last: Client

  init(
    a: Client, b: Client, c: Client, d: Client, e: Client, f: Client, g: Client, h: Client, i: Client,
    j: Client,
    k: Client, l: Client
  ) { (first, last) = (a, l) }
}

/// More parameters than there is an overload for.
private final class Thirteen: Sendable {
  let first: Client, last: Client

  init(
    a: Client, b: Client, c: Client, d: Client, e: Client, f: Client, g: Client, h: Client, i: Client,
    j: Client,
    k: Client, l: Client, m: Client
  ) { (first, last) = (a, m) }
}

/// Notes each event, as the twin by hand notes each build's time.
struct TimingObserver: ContainerObserver {
  func observe(_ event: ContainerEvent) { consume(event.duration) }
}

/// Building a new value at each call. Each time includes allocating and freeing it.
@MainActor var buildingScenarios: [Scenario] {
  [
    scenario("transient") { hand, app in
      (calls { _ in hand.repository() }, calls { _ in try app.resolve(Repository.self) })
    },
    scenario("transient-await") { hand, app in
      (calls { _ in hand.repository() }, awaits { _ in try await app.resolve(Repository.self) })
    },
    scenario("transient-provider") { hand, app in
      let make: Provider<Repository> = try app.resolve()
      return (calls { _ in hand.repository() }, calls { _ in try make() })
    },
    scenario("four-transients") { hand, app in
      (calls { _ in hand.model() }, calls { _ in try app.resolve(Model.self) })
    },
    scenario("four-transients-await") { hand, app in
      (calls { _ in hand.model() }, awaits { _ in try await app.resolve(Model.self) })
    },
    scenario("argument") { hand, app in
      (calls { hand.row($0) }, calls { try app.resolve(Row.self, with: $0) })
    },
    scenario("argument-await") { hand, app in
      (calls { hand.row($0) }, awaits { try await app.resolve(Row.self, with: $0) })
    },
    scenario("argument-provider") { hand, app in
      let make: Provider<Row, Int> = try app.resolve()
      return (calls { hand.row($0) }, calls { try make($0) })
    },
    scenario(
      "async-transient", adding: { Transient(async: Fetched.init) },
      { hand, app in
        (
          awaits { _ in await Fetched(client: hand.client()) },
          awaits { _ in try await app.resolve(Fetched.self) }
        )
      }),
    scenario(
      "async-transient-provider", adding: { Transient(async: Fetched.init) },
      { hand, app in
        let make: Provider<Fetched> = try app.resolve()
        let byTenon: Loop = awaits { _ in
          let fetched: Fetched = try await make()
          return fetched
        }
        return (awaits { _ in await Fetched(client: hand.client()) }, byTenon)
      }),
    scenario(
      "async-transient-dependency",
      adding: {
        Transient(async: Fetched.init)
        Transient(Deferring<Fetched>.init)
      },
      { hand, app in
        (
          awaits { _ in Deferring(part: await Fetched(client: hand.client())) },
          awaits { _ in try await app.resolve(Deferring<Fetched>.self) }
        )
      }),
    scenario(
      "transient-main-actor", adding: { Transient(AppModel.init) },
      { hand, app in
        (calls { _ in AppModel(client: hand.client()) }, calls { _ in try app.resolve(AppModel.self) })
      }),
    scenario(
      "transient-main-actor-await", adding: { Transient(AppModel.init) },
      { hand, app in
        (
          calls { _ in AppModel(client: hand.client()) },
          awaitsOnMainActor { _ in try await app.resolve(AppModel.self) }
        )
      }),
    scenario(
      "transient-12-parameters", adding: { Transient(Twelve.init) },
      { hand, app in
        let byHand: Loop = calls { _ in
          let x: Client = hand.client()
          return Twelve(a: x, b: x, c: x, d: x, e: x, f: x, g: x, h: x, i: x, j: x, k: x, l: x)
        }
        return (byHand, calls { _ in try app.resolve(Twelve.self) })
      }),
    scenario(
      "transient-13-parameters", adding: { Transient(Thirteen.init) },
      { hand, app in
        let byHand: Loop = calls { _ in
          let x: Client = hand.client()
          return Thirteen(a: x, b: x, c: x, d: x, e: x, f: x, g: x, h: x, i: x, j: x, k: x, l: x, m: x)
        }
        return (byHand, calls { _ in try app.resolve(Thirteen.self) })
      }),
    scenario(
      "transient-derived-value", adding: { Transient(Deferring<Settings>.init).using(\Client.settings) },
      {
        hand, app in
        (
          calls { _ in Deferring(part: hand.client().settings) },
          calls { _ in try app.resolve(Deferring<Settings>.self) }
        )
      }),
    scenario(
      "transient-decorated",
      adding: {
        Transient((any Networking).self, Client.init)
        Decorator((any Networking).self, Wrapper.init)
      },
      { hand, app in
        (
          calls { _ in Wrapper(inner: Client(settings: hand.client().settings)) as any Networking },
          calls { _ in try app.resolve((any Networking).self) }
        )
      }),
    scenario(
      "transient-taking-provider", adding: { Transient(Deferring<Provider<Repository>>.init) },
      {
        hand, app in
        (
          calls { _ in Deferring<@Sendable () -> Repository>(part: { hand.repository() }) },
          calls { _ in try app.resolve(Deferring<Provider<Repository>>.self) }
        )
      }),
    scenario("lazy-first-read") { hand, app in
      let byHand: Loop = calls { _ in
        let lazy: Guarded<Repository?> = Guarded(initialState: nil)
        consume(lazy)
        return lazy.withLock { value in
          value = value ?? hand.repository()
          return value
        }
      }
      return (byHand, calls { _ in try app.resolve(Lazy<Repository>.self).get() })
    },
    Scenario("transient-observed") {
      let (hand, app): (HandWired, Container) = (
        HandWired(), try Container(BenchmarkAssembly(), observer: TimingObserver())
      )
      return (
        calls { _ in ContinuousClock().measure { consume(hand.repository()) } },
        calls { _ in try app.resolve(Repository.self) }
      )
    },
  ]
}
