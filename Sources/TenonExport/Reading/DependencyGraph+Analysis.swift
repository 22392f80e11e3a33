import TenonGraph

extension DependencyGraph {
  /// What only a reader of source knows about a graph.
  package struct SourceFacts {
    /// `finding` places a problem in the drawing; one from another branch of the wiring has none.
    package typealias Problem = (diagnostic: Diagnostic, isCertain: Bool, finding: Finding?)

    /// The problems, if they are not simply the analysis's findings.
    package var problems: [Problem]? = nil
    /// Whether wiring out of sight provides what the analysis found missing.
    package var isOpen: Bool = false
    package var gaps: [(reason: String, location: Diagnostic.Location)] = []
    /// Calls such as `resolve`, with the nodes that answer them.
    package var requests: [(node: Int, location: Diagnostic.Location, property: String?)] = []

    package init() {}
  }

  /// Describes an analysis, and those that it extends.
  package init(_ analysis: Analysis, title: String = "Dependency graph", facts: SourceFacts = SourceFacts()) {
    let reporter: Reporter = Reporter(analysis)
    let nodes: [Node] = analysis.allNodes
    self.title = title
    scopes = analysis.allScopes.map {
      Scope(
        name: Self.name(of: $0, reporter), parent: $0.parent?.index, location: $0.location,
        isConfinedToTask: $0.isConfinedToTask)
    }
    services = nodes.map { Service($0, reporter: reporter) }
    links = nodes.flatMap(Self.links)
    gaps = facts.gaps.map { Gap(reason: $0.reason, location: $0.location) }
    let properties: Set<Diagnostic.Location> =
      facts.requests.isEmpty ? [] : Set(nodes.flatMap { $0.declaration.modifiers.properties.map(\.location) })
    for (node, location, property) in facts.requests {
      services[node].requests.append(
        Request(location: location, property: property, isLink: properties.contains(location)))
    }
    markWidelyShared()
    defer { dropUnusedCopies(among: analysis.allScopes) }

    let findings: [Finding] = sequence(first: analysis, next: \.base).reversed().flatMap(\.findings)
    let reported: [SourceFacts.Problem] = facts.problems ?? findings.map { ($0.diagnostic, true, $0) }
    problems = reported.map { Problem(diagnostic: $0.diagnostic, isCertain: $0.isCertain) }
    guard !findings.isEmpty else { return }
    var marker: ProblemMarker = ProblemMarker(nodes: nodes, links: links, reporter: reporter)
    for (index, problem) in reported.enumerated() {
      if let finding = problem.finding { marker.mark(finding, as: index, in: &self) }
    }
    for finding in findings where facts.isOpen && finding.diagnostic.code == .missing {
      marker.addStandIn(for: finding, problem: nil, in: &self)
    }
  }

  /// Those that at least five others need, and at least one in twenty.
  private mutating func markWidelyShared() {
    var counts: [Int] = Array(repeating: 0, count: services.count)
    for link in links { counts[link.to] += 1 }
    for index in services.indices {
      services[index].isWidelyShared = counts[index] >= max(5, services.count / 20)
    }
  }

  /// A child has copies of its parent's scopes. They say nothing new unless it opens one, or one has a problem.
  private mutating func dropUnusedCopies(among all: [ScopeIndex]) {
    func isCopy(_ service: Int) -> Bool { all[services[service].scope].isInherited }
    guard all.contains(where: \.isInherited), !links.contains(where: { !isCopy($0.from) && isCopy($0.to) }),
      !services.indices.contains(where: { isCopy($0) && !services[$0].problems.isEmpty })
    else { return }
    func numbers(_ isDropped: [Bool]) -> [Int] {
      var count: Int = 0
      return isDropped.map { dropped in
        defer { count += dropped ? 0 : 1 }
        return count
      }
    }
    let scopeNumbers: [Int] = numbers(all.map(\.isInherited))
    let serviceNumbers: [Int] = numbers(services.indices.map(isCopy))
    links = links.filter { !isCopy($0.from) }.map {
      Link(from: serviceNumbers[$0.from], to: serviceNumbers[$0.to], kind: $0.kind, problem: $0.problem)
    }
    services = services.filter { !all[$0.scope].isInherited }
    for index in services.indices {
      services[index].scope = scopeNumbers[services[index].scope]
      services[index].inner = services[index].inner.map { serviceNumbers[$0] }
    }
    scopes = scopes.indices.filter { !all[$0].isInherited }.map { scopes[$0] }
    for index in scopes.indices { scopes[index].parent = scopes[index].parent.map { scopeNumbers[$0] } }
  }

