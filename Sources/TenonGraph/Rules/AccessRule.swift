/// `needs-await`, `wrong-actor` and `live-in-test`: whether a request can be served where it is made.
///
/// The answer depends on the graph and on what `start()` has built, never on what else happens to exist.
package enum AccessRule {
  /// What keeps some callers from resolving a service without `await`.
  package enum Obstacle: Sendable {
    /// No caller can. The chain runs from the service to the one that is not synchronous.
    case awaiting([Node])
    /// Only a caller on the main actor can. The chain runs to the service that needs it.
    case mainActor([Node])

    package func draft(at location: Diagnostic.Location) -> Draft {
      switch self {
      case .awaiting(let chain): AccessRule.needsAwait(chain, at: location)
      case .mainActor(let chain): AccessRule.wrongActor(chain, at: location)
      }
    }
  }

  /// The nearest obstacle to a request without `await`. `isStarted` says whether `start()` has built a shared node.
  package static func obstacle(to start: Node, in analysis: Analysis, isStarted: (Node) -> Bool) -> Obstacle?
  {
    var onMainActor: Node? = nil
    var dependants: [Int: Int] = [:]
    var queue: [Node] = [start]
    var next: Int = 0
    func chain(to node: Node) -> [Node] { analysis.nodes(at: Components.way(to: node.index, dependants)) }

    while next < queue.count {
      let node: Node = queue[next]
      next += 1
      if node.needs.isDisjoint(with: .anyDemand) { continue }
      if node.lifetime == .shared && isStarted(node) {
        if node.needs.contains(.confined) { onMainActor = onMainActor ?? node }
        continue
      }
      if node.needs.contains(.ownAwait) { return .awaiting(chain(to: node)) }
      if node.needs.contains(.ownMainActor) { onMainActor = onMainActor ?? node }
      for index in node.dependencies where dependants[index] == nil && index != start.index {
        dependants[index] = node.index
        queue.append(analysis.node(index))
      }
    }
    return onMainActor.map { .mainActor(chain(to: $0)) }
  }

  /// Why a caller may not have the node's value at all, with or without `await`; nil if it may.
  ///
  /// `withConfinedScope` is the one way to a value that belongs to a task, and does not ask.
  package static func refusal(
    of node: Node, isOnMainActor: @autoclosure () -> Bool, at location: @autoclosure () -> Diagnostic.Location
  ) -> Draft? {
    if node.needs.contains(.taskConfined) { return wrongTask(node, at: location()) }
    return node.needs.contains(.confined) && !isOnMainActor() ? wrongActor([node], at: location()) : nil
  }

  /// `chain` runs from the service that was asked for to the one that needs the main actor.
  package static func wrongActor(_ chain: [Node], at location: Diagnostic.Location) -> Draft {
    Draft(chain) { reporter in
      let cause: Node = chain[chain.count - 1]
      let reason: String =
        cause.declaration.isGuarded
        ? "is not Sendable, so it stays on the main actor" : "is built on the main actor"
      let isClosure: Bool = cause.declaration.parameters.isEmpty || cause.isView
      let advice: String =
        cause.declaration.isolation == .mainActor && !cause.declaration.isGuarded && isClosure
          && cause.lifetime == .transient && chain.count > 1
        ? "; if that is a closure that need not be there, declare it in a nonisolated assembly or function"
        : ""
      // Making it Sendable does not free a service that has another reason to be on the main actor.
      let isTiedOtherwise: Bool =
        chain[0].declaration.isolation == .mainActor
        || chain[0].dependencies.contains { reporter.analysis.node($0).needs.contains(.anyMainActor) }
      let cures: String =
        isTiedOtherwise ? "" : ", make it Sendable, or add .uncheckedSendable() if it does its own locking"
      return Diagnostic(
        .wrongActor, "\(reporter.quoted(chain[0].service)) was asked for off the main actor", at: location,
        path: reporter.steps(chain),
        notes: ["\(reporter.quoted(cause)), registered at \(cause.location), \(reason)"],
        fix: chain[0].declaration.isGuarded
          ? "ask for it on the main actor" + cures
          : "ask for it with 'await', or on the main actor" + advice)
    }
  }

  /// For a value that has turned out to conform to its service's protocol only on the main actor.
  package static func isolatedConformance(of node: Node, at location: Diagnostic.Location) -> Draft {
    Draft([node]) { reporter in
      Diagnostic(
        .wrongActor, "\(reporter.quoted(node.service)) was built off the main actor", at: location,
        notes: ["the type that is registered at \(node.location) conforms to it only on the main actor"],
        fix: "ask for it on the main actor, or make that type nonisolated")
    }
  }

  /// For a request from outside the task that the node's value belongs to.
  package static func wrongTask(_ node: Node, at location: Diagnostic.Location) -> Draft {
    Draft([node]) { reporter in
      let scope: String = reporter.home(of: node)
      return Diagnostic(
        .wrongActor, "\(reporter.quoted(node.service)) was asked for outside the task that it belongs to",
        at: location,
        notes: ["it is registered at \(node.location), is not Sendable, and \(scope) is confined to a task"],
        fix:
          "open the scope with a ScopeFactory's withConfinedScope, and take the value as a parameter of its root"
      )
    }
  }

  /// Why a test container will not build the node; nil if it will.
  package static func refusal(inTestOf node: Node, at location: Diagnostic.Location) -> Draft? {
    guard node.has(.live) else { return nil }
    return Draft([node]) { reporter in
      let key: String = node.service.key == nil ? "" : ".named(key)"
      let type: String = reporter.metatype(node.service.type)
      let fix: String
      if let entry = node.modifiers.dictionaryKeys.first {
        fix = "override it, as in Instance(\(type), fake)\(key).inDictionary(as: \(entry.spelling()))"
      } else if node.has(.inCollection) {
        fix =
          "override the collection, as in Instance([\(reporter.name(node.service.type))].self, [fake])\(key)"
      } else if !node.arguments.isEmpty {
        let parameters: String = node.arguments.map { "_: \(reporter.name($0))" }.listed
        let arguments: String = reporter.metatypes(node.arguments)
        fix = "override it, as in Transient(\(type)) { (\(parameters)) in fake }.taking(\(arguments))\(key)"
      } else {
        fix = "override it, as in Instance(\(type), fake)\(key)"
      }
      return Diagnostic(
        .liveInTest, "a test container was asked to build \(reporter.quoted(node)), which is .live()",
        at: location, path: reporter.path(to: node), notes: ["it is registered at \(node.location)"], fix: fix
      )
    }
  }

  private static func needsAwait(_ chain: [Node], at location: Diagnostic.Location) -> Draft {
    Draft(chain) { reporter in
      let cause: Node = chain[chain.count - 1]
      let reason: String =
        cause.has(.async)
        ? "has an async initialiser"
        : cause.modifiers.hasHook(.start) ? "has a start hook" : "is built on an actor"
      let startable: String? = chain.first { $0.lifetime == .shared && $0.inner == nil }
        .map { $0.service == chain[0].service ? "it" : reporter.quoted($0) }
      let alternative: String =
        chain.contains(where: \.isEager)
        ? ", or call start() first"
        : startable.map { ", or mark \($0) .eager() and call start() first" } ?? ""
      return Diagnostic(
        .needsAwait, "\(reporter.quoted(chain[0].service)) cannot be resolved without 'await'", at: location,
        path: reporter.steps(chain),
        notes: [
          "\(reporter.quoted(cause)), registered at \(cause.location), \(reason)",
          "Swift picks the synchronous call even after 'await' in top-level code in main.swift, and for a Provider or "
            + "ScopeFactory in a one-expression closure: move it into an async function",
        ], fix: "ask for it with 'await'" + alternative)
    }
  }
}
