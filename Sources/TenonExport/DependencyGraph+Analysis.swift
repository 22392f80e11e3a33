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
    package var requests: [(node: Int, location: Diagnostic.Location)] = []
    /// The actors that the initialisers are declared on, by `Node.origin`.
    package var isolations: [Int: Isolation] = [:]

    package init() {}
  }

  /// Describes an analysis, and those that it extends.
  package init(_ analysis: Analysis, title: String = "Dependency graph", facts: SourceFacts = SourceFacts()) {
    let reporter: Reporter = Reporter(analysis)
    let nodes: [Node] = analysis.allNodes
    self.title = title
    scopes = analysis.allScopes.map {
      Scope(name: Self.name(of: $0, reporter), parent: $0.parent?.index, location: $0.location)
    }
    services = nodes.map { Service($0, isolation: facts.isolations[$0.origin], reporter: reporter) }
    links = nodes.flatMap(Self.links)
    gaps = facts.gaps.map { Gap(reason: $0.reason, location: $0.location) }
    for request in facts.requests { services[request.node].requests.append(request.location) }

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
  fileprivate init(_ node: Node, isolation: Isolation?, reporter: Reporter) {
    let declaration: Declaration = node.declaration
    self.init(
      type: reporter.name(node.service.type), key: node.service.key, kind: Kind(declaration.kind),
      scope: node.scope)
    lifetime =
      switch node.lifetime {
      case .shared, .perArgument: .shared
      case .weak, .weakPerArgument: .weak
      case .transient, .perResolve: .transient
      }
    actor =
      switch isolation ?? declaration.isolation {
      case .nonisolated: .nonisolated
      case .mainActor: .main
      case .otherActor: .other
      case .unknown: .unknown
      }
    let written: Declaration.Traits = declaration.traits
    let candidates: [(trait: Trait, holds: Bool)] = [
      (.async, written.contains(.async)), (.live, written.contains(.live)), (.eager, node.isEager),
      (.inCollection, written.contains(.inCollection)),
      (.overriding, !written.isDisjoint(with: [.overriding, .inOverrides]) && kind != .decorator),
      (.onStart, !declaration.modifiers.startHooks.isEmpty),
      (.onClose, !declaration.modifiers.closeHooks.isEmpty),
      (.notSendable, written.contains(.notSendable)),
      (.uncheckedSendable, written.contains(.uncheckedSendable)),
    ]
    traits = candidates.filter(\.holds).map(\.trait)
    arguments = node.arguments.map(reporter.name)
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
    case .alias, .derived: self = .alias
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
    case .lazy, .property: self = .lazy
    case .provider: self = .provider
    case .scopeFactory: self = .scopeFactory
    }
  }
}
