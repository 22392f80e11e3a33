import Tenon

/// A random graph over three nested scopes. Services are told apart by key, and need only earlier ones.
struct RandomGraph: Sendable {
  enum Kind: CaseIterable { case shared, transient }

  struct Service: Sendable {
    let level: Int
    let kind: Kind
    let isAsync: Bool, isEager: Bool, hasStartHook: Bool, isOnMainActor: Bool
    let first: Int?, second: Int?

    var dependencies: [Int] { [first, second].compactMap { $0 } }
  }

  /// One built value.
  final class Value: Sendable {
    let service: Int, serial: Int, dependencies: [Value]

    init(service: Int, serial: Int, dependencies: [Value]) {
      (self.service, self.serial, self.dependencies) = (service, serial, dependencies)
    }
  }

  /// Lets a service take two keyed values, since `.using` needs parameters of different types.
  struct Second: Sendable { let value: Value }

  /// The test's code, called wherever the user's would run.
  protocol Script: Sendable {
    func make(_ service: Int, from dependencies: [Value]) throws -> Value
    func pause() async throws
    func start(_ value: Value) async throws
    func close(_ value: Value) async throws
  }

  let services: [Service]

  init(size: Int, using random: inout Seeded) {
    var services: [Service] = []
    for _ in 0..<size {
      func chance(_ odds: Int) -> Bool { Int.random(in: 0..<odds, using: &random) == 0 }
      let level = Int.random(in: 0...2, using: &random)
      let visible = services.indices.filter { services[$0].level <= level }
      let kind: Kind = chance(4) ? .transient : .shared
      services.append(
        Service(
          level: level, kind: kind, isAsync: chance(4), isEager: kind == .shared && chance(4),
          hasStartHook: kind == .shared && chance(6), isOnMainActor: chance(8),
          first: chance(4) ? nil : visible.randomElement(using: &random),
          second: chance(2) ? nil : visible.randomElement(using: &random)))
    }
    self.services = services
  }

  static func key(_ service: Int?) -> ServiceKey<Value> { ServiceKey(service.map(String.init) ?? "none") }

  func registrations(_ script: some Script) -> Registrations {
    @RegistrationBuilder func level(_ level: Int) -> Registrations {
      for (index, service) in services.enumerated() where service.level == level {
        Alias(Second.init).named(ServiceKey("\(index)")).using(Self.key(index))
        switch (service.kind, level) {
        case (.transient, _): register(index, script) as Transient<Value>
        case (.shared, 0): share(register(index, script) as Singleton<Value>, service, script)
        case (.shared, _): share(register(index, script) as Scoped<Value>, service, script)
        }
      }
    }
    return Registrations {
      level(0)
      Scope(User.self) {
        level(1)
        Scope(Account.self) { level(2) }
      }
    }
  }

  private func register<Kind: BuiltKind>(_ index: Int, _ script: some Script) -> Registration<Value, Kind> {
    let service = services[index]
    let make: @Sendable (Value?, Second?) throws -> Value = {
      try script.make(index, from: [$0, $1?.value].compactMap { $0 })
    }
    let registration: Registration<Value, Kind> =
      if service.isAsync {
        Registration(async: { (first: Value?, second: Second?) in
          (try await script.pause(), try make(first, second)).1
        })
      } else if service.isOnMainActor {
        Registration { @MainActor [] (first: Value?, second: Second?) in try make(first, second) }
      } else {
        Registration(make)
      }
    return registration.named(Self.key(index)).using(Self.key(service.first))
      .using(ServiceKey<Second>(service.second.map(String.init) ?? "none")).optional(Value.self).optional(
        Second.self)
  }

  private func share<Kind: SharedKind>(
    _ base: Registration<Value, Kind>, _ service: Service, _ script: some Script
  )
    -> Registration<Value, Kind>
  {
    var registration = base.onClose { try await script.close($0) }
    if service.isEager { registration = registration.eager() }
    return service.hasStartHook ? registration.onStart { try await script.start($0) } : registration
  }
}
