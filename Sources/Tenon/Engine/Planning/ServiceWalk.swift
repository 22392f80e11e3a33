import TenonGraph

/// Walks through a plan's services without recursion, and visits each once.
enum ServiceWalk {
  /// Most walks meet a few services, and hashing those would take a tenth of a request's time.
  private struct Visited {
    static var few: Int { 16 }

    private var first: [ServiceRef] = []
    private var rest: Set<ServiceRef> = []

    /// Returns whether the service is new.
    mutating func insert(_ service: ServiceRef) -> Bool {
      guard !first.contains(service) else { return false }
      guard first.count < Self.few else { return rest.insert(service).inserted }
      first.reserveCapacity(Self.few)
      first.append(service)
      return true
    }
  }

  /// The services, and all that `next` leads to from them, each after those that it leads to.
  static func order<Next: RandomAccessCollection<ServiceRef>>(
    from starts: [ServiceRef], skipping isSkipped: (ServiceRef) throws -> Bool,
    next: (ServiceRef) -> Next
  ) rethrows -> [ServiceRef] {
    var order: [ServiceRef] = []
    var pending: [(service: ServiceRef, isOpened: Bool)] = []
    var seen: Visited = Visited()
    order.reserveCapacity(Visited.few)
    pending.reserveCapacity(Visited.few)
    for start in starts.reversed() { pending.append((start, false)) }
    while let (service, isOpened) = pending.popLast() {
      if isOpened {
        order.append(service)
      } else if seen.insert(service), try !isSkipped(service) {
        pending.append((service, true))
        for other in next(service).reversed() { pending.append((other, false)) }
      }
    }
    return order
  }

  static func order<Next: RandomAccessCollection<ServiceRef>>(
    from starts: [ServiceRef], next: (ServiceRef) -> Next
  ) -> [ServiceRef] {
    order(from: starts, skipping: { _ in false }, next: next)
  }

  /// The services, and all that they hold from the moment that they are built.
  static func order(from starts: [ServiceRef]) -> [ServiceRef] {
    order(from: starts) { $0.value.prerequisites }
  }

  /// The services, and all that they use, now or through a handle. With `opening`, that includes what the scopes which
  /// they open use.
  static func uses(of starts: [ServiceRef], in index: PlanIndex, opening: Bool = false) -> Set<ServiceRef> {
    let all: [ServiceRef] = order(from: starts) { service -> [ServiceRef] in
      let node: Node = service.value.node
      let direct: [Int] = node.edges.filter { $0.kind != .scopeFactory }.map(\.target)
      return (direct + (opening ? node.openedScopes.flatMap { index.scope($0).index.nodes } : [])).map(
        index.service)
    }
    return Set(all)
  }
}

extension Node {
  /// The scopes that its `ScopeFactory` parameters open.
  var openedScopes: [Int] {
    func scope(in binding: Binding) -> Int? {
      switch binding {
      case .scopeFactory(let scope, _): scope
      case .present(let inner), .lazy(let inner), .provider(let inner): scope(in: inner)
      case .node, .argument, .value, .absent, .collection, .dictionary, .resolver, .broken: nil
      }
    }
    return (bindings + injectionBindings.joined()).compactMap(scope)
  }
}
