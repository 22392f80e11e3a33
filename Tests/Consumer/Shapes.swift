// Initialisers with closure, tuple and variadic parameters, which crash the compiler when they are passed as a pack.
import Tenon

typealias Now = @Sendable () -> Int
nonisolated protocol Clock: Sendable { var time: Int { get } }

nonisolated final class Plain: Clock {
  let time: Int
  init(now: @escaping Now) { time = now() }
}
nonisolated final class Slow: Clock {
  let time: Int
  init(now: @escaping Now, pair: (Int, Int)) async throws { time = now() * pair.0 }
}
nonisolated struct Memberwise: Clock {
  let now: Now
  var time: Int { now() }
  static func make(now: @escaping Now) -> Self { Self(now: now) }
}
nonisolated struct Wrapper: Clock {
  let inner: any Clock, now: Now?
  var time: Int { inner.time * (now?() ?? 0) / 7 }
}
nonisolated struct Generic<Value: Sendable>: Clock {
  let value: Value
  var time: Int { 7 }
}
nonisolated struct Variadic: Clock {
  let time: Int
  init(numbers: Int8...) { time = numbers.reduce(0) { $0 + Int($1) } }
}
nonisolated struct Wide: Clock {
  let a, b, c, d, e, f, g, h, i, j, k: Int
  let now: Now
  var time: Int { now() + a + b + c + d + e + f + g + h + i + j + k - 11 }
}
actor Ticker: Clock {
  nonisolated let time: Int
  init(now: @escaping Now) { time = now() }
}
@MainActor final class Face: Clock {
  nonisolated let time: Int
  init(now: @escaping Now) { time = now() }
}
// Of several initialisers, the one that cannot fail is meant.
nonisolated struct Choosy: Sendable {
  init?() { nil }
  init?(coder: String) { nil }
  init(now: @escaping Now, count: Int) {}
}
nonisolated class Base {}
nonisolated final class Derived: Base { init(now: @escaping Now) {} }

nonisolated func makeClock(now: @escaping Now) -> Plain { Plain(now: now) }

nonisolated struct Clocks: Assembly {
  var body: Registrations {
    Instance(Now.self) { 7 }
    Instance((1, 2))
    Instance(1)
    for number: Int8 in [3, 4] { Instance(number).inCollection() }
    Singleton((any Clock).self, Plain.init).inCollection()
    Singleton((any Clock).self, async: Slow.init).inCollection()
    Transient((any Clock).self, Memberwise.init).inCollection()
    Transient((any Clock).self, Memberwise.make).inCollection()
    Transient((any Clock).self, Generic<Now>.init).inCollection()
    Transient((any Clock).self, Variadic.init).inCollection()
    Transient((any Clock).self, Wide.init).inCollection()
    Singleton((any Clock).self, async: Ticker.init).inCollection()
    Singleton((any Clock).self, Face.init).inCollection()
    Singleton(Memberwise.init).inCollection() as Singleton<Memberwise>
    Decorator((any Clock).self, Wrapper.init).inCollection()
    Singleton(makeClock)
    Singleton(Choosy.init)
    Singleton(async: Slow.init)
    Singleton(async: Ticker.init)
    Transient(Base.self, Derived.init)
    Scope(String.self) { Scoped((any Clock).self, Plain.init) }
    Singleton(Router.init).alias { $0 as any Route0 }.alias { $0 as any Route1 }.alias { $0 as any Route2 }
      .alias { $0 as any Route3 }.alias { $0 as any Route4 }.alias { $0 as any Route5 }.alias {
        $0 as any Route6
      }.alias { $0 as any Route7 }.alias { $0 as any Route8 }.alias { $0 as any Route9 }.alias {
        $0 as any Route10
      }.alias { $0 as any Route11 }
    Instance(Parts())
    Singleton(Whole.init).using { (parts: Parts) in parts.router as any Route0 }.using { (parts: Parts) in
      parts.router as any Route1
    }.using { (parts: Parts) in parts.router as any Route2 }.using { (parts: Parts) in
      parts.router as any Route3
    }.using { (parts: Parts) in parts.router as any Route4 }.using { (parts: Parts) in
      parts.router as any Route5
    }.using { (parts: Parts) in parts.router as any Route6 }.using { (parts: Parts) in
      parts.router as any Route7
    }.using { (parts: Parts) in parts.router as any Route8 }.using { (parts: Parts) in
      parts.router as any Route9
    }.using { (parts: Parts) in parts.router as any Route10 }.using { (parts: Parts) in
      parts.router as any Route11
    }
    Singleton(Defaults.init)
    Singleton(Coded.init)
    [Registrations {}, Scope(Bool.self) {}]
  }
}

nonisolated struct Defaults { var count = 0 }
nonisolated final class Coded: Sendable {
  init() {}
  init?(coder: String) { nil }
}

// A line with many aliases, or derived values, must not take the compiler exponential time.
nonisolated protocol Route0: Sendable {}
nonisolated protocol Route1: Sendable {}
nonisolated protocol Route2: Sendable {}
nonisolated protocol Route3: Sendable {}
nonisolated protocol Route4: Sendable {}
nonisolated protocol Route5: Sendable {}
nonisolated protocol Route6: Sendable {}
nonisolated protocol Route7: Sendable {}
nonisolated protocol Route8: Sendable {}
nonisolated protocol Route9: Sendable {}
nonisolated protocol Route10: Sendable {}
nonisolated protocol Route11: Sendable {}
nonisolated struct Router: Route0, Route1, Route2, Route3, Route4, Route5, Route6, Route7, Route8, Route9,
  Route10, Route11
{}

nonisolated struct Parts { let router = Router() }
nonisolated struct Whole {
  let route0: any Route0, route1: any Route1, route2: any Route2, route3: any Route3, route4: any Route4,
    route5: any Route5, route6: any Route6, route7: any Route7, route8: any Route8, route9: any Route9,
    route10: any Route10, route11: any Route11
}

@main enum Main {
  @MainActor static func main() async throws {
    let container = try Container {
      if CommandLine.arguments.isEmpty { fatalError("a program has a name") } else { Clocks() }
    }
    let times = try await container.resolve([any Clock].self).map(\.time)
    let others = try await [
      container.resolve(Plain.self).time, container.resolve(Slow.self).time,
      container.resolve(Ticker.self).time,
    ]
    precondition(times + others == Array(repeating: 7, count: 12), "\(times + others)")
    precondition(container.require(Base.self) is Derived)
    precondition(container.require((any Route11).self) is Router)
    _ = container.require(Choosy.self)
    _ = (container.require(Whole.self), container.require(Coded.self))
    precondition(container.require(Defaults.self).count == 1)
    print("ok")
  }
}
