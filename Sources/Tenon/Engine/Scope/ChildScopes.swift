/// The open scopes directly inside one. Adding and removing take constant time. The parent's lock guards it.
struct ChildScopes: Sendable {
  private var scopes: [ScopeInstance] = []
  private var openedCount: UInt = 0

  var isEmpty: Bool { scopes.isEmpty }

  var newestFirst: [ScopeInstance] { scopes.sorted { $0.storage.serial.peek() > $1.storage.serial.peek() } }

  /// In no particular order.
  var all: [ScopeInstance] { scopes }

  /// False for a scope that its parent refused.
  static func hasListed(_ scope: ScopeInstance) -> Bool { scope.storage.position.peek() != 0 }

  @inline(__always) mutating func add(_ scope: ScopeInstance) {
    scopes.append(scope)
    scope.storage.position.store(UInt(scopes.count))
    scope.storage.serial.store(openedCount)
    openedCount &+= 1
  }

  /// The caller has a reference of its own, so that nothing is freed under the lock.
  @inline(__always) mutating func remove(_ scope: ScopeInstance) {
    let last: ScopeInstance = scopes.removeLast()
    guard last !== scope else { return }
    let position: UInt = scope.storage.position.peek()
    scopes[Int(position) - 1] = last
    last.storage.position.store(position)
  }
}
