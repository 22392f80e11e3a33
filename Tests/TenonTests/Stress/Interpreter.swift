import Tenon

/// The container's rules for a `ModelGraph`, in the simplest code that follows them.
///
/// Its values hold one another as the real ones do, so a weak service lives exactly as long in both.
final class Interpreter {
  final class Value {
    let service: Int, parts: [Part]
    weak var partner: Value?
    /// Shared with the record of the scope that closes it, which must not keep it alive.
    let identity = Identity()

    init(service: Int, parts: [Part]) { (self.service, self.parts) = (service, parts) }
  }

  /// The serial number of the real value that a value has been matched with.
  final class Identity {
    var serial: Int?
    var needs: [Identity] = []
  }

  enum Part {
    case values([Value])
    case handle(Handle)
  }

  final class Handle {
    let target: Int, scope: Scope, isLazy: Bool, isForKeptValue: Bool
    var value: Value?

    init(target: Int, scope: Scope, isLazy: Bool, isForKeptValue: Bool) {
      (self.target, self.scope, self.isLazy, self.isForKeptValue) = (target, scope, isLazy, isForKeptValue)
    }
  }

  struct Slot: Hashable { let scope: ObjectIdentifier, service: Int, argument: Int? }

  final class Scope {
    let parent: Scope?
    /// A `child` has the level of its parent, and overrides one service.
    let level: Int, override: Int?
    var children: [Scope] = []
    var values: [Slot: Value] = [:]
    var weakValues: [Slot: Weak<Value>] = [:]
    var started: Set<Int> = []
    var toClose: [(service: Int, identity: Identity)] = []
    var lazies: [Weak<Handle>] = []
    var isClosed = false

    init(parent: Scope?, level: Int, override: Int? = nil) {
      (self.parent, self.level, self.override) = (parent, level, override)
    }

    func declared(at level: Int) -> Scope {
      level == self.level && override == nil ? self : parent!.declared(at: level)
    }
  }

  /// What provides a service: its registration, an override, or a decorator around another provider.
  indirect enum Provider {
    case registered(Int, Scope)
    case overridden(Int, Scope)
    case decorated(Provider, Int, Scope)
  }

  /// What one outermost request keeps.
  final class Request {
    var values: [Slot: Value] = [:]
    var pins: [Value] = []
  }

  let root = Scope(parent: nil, level: 0)
  private(set) var builds: [Int] = []
  private let graph: ModelGraph
  private var closedScopes: [Scope] = []
  private var matched: Set<Int> = []

  init(_ graph: ModelGraph) { self.graph = graph }

  // MARK: Scopes

  func open(in parent: Scope, overriding override: Int? = nil) -> Scope {
    let scope = Scope(parent: parent, level: parent.level + (override == nil ? 1 : 0), override: override)
    parent.children.append(scope)
    return scope
  }

  func start(_ scope: Scope) {
    func mark(_ provider: Provider) {
      if lifetime(of: provider) == .shared {
        home(of: provider).scope.started.insert(home(of: provider).service)
      }
      needs(of: provider).forEach(mark)
      if case .registered(let index, let owner) = provider, let partner = graph.services[index].partner,
        partner > index,
        graph.services[partner].lifetime == .shared
      {
        owner.started.insert(partner)
      }
    }
    let request = Request()
    for (index, service) in graph.services.enumerated()
    where scope.override == nil
      ? service.level == scope.level && service.lifetime == .shared
        && (service.isEager || service.hasStartHook)
      : scope.override == index && (service.hasStartHook || (service.isEager && service.hasCloseHook))
    {
      request.pins.append(
        value(provider(of: index, in: scope), argument: nil, isForKeptValue: false, request))
      mark(provider(of: index, in: scope))
    }
  }

  func close(_ scope: Scope) {
    guard !scope.isClosed else { return }
    scope.isClosed = true
    scope.children.reversed().forEach(close)
    scope.children = []
    scope.values = [:]
    for handle in scope.lazies { handle.object?.value = nil }
    closedScopes.append(scope)
  }

  // MARK: Requests

