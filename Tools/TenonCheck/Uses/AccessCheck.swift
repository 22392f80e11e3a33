import TenonGraph
import TenonWiring

/// A way in which a use fails.
struct UseFailure {
  let draft: Draft
  /// The place at fault, if the service exists and it is the access to it that fails.
  var access: Access? = nil
  var doubt: String? = nil
  var note: String? = nil
}

/// Applies the run time's rules for a request to the places at which one variant's services are asked for.
final class AccessCheck {
  private let site: ContainerSite
  private let variant: Variant
  private let starts: StartFinder
  private var analysis: Analysis { variant.analysis }
  private var startedByScope: [Int: Set<Int>] = [:]

  init(site: ContainerSite, variant: Variant, starts: StartFinder) {
    (self.site, self.variant, self.starts) = (site, variant, starts)
  }

  /// What is asked for, and by whom.
  struct Request {
    let targets: [Node]
    let scope: Int
    /// The seeds of the scopes that were opened by `enter`, and so are started only if the source says so.
    var entered: [TypeID?] = []
    /// The service whose `Resolver` or handle is used.
    var user: Node? = nil
    /// Whether only the first access builds anything, as for a `Lazy`.
    var isKept: Bool = false
  }

  /// Whether any access to these nodes could fail. If not, the accesses need not be sought.
  func mayFail(_ request: Request) -> Bool {
    site.kind == .testing || request.targets.contains { !$0.needs.isDisjoint(with: .anyDemand) }
      || outcome(dueAfter: request) != nil
      || request.user.map { variant.closure(of: request.targets.map(\.index)).contains($0.index) } == true
  }

  func failures(of request: Request, at accesses: [Access]) -> [UseFailure] {
    let found: [UseFailure] = accesses.compactMap { access in
      request.targets.lazy.compactMap { self.failure(of: $0, request, at: access) }.first
    }.filter { $0.access?.isRuledOut == false }
    guard request.isKept, found.count < accesses.count else { return found }
    // An awaited read may be there to make the others possible.
    return found.compactMap { failure in
      var doubted: UseFailure = failure
      doubted.doubt = "another read may come first, and then this one builds nothing"
      return accesses.contains(where: \.isAwaited) ? nil : doubted
    }
  }

  /// A slot swaps its scope without `await`, so nothing in that scope may have a hook, or need `await` to start.
  func failure(ofReplacing scope: Int, at access: Access) -> UseFailure? {
    let nodes: [Node] = analysis.scope(scope).nodes.map(analysis.node)
    func needsAwait(_ node: Node) -> Bool {
      // What lies outside the scope may have been started.
      guard node.isEager,
        case .awaiting = AccessRule.obstacle(to: node, in: analysis, isStarted: { $0.scope != scope })
      else { return false }
      return true
    }
    guard let cause = nodes.first(where: { $0.declaration.modifiers.hasHooks || needsAwait($0) }) else {
      return nil
    }
    let draft: Draft = Draft([cause]) { [location = access.location] reporter in
      let reason: String = cause.declaration.modifiers.hasHooks ? "has a hook" : "is eager, and needs 'await'"
      return Diagnostic(
        .needsAwait, "this slot's scope cannot be replaced without 'await'", at: location,
        notes: ["\(reporter.quoted(cause)), registered at \(cause.location), \(reason)"],
        fix: "call 'try await open(seed)' instead")
    }
    return UseFailure(draft: draft, access: access)
  }

  /// A service with an outcome hook that the request builds in a scope which was opened by hand.
  private func outcome(dueAfter request: Request) -> Node? {
    guard !request.entered.isEmpty, case .declared(let seed) = analysis.scope(request.scope).kind,
      request.entered.contains(seed)
    else { return nil }
    return variant.closure(of: request.targets.map(\.index)).sorted().map(analysis.node).first {
      $0.scope == request.scope
        && $0.declaration.modifiers.hooks.contains { $0.kind == .outcome || $0.kind == .afterCommit }
    }
  }

  private static func noOutcome(for node: Node, at location: Diagnostic.Location) -> Draft {
    Draft([node]) { reporter in
      Diagnostic(
        .closed, "this close gives no outcome, so it rolls the scope back and throws", at: location,
        notes: ["\(reporter.quoted(node)), registered at \(node.location), waits for one"],
        fix: "call close(after: nil) when the work has succeeded, and close(after: error) when it has not")
    }
  }

