/// `not-sendable`: works out where each node is built, and keeps values that are not `Sendable` from crossing actors.
struct IsolationRule {
  private let inspection: Inspection
  private let analysis: Analysis
  /// The nodes that one request would hand to several actors or tasks. Only `.perResolve()` values that are not
  /// `Sendable` are looked for in it.
  private let crossing: Set<Int>

  /// Every parameter is bound.
  init(_ inspection: Inspection) {
    self.inspection = inspection
    analysis = inspection.analysis
    crossing = Self.crossingValues(in: inspection.analysis)
  }

  /// Checks a node whose dependencies are done.
  func check(_ node: Node) {
    node.needs = needs(of: node)
    checkCrossings(of: node)
  }

  /// Checks the members of a loop, whose other dependencies are done.
  func check(loop members: [Node]) {
    var isSettled: Bool = false
    while !isSettled {
      isSettled = true
      for node in members {
        let needs: Needs = needs(of: node)
        // Needs only grow, so going round an allowed loop ends.
        if needs != node.needs && !node.group.isEmpty { isSettled = false }
        node.needs = needs
      }
    }
    members.forEach(checkCrossings)
  }

  private func checkCrossings(of node: Node) {
    guard !node.has(.uncheckedSendable), !node.needs.contains(.taskConfined) else { return }
    if node.needs.contains(.ownMainActor) { checkParameters(of: node) }
    if node.has(.notSendable) { checkValue(of: node) }
  }

  private func needs(of node: Node) -> Needs {
    var needs: Needs = Self.ownNeeds(of: node)
    let dependencies: [Int] = node.dependencies
    for position in 0..<dependencies.count {
      let dependency: Node = analysis.node(dependencies[position])
      let theirs: Needs = dependency.needs
      if theirs.isEmpty { continue }
      if theirs.contains(.confined) { needs.formUnion(.ownMainActor) }
      needs.formUnion(theirs.intersection(.anyDemand.union(.onePiece)))
      if dependency.lifetime == .transient || theirs.contains(.onePiece)
        || (node.group.count > 0 && dependency.group.first == node.group.first)
      {
        needs.formUnion(theirs.intersection(.inlineMainActor.union(.inlineAwait)))
      }
    }
    if node.has(.notSendable), !node.has(.uncheckedSendable) {
      let isKept: Bool =
        switch node.lifetime {
        case .shared, .weak, .perArgument, .weakPerArgument: true
        case .perResolve: crossing.contains(node.index) || node.modifiers.hasEndingHooks
        case .transient: node.modifiers.hasEndingHooks
        }
      if isKept && analysis.scope(node.scope).isConfinedToTask { needs.formUnion(.taskConfined) }
      if !needs.contains(.taskConfined) && (isKept || needs.contains(.ownMainActor)) {
        needs.formUnion(.confined.union(.ownMainActor))
      }
      if node.lifetime == .perResolve && needs.isDisjoint(with: [.confined, .taskConfined]) {
        needs.formUnion(.onePiece)
      }
    }
    if needs.contains(.ownMainActor) { needs.formUnion(.inlineMainActor.union(.anyMainActor)) }
    if needs.contains(.ownAwait) { needs.formUnion(.inlineAwait.union(.anyAwait)) }
    return needs
  }

  private static func ownNeeds(of node: Node) -> Needs {
    var needs: Needs = Needs(node.declaration.isolation)
    if node.has(.async) { needs.formUnion(.ownAwait) }
    guard node.isUnusual else { return needs }
    for injection in node.modifiers.injections { needs.formUnion(Needs(injection.isolation)) }
    return node.modifiers.hasHook(.start) ? needs.union(.ownAwait) : needs
  }

  /// A request stays in one synchronous piece unless something in it is async, on an actor, or kept by a scope.
  private static func crossingValues(in analysis: Analysis) -> Set<Int> {
    func isAtRisk(_ node: Node) -> Bool { node.lifetime == .perResolve && node.declaration.isGuarded }
    guard analysis.unusual.contains(where: isAtRisk) else { return [] }
    var pending: [Node] = analysis.nodes.filter { node in
      !ownNeeds(of: node).isDisjoint(with: [.ownMainActor, .ownAwait])
        || (node.lifetime != .transient && node.lifetime != .perResolve)
    }
    // Whatever takes an async transient is built in pieces too.
    var takers: [Int: [Int]] = [:]
    for node in analysis.nodes {
      for index in node.dependencies { takers[index, default: []].append(node.index) }
    }
    var inPieces: [Node] = analysis.allNodes.filter {
      $0.lifetime == .transient && ownNeeds(of: $0).contains(.ownAwait)
    }
    while let node = inPieces.popLast() {
      let found: [Node] = analysis.nodes(at: takers[node.index] ?? [])
      takers[node.index] = []
      pending += found
      inPieces += found.filter { $0.lifetime == .transient }
    }
    var reached: Set<Int> = Set(pending.map(\.index))
    while let node = pending.popLast() {
      pending += analysis.nodes(at: node.dependencies.filter { reached.insert($0).inserted })
    }
    return reached
  }

