/// A way back into a scope, for a `Lazy`, `Provider`, `ScopeFactory`, `Resolver` or `@Injected`.
///
/// It keeps the scope open, unless it is made for a value that a scope keeps, which would be a loop.
struct Handle: Sendable {
  private final class Hold: Sendable {
    private let scope: ScopeInstance

    init(_ scope: ScopeInstance) {
      self.scope = scope
      scope.send(.held)
    }

    deinit { scope.send(.letGo) }
  }

  let scope: Ref<ScopeInstance>
  /// Keeps the scope's object alive: the object itself, or something that holds the scope open.
  let keeper: any AnyObject & Sendable

  /// `holder` holds the scope open for as long as it lives.
  @inline(__always) init(_ scope: Ref<ScopeInstance>, heldBy holder: any AnyObject & Sendable) {
    self.scope = scope
    keeper = holder
  }

  init(_ scope: ScopeInstance, isForKeptValue: Bool) {
    self.init(Ref(scope), heldBy: isForKeptValue ? scope : Hold(scope))
  }

  @inline(__always) var isForKeptValue: Bool { keeper === scope.object }
}
