import TenonGraph

/// Puts findings into a drawing: on the services at fault, and on the links that could not be made.
struct ProblemMarker {
  private typealias Link = DependencyGraph.Link

  private struct Ends: Hashable {
    let from: Int
    let to: Int
  }

  private let reporter: Reporter
  private let nodesByOrigin: [Int: [Node]]
  /// Indices into the graph's links.
  private var linksByEnds: [Ends: [Int]]

  init(nodes: [Node], links: [DependencyGraph.Link], reporter: Reporter) {
    self.reporter = reporter
    nodesByOrigin = Dictionary(grouping: nodes, by: \.origin)
    linksByEnds = Dictionary(grouping: links.indices) { Ends(from: links[$0].from, to: links[$0].to) }
  }

  /// `problem` is the finding's index among the graph's problems.
  mutating func mark(_ finding: Finding, as problem: Int, in graph: inout DependencyGraph) {
    let involved: [[Node]] = finding.declarations.compactMap { nodesByOrigin[$0] }
    var atFault: [Node] = involved.first ?? []
    if finding.diagnostic.code == .missing {
      atFault = users(in: finding)
      addStandIn(for: finding, problem: problem, in: &graph)
    } else if finding.diagnostic.code == .cycle {
      atFault = Array(involved.joined())
      for (users, targets) in zip(involved, involved.dropFirst() + involved.prefix(1)) {
        markLinks(from: users, to: targets, problem: problem, in: &graph)
      }
    } else if involved.count == 2 {
      markLinks(from: involved[0], to: involved[1], problem: problem, in: &graph)
      // A parameter that was refused, as a captive one is, has no link yet.
      if let user = involved[0].first(where: \.hasBrokenBinding), let target = involved[1].first,
        linksByEnds[Ends(from: user.index, to: target.index)] == nil
      {
        addLink(from: user, to: target.index, wanted: target.service.type, problem: problem, in: &graph)
      }
    }
    for node in atFault where graph.services[node.index].problems.last != problem {
      graph.services[node.index].problems.append(problem)
    }
  }

  /// Draws a service that nothing provides, in the outermost scope that needs it. If that is no problem, it is external.
  mutating func addStandIn(for finding: Finding, problem: Int?, in graph: inout DependencyGraph) {
    guard let service = finding.absent else { return }
    let users: [Node] = users(in: finding)
    let index: Int = graph.services.count
    graph.services.append(
      DependencyGraph.Service(
        type: reporter.name(service.type), key: service.key, kind: problem == nil ? .external : .missing,
        scope: users.map(\.scope).min() ?? 0, problems: problem.map { [$0] } ?? []))
    for user in users where linksByEnds[Ends(from: user.index, to: index)] == nil {
      addLink(from: user, to: index, wanted: service.type, problem: problem, in: &graph)
    }
  }

  private func users(in finding: Finding) -> [Node] {
    finding.declarations.flatMap { nodesByOrigin[$0] ?? [] }.filter(\.hasBrokenBinding)
  }

  private func markLinks(
    from users: [Node], to targets: [Node], problem: Int, in graph: inout DependencyGraph
  ) {
    for user in users {
      for target in targets {
        for link in linksByEnds[Ends(from: user.index, to: target.index)] ?? [] {
          let isInLoop: Bool = !graph.links[link].kind.isDeferred
          if isInLoop || graph.problems[problem].diagnostic.code != .cycle {
            graph.links[link].problem = problem
          }
        }
      }
    }
  }

  private mutating func addLink(
    from user: Node, to target: Int, wanted: TypeID, problem: Int?, in graph: inout DependencyGraph
  ) {
    linksByEnds[Ends(from: user.index, to: target)] = [graph.links.count]
    graph.links.append(Link(from: user.index, to: target, kind: form(of: wanted, in: user), problem: problem))
  }

  /// How a node asked for a type that it did not get.
  private func form(of wanted: TypeID, in node: Node) -> Link.Kind {
    let types: any TypeCatalog = reporter.analysis.types
    let parameter: TypeID? = zip(node.declaration.parameters, node.bindings)
      .first { $1 == .broken && types.layers(of: $0).contains(wanted) }?.0
    guard let parameter else {
      if node.declaration.modifiers.properties.contains(where: {
        types.layers(of: $0.service.type).contains(wanted)
      }) {
        return .property
      }
      return node.bindings.contains(.broken) ? .initialiser : .afterInit
    }
    for layer in types.layers(of: parameter).prefix(while: { $0 != wanted }) {
      switch types.shape(of: layer) {
      case .lazy: return .lazy
      case .provider: return .provider
      case .scopeFactory: return .scopeFactory
      case .plain, .optional, .array, .dictionary, .resolver: break
      }
    }
    return .initialiser
  }
}

extension Node {
  fileprivate var hasBrokenBinding: Bool {
    bindings.contains(.broken) || injectionBindings.joined().contains(.broken)
      || propertyBindings.contains(.broken)
  }
}
