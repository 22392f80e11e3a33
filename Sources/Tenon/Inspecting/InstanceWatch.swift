/// Remembers, without keeping them alive, the class instances that a container and the scopes below it have built.
package final class InstanceWatch: Sendable {
  package struct Survivor: Sendable {
    package let service: String
    package let scope: String
    package let location: Diagnostic.Location
  }

  private struct Entry {
    weak var object: AnyObject?
    /// Nil once the scope is gone, which is after it has ended.
    weak var scope: ScopeState?
    let node: Node
    let analysis: Analysis
    let isMadeElsewhere: Bool
  }

  private struct State {
    weak var top: ScopeState?
    var entries: [Entry] = []
    /// The entry that first had each address.
    var positions: [ObjectIdentifier: Int] = [:]
  }

  private let state: Locked<State>

  fileprivate init(_ top: ScopeState) { state = Locked(State(top: top)) }

  /// What was built in a scope that has been closed or dropped, and is still alive; oldest first.
  package var survivors: [Survivor] {
    let built: [Entry] = state.withLock { $0.entries }.filter { !$0.isMadeElsewhere }
    return built.filter { $0.object != nil && $0.scope?.hasEnded != false }.map { entry in
      let reporter: Reporter = Reporter(entry.analysis)
      return Survivor(
        service: reporter.name(entry.node), scope: reporter.name(entry.analysis.scope(entry.node.scope)),
        location: entry.node.location)
    }
  }

  /// An instance belongs to the first registration that returned it. One that was made elsewhere belongs to none.
  func note(_ step: Step, at memory: UnsafeRawPointer, in scope: ScopeState) {
    guard let top = state.withLock({ $0.top }), step.node.declaration.kind != .alias,
      let object = step.type.object(memory), scope.chain.contains(where: { $0 === top })
    else { return }
    let earlier: AnyObject? = state.withLock { state in
      state.positions[ObjectIdentifier(object)].flatMap { state.entries[$0].object }
    }
    guard earlier == nil else { return }
    state.withLock { state in
      state.positions[ObjectIdentifier(object)] = state.entries.count
      state.entries.append(
        Entry(
          object: object, scope: scope, node: step.node, analysis: scope.plan.object.plan.object.analysis,
          isMadeElsewhere: step.blueprint.object.extras.isMadeElsewhere)
      )
    }
  }
}

extension Container {
  /// Watches what this container, and the scopes below it, build from now on.
  package func watchInstances() -> InstanceWatch {
    let watch: InstanceWatch = InstanceWatch(scope)
    scope.monitor.add(watch)
    return watch
  }

  /// How many child scopes it is keeping track of.
  package var openChildCount: Int { scope.ledger.withLock { $0.children.count } }

  /// The checked graph. For a `child`, its `base` is that of the container around it.
  package var analysis: Analysis { scope.plan.object.plan.object.analysis }
}
