import Tenon

/// A random graph over three nested scopes that uses every way of wiring. Services are told apart by key, and need
/// only earlier ones, but for the pairs that form an `.afterInit` loop.
struct ModelGraph: Sendable {
  enum Lifetime: CaseIterable { case shared, transient, weak, perResolve, perArgument, weakPerArgument }

  struct Member: Sendable { let target: Int, level: Int, order: Int }

  enum Input: Sendable {
    case plain(Int)
    case lazy(Int)
    case provider(Int)
    /// Two parameters of one type, filled by `.using(a, b)`.
    case pair(Int, Int)
    /// Through the `.alias` of `aliased`, or through a value derived from that alias.
    case alias, derived
    case collection([Member])
    case dictionary([Member])
  }

  struct Service: Sendable {
    var level: Int
    var lifetime: Lifetime
    var isAsync = false, isEager = false, hasStartHook = false, isOnMainActor = false, isSendable = true
    var inputs: [Input] = []
    /// The level of the scope that decorates it.
    var decorator: Int?
    /// The other member of its loop. The later one takes the earlier, which gets the later by `.afterInit`.
    var partner: Int?
    var isFallback = false

    var takesArgument: Bool { lifetime == .perArgument || lifetime == .weakPerArgument }
    var hasCloseHook: Bool {
      isSendable && partner == nil && (lifetime == .shared || lifetime == .perArgument)
    }
  }

  private(set) var services: [Service] = []
  /// The service that has an `.alias`.
  let aliased = 0
  /// The whole assembly is listed twice, with `.fallback()`.
  let isIncludedTwice: Bool

  init(size: Int, using random: inout Seeded) {
    func chance(_ odds: Int) -> Bool { Int.random(in: 0..<odds, using: &random) == 0 }
    isIncludedTwice = chance(4)
    services = [Service(level: 0, lifetime: chance(2) ? .shared : .transient)]
    while services.count < size {
      let level = Int.random(in: 0...2, using: &random)
      guard !chance(8) else {
        let lifetime = [Lifetime.shared, .weak, .perResolve].randomElement(using: &random)!
        for partner in [services.count + 1, services.count] {
          services.append(Service(level: level, lifetime: lifetime, isOnMainActor: true, partner: partner))
        }
        continue
      }
      var service = Service(
        level: level, lifetime: chance(2) ? .shared : .allCases.randomElement(using: &random)!)
      service.isSendable = ![.shared, .transient].contains(service.lifetime) || !chance(6)
      service.isAsync = service.isSendable && chance(5)
      service.isOnMainActor = !service.isAsync && chance(8)
      service.isEager = service.lifetime == .shared && chance(4)
      service.hasStartHook = service.hasCloseHook && chance(6)
      service.decorator = service.isSendable && chance(4) ? Int.random(in: level...2, using: &random) : nil
      service.isFallback = chance(4)
      for _ in 0..<Int.random(in: 0...3, using: &random) {
        service.inputs.append(input(at: level, using: &random))
      }
      services.append(service)
    }
  }

  private func input(at level: Int, using random: inout Seeded) -> Input {
    func pick(_ test: (Service) -> Bool = { $0.isSendable && !$0.takesArgument }) -> Int {
      services.indices.filter { services[$0].level <= level && test(services[$0]) }.randomElement(
        using: &random)!
    }
    func members() -> [Member] {
      (0..<2).map { _ in
        let target = pick()
        return Member(
          target: target, level: Int.random(in: services[target].level...level, using: &random),
          order: Int.random(in: -1...1, using: &random))
      }
    }
    switch Int.random(in: 0..<12, using: &random) {
    case 0: return .lazy(pick())
    case 1, 2: return .provider(pick(\.isSendable))
    case 3: return .pair(pick(), pick())
    case 4: return .alias
    case 5: return .derived
    case 6: return .collection(members())
    case 7: return .dictionary(members())
    default: return .plain(pick { !$0.takesArgument })
    }
  }
}
