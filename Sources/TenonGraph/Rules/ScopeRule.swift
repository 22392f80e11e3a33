/// `captive` and `unknown-scope`: a service sees only its own scope and those around it, and opens only those inside.
final class ScopeRule {
  private struct Sight: Hashable {
    let scope: Int
    let service: ServiceID
    let isMember: Bool
  }

  private let analysis: Analysis

  /// For each scope, the first node of each service that is declared somewhere inside it.
  private lazy var inside: [Sight: Int] = {
    var inside: [Sight: Int] = [:]
    for scope in analysis.scopes.dropFirst().reversed() {
      for outer in scope.chain.dropFirst() where outer.index >= analysis.firstScope {
        for (service, node) in scope.services {
          inside[Sight(scope: outer.index, service: service, isMember: false)] = node
        }
        for (element, members) in scope.collections {
          inside[Sight(scope: outer.index, service: element, isMember: true)] = members.first
        }
      }
    }
    return inside
  }()

  init(_ analysis: Analysis) { self.analysis = analysis }

  /// Refuses a service that the scope does not see, if a scope inside it declares it.
  func checkNotCaptive(_ service: ServiceID, isMember: Bool, in scope: ScopeIndex, for use: Use)
    throws(Refusal)
  {
    // A request is not a service, so it cannot be captive.
    guard let user = use.node,
      let target = inside[Sight(scope: scope.index, service: service, isMember: isMember)].map(analysis.node),
      // What a child only inherits is as absent to it as it is to its parent.
      !analysis.scope(target.scope).isInherited || scope.isInherited
    else { return }
    if target.isMisplaced || user.isMisplaced { throw .consequence }
    throw .other(
      Draft([user, target]) { reporter in
        let outer: String = reporter.name(reporter.analysis.scope(user.scope))
        let inner: String = reporter.name(reporter.analysis.scope(target.scope))
        let kind: String = user.declaration.kind == .singleton ? ", as Scoped" : ""
        let isSeed: Bool = target.declaration.kind == .seed
        let moved: String =
          user.declaration.kind == .derived
          ? "this registration" : user.inner == nil ? reporter.quoted(user.service) : "the decorator"
        // Whatever needs the user would be captive in its turn.
        let follower: Node? = reporter.dependant(of: user).flatMap {
          $0.scope == user.scope && $0.origin != user.origin && user.inner == nil ? $0 : nil
        }
        let move: String =
          "move \(moved) into \(inner)\(kind)"
          + (follower.map { ", together with all that needs it, such as \(reporter.quoted($0))" } ?? "")
          + (follower == nil || isMember ? "" : Self.slotAdvice(for: user, needing: target, reporter))
        return Diagnostic(
          .captive,
          "\(reporter.quoted(user)), in \(outer), needs \(reporter.quoted(target.service)) from \(inner)",
          at: use.location, path: reporter.path(to: user, needing: use.parameter),
          notes: [
            "\(reporter.quoted(target.service)) is \(isSeed ? "the seed of the scope" : "registered") at "
              + "\(target.location), and lives only while that scope is open"
          ],
          fix: Self.handleAdvice(for: user, needing: target, reporter) ?? move)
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
    guard case .declared(let seed) = home.kind, home.parent?.kind == .root, !home.isConfinedToTask,
      target.arguments.isEmpty, target.service.key == nil, user.declaration.kind != .derived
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
    Draft(use.node.map { [$0] } ?? [], absent: ServiceID(seed)) { reporter in
      let wanted: String = "Scope(\(reporter.metatype(seed)))"
      let declare: String = "declare \(wanted) { … } in \(reporter.name(scope))"
      let (notes, fix): ([String], String) =
        reporter.maySearch() ? advice(seed, scope, declare: declare, reporter) : ([], declare)
      return Diagnostic(
        .unknownScope, "no \(wanted) is declared directly in \(reporter.name(scope))", at: use.location,
        path: reporter.path(to: use.node, needing: use.parameter), notes: notes, fix: fix)
    }
  }

  private static func advice(_ seed: TypeID, _ scope: ScopeIndex, declare: String, _ reporter: Reporter)
    -> (notes: [String], fix: String)
  {
    let analysis: Analysis = reporter.analysis
    if let found = analysis.allScopes.first(where: { $0.kind == .declared(seed: seed) }),
      let home = found.parent
    {
      return (
        ["\(reporter.name(found)) is declared at \(found.location), in \(reporter.name(home))"],
        "open it from \(reporter.name(home)), or \(declare)"
      )
    }
    let seeds: [(type: TypeID, scope: ScopeIndex)] = scope.children.sorted(byRank: \.value)
      .map { ($0.key, analysis.scope($0.value)) }
    guard let near = seeds.first(where: { analysis.types.conforms(seed, to: $0.type) }) else {
      return (seeds.prefix(3).map { "\(reporter.name($0.scope)) can be opened from here" }, declare)
    }
    return (
      ["\(reporter.name(near.scope)) is declared at \(near.scope.location)"],
      "give the seed as '\(reporter.name(near.type))', as in enter(seed, as: \(reporter.metatype(near.type)))"
    )
  }
}
