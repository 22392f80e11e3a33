import Tenon

/// The container's rules for a `RandomGraph`, in the simplest code that follows them.
final class Interpreter {
  final class Value {
    let service: Int, dependencies: [Value]
    /// The serial number of the real value that it has been matched with.
    var serial: Int?

    init(service: Int, dependencies: [Value]) { (self.service, self.dependencies) = (service, dependencies) }
  }

  final class Scope {
    unowned let parent: Scope?
    let level: Int
    var children: [Scope] = []
    var values: [Int: Value] = [:]
    var started: Set<Int> = []
    var isClosed = false

    init(parent: Scope?) { (self.parent, level) = (parent, parent.map { $0.level + 1 } ?? 0) }

    func owner(at level: Int) -> Scope { level == self.level ? self : parent?.owner(at: level) ?? self }
  }

  let root = Scope(parent: nil)
  private(set) var builds: [Int] = []
  private let services: [RandomGraph.Service]
  private var closedScopes: [[Value]] = []
  private var matched: Set<Int> = []

  init(_ graph: RandomGraph) { services = graph.services }

  func refusal(toEnter scope: Scope) -> [Diagnostic.Code] {
    scope.isClosed ? [.closed] : scope.level == 2 ? [.unknownScope] : []
  }

  func enter(_ parent: Scope) -> Scope {
    parent.children.append(Scope(parent: parent))
    return parent.children[parent.children.count - 1]
  }

  func refusal(of service: Int, in scope: Scope, awaited: Bool) -> [Diagnostic.Code] {
    if scope.isClosed { return [.closed] }
    if services[service].level > scope.level { return [.missing] }
    func unstarted(_ index: Int) -> [RandomGraph.Service] {
      if scope.owner(at: services[index].level).started.contains(index) { return [] }
      return [services[index]] + services[index].dependencies.flatMap(unstarted)
    }
    let needed = awaited ? [] : unstarted(service)
    if needed.contains(where: { $0.isAsync || $0.hasStartHook }) { return [.needsAwait] }
    return needed.contains(where: \.isOnMainActor) ? [.wrongActor] : []
  }

  func value(_ service: Int, in scope: Scope) -> Value {
    let owner = scope.owner(at: services[service].level)
    if let known = owner.values[service] { return known }
    let value = Value(
      service: service, dependencies: services[service].dependencies.map { self.value($0, in: owner) })
    builds.append(service)
    if services[service].kind == .shared { owner.values[service] = value }
    return value
  }

  func start(_ scope: Scope) -> [Diagnostic.Code] {
    if scope.isClosed { return [.closed] }
    func mark(_ index: Int) {
      if services[index].kind == .shared { scope.owner(at: services[index].level).started.insert(index) }
      services[index].dependencies.forEach(mark)
    }
    for (index, service) in services.enumerated()
    where service.level == scope.level && (service.isEager || service.hasStartHook) {
      _ = value(index, in: scope)
      mark(index)
    }
    return []
  }

  func close(_ scope: Scope) {
    guard !scope.isClosed else { return }
    scope.isClosed = true
    scope.children.reversed().forEach(close)
    closedScopes.append(Array(scope.values.values))
  }

  /// Whether the two are the same object all the way down. Independent builds may run in any order, so serial
  /// numbers are matched one to one as they are first seen.
  func matches(_ real: RandomGraph.Value, _ value: Value) -> Bool {
    if let serial = value.serial { return serial == real.serial }
    value.serial = real.serial
    return matched.insert(real.serial).inserted && real.service == value.service
      && real.dependencies.count == value.dependencies.count
      && zip(real.dependencies, value.dependencies).allSatisfy(matches)
  }

  /// Scope by scope, the same values were closed, each before what it needs.
  func agrees(withCloseOrder closed: [Int], built: [Int]) -> Bool {
    var rest = closed[...]
    for values in closedScopes {
      let serials = rest.prefix(values.count)
      rest = rest.dropFirst(values.count)
      let order = serials.map { built[$0] }
      guard order.sorted() == values.map(\.service).sorted(),
        values.compactMap(\.serial).allSatisfy(serials.contains)
      else { return false }
      func needs(_ index: Int) -> [Int] { services[index].dependencies.flatMap { [$0] + needs($0) } }
      for (position, service) in order.enumerated()
      where !Set(needs(service)).isDisjoint(with: order[..<position]) {
        return false
      }
    }
    return rest.isEmpty
  }
}