  func refusal(of index: Int, in scope: Scope, isAwaited: Bool, isOnMainActor: Bool) -> [Diagnostic.Code] {
    let service = graph.services[index]
    guard service.level <= scope.level else { return [scope.isClosed ? .closed : .missing] }
    let isConfined = !service.isSendable && (service.lifetime == .shared || service.isOnMainActor)
    if isAwaited && isConfined && !isOnMainActor { return [.wrongActor] }
    if scope.isClosed { return [.closed] }
    if isAwaited { return [] }
    func demands(_ provider: Provider) -> Set<Diagnostic.Code> {
      var own: ModelGraph.Service?
      if case .registered(let index, _) = provider { own = graph.services[index] }
      if lifetime(of: provider) == .shared
        && home(of: provider).scope.started.contains(home(of: provider).service)
      {
        return own?.isSendable == false ? [.wrongActor] : []
      }
      var found = Set(needs(of: provider).flatMap(demands))
      if case .overridden(let index, _) = provider, graph.services[index].hasStartHook {
        return [.needsAwait]
      }
      guard let own else { return found }
      if own.isAsync || own.hasStartHook { found.insert(.needsAwait) }
      let takesLocal = own.inputs.contains {
        if case .plain(let target) = $0 { !graph.services[target].isSendable } else { false }
      }
      if own.isOnMainActor || takesLocal || (!own.isSendable && own.lifetime == .shared) {
        found.insert(.wrongActor)
      }
      return found
    }
    let found = demands(provider(of: index, in: scope))
    return found.contains(.needsAwait)
      ? [.needsAwait] : found.contains(.wrongActor) && !isOnMainActor ? [.wrongActor] : []
  }

  func value(of index: Int, in scope: Scope, argument: Int?) -> Value {
    value(provider(of: index, in: scope), argument: argument, isForKeptValue: false, Request())
  }

  func value(from handle: Handle, argument: Int?) -> Value {
    if let known = handle.value { return known }
    let provider = provider(of: handle.target, in: handle.scope)
    let value = value(
      provider, argument: argument, isForKeptValue: handle.isForKeptValue, Request())
    guard handle.isLazy && lifetime(of: provider) != .shared else { return value }
    handle.value = value
    if handle.isForKeptValue { handle.scope.lazies.append(Weak(object: handle)) }
    return value
  }

  private func provider(of index: Int, in scope: Scope) -> Provider {
    let service = graph.services[index]
    if scope.override == index {
      let isWrapped = service.decorator.map { $0 <= scope.level } ?? false
      return isWrapped ? .decorated(.overridden(index, scope), index, scope) : .overridden(index, scope)
    }
    let isDeclared = scope.override == nil && scope.level == service.level
    let inner: Provider = isDeclared ? .registered(index, scope) : provider(of: index, in: scope.parent!)
    return scope.override == nil && service.decorator == scope.level ? .decorated(inner, index, scope) : inner
  }

  private func home(of provider: Provider) -> (scope: Scope, service: Int) {
    switch provider {
    case .registered(let index, let scope): (scope, index)
    case .decorated(_, let index, let scope): (scope, index + 100)
    case .overridden(let index, let scope): (scope, index + 200)
    }
  }

  private func lifetime(of provider: Provider) -> ModelGraph.Lifetime {
    switch provider {
    case .registered(let index, _): graph.services[index].lifetime
    case .decorated(let inner, _, _): lifetime(of: inner)
    case .overridden: .shared
    }
  }

  /// What fills an input at once; nil for a handle.
  private func providers(for input: ModelGraph.Input, in scope: Scope) -> [Provider]? {
    func seen(_ member: ModelGraph.Member) -> Provider {
      provider(of: member.target, in: scope.declared(at: member.level))
    }
    switch input {
    case .lazy, .provider: return nil
    case .plain(let target): return [provider(of: target, in: scope)]
    case .pair(let first, let second):
      return [provider(of: first, in: scope), provider(of: second, in: scope)]
    case .alias, .derived: return [provider(of: graph.aliased, in: root)]
    case .collection(let members):
      return members.sorted { ($0.order, $0.level) < ($1.order, $1.level) }.map(seen)
    case .dictionary(let members): return members.map(seen)
    }
  }

  private func needs(of provider: Provider) -> [Provider] {
    switch provider {
    case .overridden: return []
    case .decorated(let inner, _, _): return [inner]
    case .registered(let index, let scope):
      if let partner = graph.services[index].partner {
        return partner < index ? [.registered(partner, scope)] : []
      }
      return graph.services[index].inputs.flatMap { providers(for: $0, in: scope) ?? [] }
    }
  }