  private func checkParameters(of node: Node) {
    var reported: Set<Int> = Set()
    func check(_ bindings: [Binding], of code: String, on isolation: Isolation, isAsync: Bool) {
      let reason: String
      switch isolation {
      case .mainActor, .unknown: return
      case .otherActor: reason = "runs on another actor"
      case .nonisolated where isAsync: reason = "is async and nonisolated"
      // A derived value is only read out of its source, on the main actor.
      case .nonisolated where node.declaration.isGuarded || node.kind == .derived: return
      case .nonisolated: reason = "is nonisolated, and the service is Sendable"
      }
      for target in analysis.nodes(at: bindings.immediateTargets)
      where target.needs.contains(.confined) && reported.insert(target.index).inserted {
        inspection.report(Self.crossing(target, into: node, code: code, reason: reason))
      }
    }
    check(
      node.bindings, of: "initialiser",
      on: node.has(.hiddenIsolation) ? .unknown : node.declaration.isolation,
      isAsync: node.has(.async))
    guard node.isUnusual else { return }
    for (injection, bindings) in zip(node.modifiers.injections, node.injectionBindings) {
      check(bindings, of: ".afterInit", on: injection.isolation, isAsync: false)
    }
  }

  private func checkValue(of node: Node) {
    let problem: String
    let fix: String
    if node.has(.madeOffMainActor) {
      return inspection.report(.notSendable, at: node) {
        (
          "\($0.quoted(node)) is not Sendable, and is registered off the main actor", [],
          "write 'uncheckedSendable:' before the value if no two threads use it at once, "
            + "register it in @MainActor code, or make the type Sendable"
        )
      }
    } else if node.declaration.isolation == .otherActor {
      (problem, fix) = ("it is made on another actor", "make it on the main actor")
    } else if !node.isUnusual {
      return
    } else if node.modifiers.injections.contains(where: { $0.isolation == .otherActor }) {
      (problem, fix) = ("its .afterInit runs on another actor", "write the closure as { @MainActor in … }")
    } else if let hook = node.modifiers.firstHook(where: { $0 == .nonisolated || $0 == .otherActor }) {
      (problem, fix) = ("its \(hook) hook is not on the main actor", "write the hook as { @MainActor in … }")
    } else {
      return
    }
    inspection.report(.notSendable, at: node) {
      (
        "\($0.quoted(node)) is not Sendable, and \(problem)", [],
        "\(fix), make the type Sendable, or add .uncheckedSendable() if it does its own locking"
      )
    }
  }

  private static func crossing(_ value: Node, into node: Node, code: String, reason: String) -> Draft {
    Draft([node, value]) { reporter in
      let name: String = reporter.quoted(value.service)
      // A derived value and an `.alias` have no line of their own, and take the modifier from their registration.
      let hasNoLine: Bool =
        value.kind == .derived || value.has(.attachedAlias)
      let line: String = hasNoLine ? "the registration at \(value.location) if \(name)" : "\(name) if it"
      let cause: String = value.lifetime == .transient ? "is made on the main actor" : "is shared"
      return Diagnostic(
        .notSendable, "\(name) is not Sendable, so \(reporter.quoted(node)) cannot take it",
        at: node.location,
        path: reporter.path(to: node, needing: value.service),
        notes: [
          "\(name), registered at \(value.location), \(cause), so it stays on the main actor",
          "the \(code) of \(reporter.quoted(node)) \(reason)",
        ],
        fix:
          "make \(name) Sendable, put \(reporter.quoted(node)) on the main actor, or add .uncheckedSendable() to "
          + "\(line) does its own locking")
    }
  }
}

extension Needs {
  /// What it asks of a caller that some of a node's code runs there.
  fileprivate init(_ isolation: Isolation) {
    switch isolation {
    case .mainActor: self = .ownMainActor
    case .otherActor: self = .ownAwait
    case .nonisolated, .unknown: self = .nothing
    }
  }
}
