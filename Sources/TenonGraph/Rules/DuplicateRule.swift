/// `duplicate`: along a chain of scopes, one service has one registration, one dictionary key has one member, and one
/// assembly adds its members and decorators once.
enum DuplicateRule {
  /// Returns whether the declaration may provide its service. If not, it has been reported.
  static func admits(_ line: Node, to roster: Roster, of rosters: Rosters, _ inspection: Inspection) -> Bool {
    guard let first = roster.scope.provider(of: line.filedType, key: line.declaration.service.key)?.core
    else { return true }
    let service: ServiceID = line.identity
    // A fallback in the same scope has given way already, so this one is further out, and may be hidden.
    if first.has(.fallback) && !first.has(.overriding) { return true }
    // An override that stands too early, or too far out, has been reported already.
    if let home = roster.chain.first(where: { $0.unusedOverrides.contains(service) }) {
      return home !== roster && roster.scope.services.node(for: service) == nil
    }
    report(rosters.detach(line), first: first, inspection)
    return false
  }

  /// Reports and leaves out the members and decorators that would count twice, because their assembly is listed twice.
  static func leaveOutRepeats(in rosters: Rosters, _ inspection: Inspection) {
    struct Line: Hashable {
      let location: Diagnostic.Location
      let service: ServiceID
      let assembly: Int
      let scope: Int
    }
    let listed: [Node] = rosters.unusual.filter {
      $0.declaration.isCumulative && !$0.isLeftOut && !$0.has(.anyOverride)
    }
    var numbers: [Line: Int] = [:]
    // Outer scopes first, since an inner scope sees their members.
    for node in listed.sorted(byRank: \.scope) {
      guard let listing = node.modifiers.listing else { continue }
      func line(in scope: Int) -> Line {
        Line(location: node.location, service: node.service, assembly: listing.identity, scope: scope)
      }
      let isInParent: Bool = rosters.outerNodes(of: node.service).contains {
        $0.isOnLine(of: node) && $0.modifiers.listing?.identity == listing.identity
      }
      let isInSight: Bool = rosters.home(of: node).chain.contains {
        numbers[line(in: $0.scope.index)] ?? listing.number != listing.number
      }
      if isInParent || isInSight {
        report(rosters.detach(node), first: node, inspection)
        node.isLeftOut = true
        for alias in rosters.aliases(of: node) { alias.isLeftOut = true }
      } else {
        numbers[line(in: node.scope)] = listing.number
      }
    }
  }

  /// A `child` must not declare what a scope that it inherits declares.
  static func check(
    _ inherited: Node, original: ScopeIndex, under child: ScopeIndex, _ inspection: Inspection
  ) {
    guard original.parent?.provider(of: inherited.service) == nil, inherited.kind != .seed,
      !inherited.has(.fallback),
      let own = child.services.node(for: inherited.service)?.core,
      !own.has(.fallback)
    else { return }
    inspection.report(.duplicate, at: own) { reporter in
      (
        "\(reporter.quoted(own.service)) is registered twice",
        [
          "it is also registered at \(inherited.location), in \(reporter.name(original)), which the child can open"
        ],
        "remove one, or mark this one .named(key), or .fallback() to let that scope keep its own"
      )
    }
  }

  static func checkDictionaryKeys(_ inspection: Inspection) {
    for scope in inspection.analysis.scopes {
      for (element, own) in scope.collections
      where own.contains(where: { !$0.core.modifiers.dictionaryKeys.isEmpty }) {
        let members: [Node] = scope.members(of: element).map(\.core)
        var owners: [[AnyHashable]: Int] = [:]
        for (position, member) in members.enumerated() {
          for key in member.modifiers.dictionaryKeys {
            guard let identity = key.identity, let earlier = owners.updateValue(position, forKey: identity),
              position >= members.count - own.count, !member.has(.anyOverride),
              case let first = members[earlier], first.scope == member.scope || !first.has(.fallback)
            else { continue }
            inspection.report(.duplicate, at: member) { reporter in
              (
                "two members of the dictionary of \(reporter.quoted(element)) have the key \(key.spelling())",
                ["the other is registered at \(first.location)"],
                "give one of them another key, or mark this one .overriding()"
              )
            }
          }
        }
      }
    }
  }

  private static func report(_ node: Node, first: Node, _ inspection: Inspection) {
    inspection.report(.duplicate, at: node) { reporter in
      let message: String = "\(reporter.quoted(node.service)) is registered twice"
      if first.isOnLine(of: node) && first.kind == node.kind {
        return (
          message, ["this line is reached more than once"],
          "include its assembly once, or with .fallback() each time, or tell the services apart with .named"
        )
      }
      let note: String =
        first.kind == .seed
        ? "it is already the seed of the scope at \(first.location)"
        : "it is also registered at \(first.location)"
      let fix: String =
        node.kind == .seed
        ? "open this scope with a type of its own, or remove the other registration"
        : node.has(.attachedAlias)
          ? "remove this .alias, or the other registration"
          : "remove one, or mark this one .overriding(), .named(key) or .inCollection()"
      return (message, [note], fix)
    }
  }
}
