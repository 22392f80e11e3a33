/// `captive`, for members: if a service of an outer scope takes a collection, some service must see each member of it.
enum UnseenMemberRule {
  /// Every parameter is bound.
  static func check(_ inspection: Inspection) {
    let analysis: Analysis = inspection.analysis
    let homes: [ScopeIndex] = analysis.scopes.filter {
      $0.parent != nil && !$0.isInherited && !$0.collections.isEmpty
    }
    guard !homes.isEmpty else { return }
    var seen: Set<Int> = []
    var takers: [ServiceID: [(user: Node, member: Node)]] = [:]
    // An `.alias` and a decorator take one member, and not its collection. A container cannot see properties.
    for user in analysis.allNodes where user.viewed == nil {
      for edge in user.edges where edge.target != user.inner && edge.kind != .property {
        let member: Node = analysis.node(edge.target).core
        guard member.isMember else { continue }
        seen.insert(member.index)
        if edge.kind != .scopeFactory { takers[member.service, default: []].append((user, member)) }
      }
    }
    // A `Resolver` may ask for anything that its scope can see.
    let resolving: [ScopeIndex] = analysis.nodes.filter(\.takesResolver).map { analysis.scope($0.scope) }
    for home in homes where !resolving.contains(where: { $0.sees(home) }) {
      for member in home.collections.values.flatMap({ $0 }).map(\.core)
      where !seen.contains(member.index) && !member.isMisplaced
        && !member.has(.anyOverride)
      {
        let outer: Node? = takers[member.service]?.first {
          home.isInside(analysis.scope($0.user.scope))
            && shareGroup($0.member, member)
        }?.user
        if let outer { inspection.report(draft(member, unseenBy: outer)) }
      }
    }
  }

  private static func shareGroup(_ first: Node, _ second: Node) -> Bool {
    first.traits.intersection(second.traits).contains(.inCollection)
      || first.modifiers.dictionaryKeys.contains { key in
        second.modifiers.dictionaryKeys.contains { $0.type == key.type }
      }
  }

  private static func draft(_ member: Node, unseenBy user: Node) -> Draft {
    Draft([member, user]) { reporter in
      let inner: String = reporter.home(of: member)
      let outer: String = reporter.home(of: user)
      return Diagnostic(
        .captive, "no service that takes the members of \(reporter.quoted(member.service)) can see this one",
        at: member.location,
        notes: ["it is in \(inner), and \(reporter.quoted(user)), at \(user.location), is in \(outer)"],
        fix: "move \(reporter.quoted(user)) into \(inner), move the member into \(outer), "
          + "or have a service in \(inner) take the members too")
    }
  }
}
