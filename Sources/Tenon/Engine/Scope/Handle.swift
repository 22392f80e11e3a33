/// Keeps a scope's object alive: its `Container`, a `Tether`, or, for the scope of a body, the scope itself.
typealias Keeper = any AnyObject & Sendable

/// A way back into a scope, for a `Container`, `Lazy`, `Provider`, `ScopeFactory`, `Resolver` or `@Injected`.
struct Handle: Sendable {
  let scope: Ref<ScopeInstance>
  let keeper: Keeper

  var tether: Tether? { keeper as? Tether }

  /// A handle to a scope around this one. It holds that scope open only if this one does.
  func toOuter(_ outer: ScopeInstance) -> Handle {
    var handle: Handle = self
    while handle.scope.object !== outer, handle.tether == nil, let parent = handle.scope.object.parent {
      handle = Handle(scope: Ref(parent), keeper: handle.scope.object.parentKeeper ?? parent)
    }
    return Handle(scope: Ref(outer), keeper: handle.keeper)
  }
}

/// The keeper of a handle that belongs to a value which a scope keeps. Holding the scope open would be a loop.
///
/// It only says that the handle exists, so that a dropped scope goes on working for whoever still holds that value.
final class Tether: Sendable {
  /// The kept service, and its scope. There is no service for the handles of a collection that the scope keeps.
  let owner: ServiceRef?
  let scope: ScopeInstance

  init(owner: ServiceRef?, in scope: ScopeInstance) {
    (self.owner, self.scope) = (owner, scope)
    // The scope of a body is never dropped.
    if !scope.isBody { scope.withHolders { $0.tethers[owner, default: 0] += 1 } }
  }

  deinit {
    if !scope.isBody, scope.withHolders({ $0.removeTether(of: owner) }) { scope.sweepIfDropped() }
  }
}

/// Says what an unread property will ask for, so that the scopes keep it when they close.
final class Claim: Sendable {
  struct Need: Hashable, Sendable {
    /// Nil for all that there is.
    let service: ServiceRef?
    /// The kept service that the property belongs to.
    let owner: ServiceRef?
  }

  private let scope: ScopeInstance
  private let needs: Locked<[Need]>

  init(to services: [ServiceRef?], through handle: Handle) {
    let all: [Need] = services.map { Need(service: $0, owner: handle.tether?.owner) }
    scope = handle.scope.object
    needs = Locked(all)
    for scope in scope.chain { scope.withHolders { for need in all { $0.claims[need, default: 0] += 1 } } }
  }

  deinit { end() }

  func end() {
    let all: [Need] = needs.exchange([])
    guard !all.isEmpty else { return }
    for scope in scope.chain { scope.withHolders { for need in all { $0.removeClaim(need) } } }
  }
}
