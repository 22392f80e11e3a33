import TenonGraph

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
    weak var scope: ScopeInstance?
    let node: Node
    let names: Names
    let isMadeElsewhere: Bool
  }

  private struct State {
    weak var top: ScopeInstance?
    var entries: [Entry] = []
    /// The entry that first had each address.
    var positions: [ObjectIdentifier: Int] = [:]
  }

  private let state: Locked<State>

  /// Watches what this scope, and those below it, build from now on.
  init(_ top: ScopeInstance) {
    state = Locked(State(top: top))
    top.family.object.watches.withLock { $0.append(self) }
    top.family.object.isWatched.set()
  }

  /// What was built in a scope that has been closed or dropped, and is still alive; oldest first.
  package var survivors: [Survivor] {
    let built: [Entry] = state.withLock { $0.entries }.filter { !$0.isMadeElsewhere }
    return built.filter { $0.object != nil && $0.scope?.hasEnded != false }.map { entry in
      entry.names.read { reporter in
        Survivor(
          service: reporter.name(entry.node), scope: reporter.name(reporter.analysis.scope(entry.node.scope)),
          location: entry.node.location)
      }
    }
  }

  /// An instance belongs to the first registration that returned it. One that was made elsewhere belongs to none.
  func note(_ value: Loan, of service: ServiceRef, in scope: ScopeInstance) {
    guard let top = state.withLock({ $0.top }), !service.value.node.isView, let object = value.object,
      scope.chain.contains(where: { $0 === top })
    else { return }
    let earlier: AnyObject? = state.withLock { state in
      state.positions[ObjectIdentifier(object)].flatMap { state.entries[$0].object }
    }
    guard earlier == nil else { return }
    let entry: Entry = Entry(
      object: object, scope: scope, node: service.value.node, names: scope.plan.object.names,
      isMadeElsewhere: service.value.code.extras.isMadeElsewhere)
    state.withLock { state in
      state.positions[ObjectIdentifier(object)] = state.entries.count
      state.entries.append(entry)
    }
  }
}
