/// Keeps values in place for a read that begins after its scope was sealed, as a pass does before.
struct LateRead {
  private let scopes: [ScopeInstance]
  private let pass: (scope: Ref<ScopeInstance>, pass: UseCounter.Pass)?

  /// A scope that is still inside its parent keeps the parent's values too. One that has ended does not.
  @inline(never) init(of source: ArgumentSource?, in scope: ScopeInstance, for requester: Requester) throws {
    // A property needs nothing of the scopes inside those that declare its services.
    let level: Int =
      requester.isClaimed ? source?.services.map(\.value.level).max() ?? scope.level : scope.level
    var scopes: [ScopeInstance] = []
    var pass: (Ref<ScopeInstance>, UseCounter.Pass)? = nil
    for next in scope.chain where next.level <= level {
      pass = next === scope ? nil : Ref(next).takePass().map { (Ref(next), $0) }
      guard pass == nil else { break }
      guard let stage = next.beginLateRead(isClaimed: requester.isClaimed) else {
        for held in scopes { held.endLateRead() }
        throw scope.errors(at: requester.site).closed()
      }
      scopes.append(next)
      if stage < .ended { break }
    }
    (self.scopes, self.pass) = (scopes, pass)
  }

  @inline(never) func end() {
    for scope in scopes { scope.endLateRead() }
    if let pass { pass.scope.giveBack(pass.pass) }
  }
}
