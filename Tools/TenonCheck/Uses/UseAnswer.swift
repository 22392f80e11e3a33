import TenonGraph
import TenonWiring

/// What one variant does with one use.
enum UseAnswer {
  /// The use cannot reach this container.
  case unrelated
  /// With the nodes that it builds.
  case served([Node])

  case refused([UseFailure])

  /// How good an answer it is. A service that exists and is refused says more than one that does not.
  var rank: Int {
    switch self {
    case .unrelated: 0
    case .refused(let failures): failures[0].access == nil ? 1 : 2
    case .served: 3
    }
  }
}

/// Puts uses to one variant.
struct UseAnswerer {
  let site: ContainerSite
  let variant: Variant
  let accesses: AccessCheck
  private let types: SourceCatalog
  private let nodesByLocation: [Diagnostic.Location: [Node]]
  private var analysis: Analysis { variant.analysis }

  init(site: ContainerSite, variant: Variant, source: SourceWiring, hasResolvers: Bool) {
    (self.site, self.variant, types) = (site, variant, source.types)
    accesses = AccessCheck(site: site, variant: variant, starts: source.uses.starts)
    nodesByLocation =
      hasResolvers
      ? Dictionary(grouping: variant.ownNodes.filter { $0.declaration.kind != .derived }, by: \.location)
      : [:]
  }

  /// The scopes that a path may lead to, each with the service whose scope the path starts from.
  func scopes(at path: ContainerPath) -> [(scope: Int, user: Node?)] {
    var found: [(scope: Int, user: Node?)]
    switch path.start {
    case .made: found = site.isMade(at: path.start) ? [(analysis.firstScope, nil)] : []
    case .declaring(let location): found = nodesByLocation[location, default: []].map { ($0.scope, $0) }
    case .anywhere: found = analysis.scopes.map { ($0.index, nil) }
    }
    for step in path.steps {
      found = found.flatMap { scope, _ in
        analysis.scope(scope).children.filter { step.seed == nil || $0.key == step.seed }.values.sorted().map
        { ($0, nil) }
      }
    }
    return found
  }

  /// The best answer of any scope that the path may lead to.
  func answer(_ use: UseSite, at path: ContainerPath) -> UseAnswer {
    var best: UseAnswer = .unrelated
    for (scope, user) in scopes(at: path) {
      let next: UseAnswer = answer(
        use, in: scope, user: user, entered: path.steps.filter { !$0.isStarted }.map(\.seed))
      if case .served = next { return next }
      if next.rank > best.rank { best = next }
    }
    return best
  }

  /// Whether the path may lead to a scope that lacks the service.
  func mayMiss(_ use: UseSite, at path: ContainerPath) -> Bool {
    scopes(at: path).contains { scope, user in
      guard case .refused(let failures) = answer(use, in: scope, user: user, entered: []) else {
        return false
      }
      return failures[0].access == nil
    }
  }

  private func answer(_ use: UseSite, in scope: Int, user: Node?, entered: [TypeID?]) -> UseAnswer {
    guard use.kind != .replacing else {
      guard let inner = analysis.scope(scope).children[use.service.type] else { return .unrelated }
      return accesses.failure(ofReplacing: inner, at: use.accesses.value[0]).map { .refused([$0]) }
        ?? .served([])
    }
    guard use.kind != .opening else {
      let here: ScopeIndex = analysis.scope(scope)
      return here.children[use.service.type] != nil
        ? .served([])
        : .refused([
          UseFailure(draft: Request.unknownScope(seed: use.service.type, in: here, at: use.location))
        ])
    }
    let unwrapped: ServiceID = ServiceID(
      analysis.types.layers(of: use.service.type).last ?? use.service.type, key: use.service.key)
    // Arguments whose types are not known are taken to be the right ones.
    let declared: [TypeID] =
      analysis.scope(scope).visible(unwrapped).map { analysis.node($0).arguments } ?? []
    let arguments: [TypeID] = use.arguments.map { accepted($0, as: declared) } ?? declared
    switch Request(use.service, arguments: arguments, allowsNil: use.allowsNil).answer(
      in: scope, of: analysis, at: use.location)
    {
    // The request for a handle is refused itself.
    case .refused(let draft): return use.kind == .handle ? .served([]) : .refused([UseFailure(draft: draft)])

    case .bound(let binding):
      let request: AccessCheck.Request = AccessCheck.Request(
        targets: binding.immediateTargets.map(analysis.node), scope: scope, entered: entered,
        user: use.kind == .call ? user : nil,
        isKept: use.isKept)
      guard use.isChecked, accesses.mayFail(request),
        case let failures = accesses.failures(of: request, at: use.accesses.value),
        !failures.isEmpty
      else { return .served(request.targets) }
      return .refused(failures)
    }
  }

  /// The arguments, each as the type that it is cast to if the registration does not take its own type.
  private func accepted(_ given: [TypeID], as declared: [TypeID]) -> [TypeID] {
    var open: [TypeID] = declared.filter { !given.contains($0) }
    return given.map { type in
      guard !declared.contains(type),
        let position = open.firstIndex(where: { types.mayCast(type, to: $0) })
      else { return type }
      return open.remove(at: position)
    }
  }

  /// The nodes that a use may be given, whether or not it then succeeds.
  func targets(of use: UseSite) -> [Int] {
    guard use.kind != .opening, use.kind != .replacing else { return [] }
    let layers: [ServiceID] = analysis.types.layers(of: use.service.type).map {
      ServiceID($0, key: use.service.key)
    }
    var seen: Set<Int> = []
    return use.paths.flatMap(scopes(at:)).map { analysis.scope($0.scope) }.flatMap { scope in
      layers.flatMap { [scope.visible($0)].compactMap { $0 } + scope.members($0) }
    }.filter { seen.insert($0).inserted }
  }
}