  private func existing(_ provider: Provider, argument: Int?, _ request: Request) -> Value? {
    let (scope, service) = home(of: provider)
    let slot = Slot(scope: ObjectIdentifier(scope), service: service, argument: argument)
    return scope.values[slot] ?? scope.weakValues[slot]?.object ?? request.values[slot]
  }

  private func value(_ provider: Provider, argument: Int?, isForKeptValue: Bool, _ request: Request) -> Value
  {
    if let known = existing(provider, argument: argument, request) { return known }
    let isKept = isForKeptValue || ![.transient, .perResolve].contains(lifetime(of: provider))
    switch provider {
    case .overridden: return make(provider, [], argument: nil, request)
    case .decorated(let inner, _, _):
      return make(
        provider, [.values([value(inner, argument: argument, isForKeptValue: isKept, request)])],
        argument: argument, request)
    case .registered(let index, let scope):
      if let partner = graph.services[index].partner {
        buildLoop(.registered(min(index, partner), scope), .registered(max(index, partner), scope), request)
        return existing(provider, argument: nil, request)!
      }
      let parts = graph.services[index].inputs.map { input -> Part in
        switch input {
        case .lazy(let target):
          .handle(Handle(target: target, scope: scope, isLazy: true, isForKeptValue: isKept))
        case .provider(let target):
          .handle(Handle(target: target, scope: scope, isLazy: false, isForKeptValue: isKept))
        default:
          .values(
            providers(for: input, in: scope)!.map {
              value($0, argument: nil, isForKeptValue: isKept, request)
            })
        }
      }
      return make(provider, parts, argument: argument, request)
    }
  }

  private func buildLoop(_ first: Provider, _ second: Provider, _ request: Request) {
    let known = existing(first, argument: nil, request)
    let earlier = known ?? make(first, [], argument: nil, request)
    let later =
      existing(second, argument: nil, request) ?? make(second, [.values([earlier])], argument: nil, request)
    // A weak member that has outlived its partner gets the new one.
    earlier.partner = later
    request.pins += [earlier, later]
  }

  private func make(_ provider: Provider, _ parts: [Part], argument: Int?, _ request: Request) -> Value {
    let (scope, service) = home(of: provider)
    let slot = Slot(scope: ObjectIdentifier(scope), service: service, argument: argument)
    let value = Value(service: service, parts: parts)
    for case .values(let values) in parts {
      value.identity.needs += values.flatMap { [$0.identity] + $0.identity.needs }
    }
    builds.append(service)
    switch lifetime(of: provider) {
    case .shared, .perArgument: scope.values[slot] = value
    case .weak, .weakPerArgument: scope.weakValues[slot] = Weak(object: value)
    case .perResolve: request.values[slot] = value
    case .transient: break
    }
    // An override keeps the hooks of what it replaces, and a decorator has none.
    if service / 100 != 1 && graph.services[service % 100].hasCloseHook {
      scope.toClose.append((service, value.identity))
    }
    return value
  }

  // MARK: Comparing

  /// Whether the two are the same object all the way down. Independent builds may run in any order, so serial
  /// numbers are matched one to one as they are first seen.
  func matches(_ real: ModelAssembly.Value, _ value: Value) -> Bool {
    if let serial = value.identity.serial { return serial == real.serial }
    value.identity.serial = real.serial
    guard matched.insert(real.serial).inserted, real.service == value.service,
      real.parts.count == value.parts.count,
      real.partner.value.object?.service == value.partner?.service
    else { return false }
    return zip(real.parts, value.parts).allSatisfy { real, part in
      switch (real, part) {
      case (.values(let reals), .values(let values)):
        reals.count == values.count && zip(reals, values).allSatisfy(matches)
      case (.values, _), (_, .values): false
      default: true
      }
    }
  }

  /// Scope by scope, the same values were closed, each before what it needs.
  func agrees(withCloseOrder closed: [Int], built: [Int]) -> Bool {
    var rest = closed[...]
    for scope in closedScopes {
      let serials = Array(rest.prefix(scope.toClose.count))
      rest = rest.dropFirst(scope.toClose.count)
      guard serials.map({ built[$0] }).sorted() == scope.toClose.map(\.service).sorted() else { return false }
      for (_, identity) in scope.toClose {
        guard let serial = identity.serial else { continue }
        guard let position = serials.firstIndex(of: serial),
          Set(identity.needs.compactMap(\.serial)).isDisjoint(with: serials[..<position])
        else { return false }
      }
    }
    return rest.isEmpty
  }
}