  private func failure(of node: Node, _ request: Request, at access: Access) -> UseFailure? {
    var cause: Diagnostic.Location? { access.executor.cause }
    func offMainActor(_ draft: Draft) -> UseFailure? {
      guard !access.isCaught else { return nil }
      let doubt: String? =
        if case .usuallyElsewhere = access.executor { "an operation may be run on the main queue" } else {
          nil
        }
      return UseFailure(
        draft: draft, access: access, doubt: doubt,
        note: cause.map { "the code at \($0) runs off the main actor" })
    }
    if access.isPartOfBuild, let user = request.user, variant.closure(of: [node.index]).contains(user.index) {
      return UseFailure(draft: Self.loop(user, through: node, at: access.location), access: access)
    }
    if let refusal = AccessRule.refusal(of: node, isOnMainActor: cause == nil, at: access.location) {
      return offMainActor(refusal)
    }
    if site.kind == .testing,
      let live = variant.closure(of: [node.index]).sorted().lazy.compactMap({
        AccessRule.refusal(inTestOf: self.analysis.node($0), at: access.location)
      }).first
    {
      return access.isCaught ? nil : UseFailure(draft: live, access: access)
    }
    if let close = access.closeWithoutOutcome, let waiting = outcome(dueAfter: request) {
      return UseFailure(draft: Self.noOutcome(for: waiting, at: close), access: access)
    }
    guard !access.isAwaited else { return nil }
    var isRacing: Bool = false
    let obstacle: AccessRule.Obstacle? = AccessRule.obstacle(to: node, in: analysis) { node in
      let progress: StartFinder.Progress = progress(of: node, request, before: access)
      isRacing = isRacing || progress == .racing
      return progress == .mayBeStarted
    }
    guard let obstacle else { return nil }
    switch obstacle {
    case .mainActor: return cause == nil ? nil : offMainActor(obstacle.draft(at: access.location))
    case .awaiting(let chain):
      guard !access.isCaught else { return nil }
      let mayBeStartedUnseen: Bool =
        !site.isInApp && !access.isBeside(site) && chain.contains(where: isBuiltByAnyStart)
      return UseFailure(
        draft: Self.needsAwait(chain, at: access), access: access,
        doubt: isRacing
          ? "start() runs in a task that nothing waits for, and may have ended by then"
          : mayBeStartedUnseen ? "code that is not in reach may start the container" : nil)
    }
  }

  /// How far the starts that build a node have come.
  private func progress(of node: Node, _ request: Request, before access: Access) -> StartFinder.Progress {
    // Starting any scope builds what its eager services need from the scopes around it.
    let around: [Int] = analysis.scope(request.scope).chain.map(\.index)
    return analysis.allScopes.filter { built(byStarting: $0).contains(node.index) }.map { scope in
      if let layer = variant.layerScopes.firstIndex(of: scope.index) {
        return starts.progress(of: site.layers[layer], of: site, before: access)
      }
      guard case .declared(let seed) = scope.kind, around.contains(scope.index),
        request.entered.contains(seed)
      else { return .mayBeStarted }
      return starts.progress(ofScope: seed, of: site, before: access)
    }.max() ?? .notStarted
  }

  private func isBuiltByAnyStart(_ node: Node) -> Bool {
    analysis.allScopes.contains { built(byStarting: $0).contains(node.index) }
  }

  private func built(byStarting scope: ScopeIndex) -> Set<Int> {
    if let known = startedByScope[scope.index] { return known }
    let found: Set<Int> = variant.closure(of: scope.nodes.filter { analysis.node($0).isEager })
    startedByScope[scope.index] = found
    return found
  }

  /// The run time cannot see how a call is written, and so also names the places where `await` has no effect.
  private static func needsAwait(_ chain: [Node], at access: Access) -> Draft {
    let general: Draft = AccessRule.Obstacle.awaiting(chain).draft(at: access.location)
    return Draft(chain) { [isAtTopLevel = access.isAtTopLevel] reporter in
      let found: Diagnostic = general.finding(reporter).diagnostic
      return Diagnostic(
        found.code, found.message, at: found.location, path: found.path,
        notes: found.notes.prefix(1)
          + (isAtTopLevel ? ["in top-level code, Swift picks the synchronous call even after 'await'"] : []),
        fix: isAtTopLevel ? "move it into an async function, and \(found.fix)" : found.fix)
    }
  }

  static func loop(_ user: Node, through target: Node, at location: Diagnostic.Location) -> Draft {
    Draft([user, target]) { reporter in
      Diagnostic(
        .cycle, "\(reporter.quoted(user)) needs itself", at: location,
        notes: ["it asks for \(reporter.quoted(target.service)) while it is being built, and that needs it"],
        fix:
          "keep a Lazy<\(reporter.name(target.service.type))>, and call get() only after the initialiser has returned"
      )
    }
  }
}
