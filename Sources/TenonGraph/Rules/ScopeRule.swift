/// `captive` and `unknown-scope`: a service sees only its own scope and those around it, and opens only those inside.
final class ScopeRule {
  let analysis: Analysis

  /// For each service, its node and its first member in each scope but the first, in the order of the scopes.
  private lazy var inner: [ServiceID: [Node]] = {
    var inner: [ServiceID: [Node]] = [:]
    for scope in analysis.scopes.dropFirst() {
      for node in scope.services.nodes { inner.add(node, to: node.identity) }
      for (element, members) in scope.collections { inner.add(members[0], to: element) }
    }
    return inner
  }()

  init(_ analysis: Analysis) { self.analysis = analysis }

  /// Refuses a service that the scope does not see, if a scope inside it declares it.
  func checkNotCaptive(_ service: ServiceID, isMember: Bool, in scope: ScopeIndex, for use: Use)
    throws(Refusal)
  {
    // A request is not a service, so it cannot be captive.
    guard let user = use.node,
      let target = inner[service]?.first(where: {
        $0.isMember == isMember && analysis.scope($0.scope).isInside(scope)
      }),
      // What a child only inherits is as absent to it as it is to its parent.
      !analysis.scope(target.scope).isInherited || scope.isInherited
    else { return }
    if target.isMisplaced || user.isMisplaced { throw .consequence }
    throw .other(
      Draft([user, target]) { reporter in
        let outer: String = reporter.home(of: user)
        let inner: String = reporter.home(of: target)
        let kind: String = user.kind == .singleton ? ", as Scoped" : ""
        let isSeed: Bool = target.kind == .seed
        let moved: String =
          user.kind == .derived
          ? "this registration" : user.inner == nil ? reporter.quoted(user.service) : "the decorator"
        // Whatever needs the user would be captive in its turn.
        let follower: Node? = reporter.dependant(of: user).flatMap {
          $0.scope == user.scope && $0.origin != user.origin && user.inner == nil ? $0 : nil
        }
        let move: String =
          "move \(moved) into \(inner)\(kind)"
          + (follower.map { ", together with all that needs it, such as \(reporter.quoted($0))" } ?? "")
          + (follower == nil || isMember ? "" : Self.slotAdvice(for: user, needing: target, reporter))
        return use.problem(
          .captive,
          "\(reporter.quoted(user)), in \(outer), needs \(reporter.quoted(target.service)) from \(inner)",
          notes: [
            "\(reporter.quoted(target.service)) is \(isSeed ? "the seed of the scope" : "registered") at "
              + "\(target.location), and lives only while that scope is open"
          ],
          fix: Self.handleAdvice(for: user, needing: target, reporter) ?? move, reporter)
      })
  }

  /// A service that opens the scope cannot move into it, and has a way to the target already.
  private static func handleAdvice(for user: Node, needing target: Node, _ reporter: Reporter) -> String? {
    let home: ScopeIndex = reporter.analysis.scope(target.scope)
    guard let handle = ScopeHandle.taken(by: user, for: home, reporter) else { return nil }
    let name: String = reporter.quoted(target.service)
    let reach: String =
      handle.root == .node(target.index)
      ? "read \(name) from the root"
      : home.isConfinedToTask ? "make \(name) a parameter of the root" : "resolve \(name) from the container"
    return "remove this dependency, and \(reach) of \(handle.isSlot ? "" : "a scope opened by ")"
      + "the \(handle.name) that \(reporter.quoted(user)) already takes"
  }

  /// A service that much of the root needs may do better to stay there, and look at whichever scope is open.
  private static func slotAdvice(for user: Node, needing target: Node, _ reporter: Reporter) -> String {
    let home: ScopeIndex = reporter.analysis.scope(target.scope)
    guard case .declared(let seed) = home.kind, home.parent?.kind.isRoot == true, !home.isConfinedToTask,
      target.arguments.isEmpty, target.service.key == nil, user.kind != .derived
    else { return "" }
    return "; or register a ScopeSlot<\(reporter.list([seed, target.service.type]))>, and take that instead"
  }

  /// The scope that a seed opens from this one.
  static func scope(openedBy seed: TypeID, from scope: ScopeIndex, for use: Use) throws(Refusal) -> Int {
    guard let child = scope.children[seed] else {
      throw .unknownScope(unknown(seed: seed, from: scope, use: use))
    }
    return child
  }

  static func unknown(seed: TypeID, from scope: ScopeIndex, use: Use) -> Draft {
    Draft(use.nodes, absent: ServiceID(seed)) { reporter in
      let wanted: String = "Scope(\(reporter.metatype(seed)))"
      let declare: String = "declare \(wanted) { … } in \(reporter.name(scope))"
      let (notes, fix): ([String], String) =
        reporter.maySearch() ? advice(seed, scope, declare: declare, reporter) : ([], declare)
      return use.problem(
        .unknownScope, "no \(wanted) is declared directly in \(reporter.name(scope))", notes: notes, fix: fix,
        reporter)
    }
  }

  private static func advice(_ seed: TypeID, _ scope: ScopeIndex, declare: String, _ reporter: Reporter)
    -> (notes: [String], fix: String)
  {
    let analysis: Analysis = reporter.analysis
    if let found = analysis.allScopes.first(where: { $0.seed == seed }),
      let home = found.parent
    {
      return (
        ["\(reporter.name(found)) is declared at \(found.location), in \(reporter.name(home))"],
        "open it from \(reporter.name(home)), or \(declare)"
      )
    }
    let children: [ScopeIndex] = scope.orderedChildren.map(analysis.scope)
    for near in children {
      guard let type = near.seed, analysis.types.conforms(seed, to: type) else { continue }
      return (
        ["\(reporter.name(near)) is declared at \(near.location)"],
        "give the seed as '\(reporter.name(type))', as in enter(seed, as: \(reporter.metatype(type)))"
      )
    }
    return (children.prefix(3).map { "\(reporter.name($0)) can be opened from here" }, declare)
  }
}