  private static func name(of scope: ScopeIndex, _ reporter: Reporter) -> String {
    switch scope.kind {
    case .root: "Root"
    case .child: "Child container"
    case .declared: reporter.name(scope)
    }
  }

  private static func links(from node: Node) -> [Link] {
    var seen: Set<Link> = []
    let wrapping: [Link] = node.inner.map { [Link(from: node.index, to: $0, kind: .decorates)] } ?? []
    return wrapping
      + node.edges.filter { $0.target != node.inner || $0.kind != .initialiser }
      .map { Link(from: node.index, to: $0.target, kind: Link.Kind($0.kind)) }
      .filter { seen.insert($0).inserted }
  }
}

extension DependencyGraph.Service {
  fileprivate init(_ node: Node, reporter: Reporter) {
    let declaration: Declaration = node.declaration
    self.init(
      type: reporter.name(node.service.type), key: node.service.key, kind: Kind(declaration.kind),
      scope: node.scope)
    lifetime =
      switch node.lifetime {
      case .shared: .shared
      case .weak: .weak
      case .transient: .transient
      case .perResolve: .perResolve
      case .perArgument: .perArgument
      case .weakPerArgument: .weakPerArgument
      }
    actor =
      switch declaration.isolation {
      case .nonisolated: .nonisolated
      case .mainActor: .main
      case .otherActor: .other
      case .unknown: .unknown
      }
    let written: Declaration.Traits = declaration.traits
    let modifiers: Modifiers = declaration.modifiers
    let candidates: [(trait: Trait, holds: Bool)] = [
      (.async, written.contains(.async)), (.live, written.contains(.live)), (.eager, node.isEager),
      (.inCollection, written.contains(.inCollection)),
      (.overriding, !written.isDisjoint(with: [.overriding, .inOverrides]) && kind != .decorator),
      (.onStart, modifiers.hasHook(.start)),
      (.onClose, modifiers.hooks.contains(where: \.closes)),
      (.notSendable, written.contains(.notSendable)),
      (.uncheckedSendable, written.contains(.uncheckedSendable)),
      (.onRun, modifiers.hasHook(.run)), (.onStop, modifiers.hasHook(.stop)),
      (.fallback, written.contains(.fallback)),
      (.inDictionary, !modifiers.dictionaryKeys.isEmpty),
    ]
    traits = candidates.filter(\.holds).map(\.trait)
    arguments = node.arguments.map(reporter.name)
    implementation = modifiers.implementation.map(reporter.name)
    assembly = declaration.assembly.map(reporter.name)
    order = modifiers.order
    dictionaryKeys = modifiers.dictionaryKeys.map { $0.spelling() }
    closesAfter = modifiers.closesAfter.map(reporter.name)
    inner = node.inner
    location = node.location
    if written.contains(.unreadParameters) {
      unchecked = "its parameters could not be read"
    } else if node.takesResolver {
      unchecked = "it takes a Resolver"
    }
  }
}

extension DependencyGraph.Service.Kind {
  fileprivate init(_ kind: Declaration.Kind) {
    switch kind {
    case .singleton: self = .singleton
    case .scoped: self = .scoped
    case .transient: self = .transient
    case .instance: self = .instance
    case .alias: self = .alias
    case .derived: self = .derived
    case .decorator: self = .decorator
    case .seed: self = .seed
    }
  }
}

extension DependencyGraph.Link.Kind {
  init(_ kind: Edge.Kind) {
    switch kind {
    case .initialiser: self = .initialiser
    case .afterInit: self = .afterInit
    case .lazy: self = .lazy
    case .property: self = .property
    case .provider: self = .provider
    case .scopeFactory: self = .scopeFactory
    }
  }
}
