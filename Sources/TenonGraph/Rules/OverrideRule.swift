/// Puts each override in the place of what it replaces. One that replaces nothing is `unused-override`.
struct OverrideRule {
  private let rosters: Rosters
  private let inspection: Inspection
  private var analysis: Analysis { inspection.analysis }

  init(_ rosters: Rosters, _ inspection: Inspection) {
    self.rosters = rosters
    self.inspection = inspection
  }

  /// Applies an `.overriding()` registration in its own scope.
  func apply(_ line: Node) {
    let home: Roster = rosters.home(of: line)
    if !replace(with: line, in: home) { hide(with: line, in: home) }
  }

  /// Applies a registration from `overrides:` in each scope, at or below its own, that declares its service.
  func applyEverywhere(_ line: Node) {
    let home: Roster = rosters.home(of: line)
    var isUsed: Bool = false
    for roster in rosters.all where roster.scope.sees(home.scope) {
      if line.kind != .decorator {
        isUsed = replace(with: line, in: roster) || isUsed
      } else if line.isMember
        ? !roster.scope.ownMembers(line.identity).isEmpty
        : roster.scope.services.node(for: line.identity) != nil
      {
        roster.decorators.append(line)
        isUsed = true
      }
    }
    guard !isUsed else { return }
    if line.kind == .decorator {
      home.decorators.append(line)
    } else if let owner = rosters.owner(ofAlias: line) {
      // It stands beside the registration that it was written on, wherever that went.
      for roster in rosters.all where roster.entries.contains(where: { $0?.origin == owner.origin }) {
        hide(with: line, in: roster)
      }
    } else {
      hide(with: line, in: home)
    }
  }

  /// A test may supply what its assembly leaves to another module, but not something that looks meant as a replacement.
  ///
  /// Every parameter is bound.
  func checkAdditions() {
    guard !rosters.additions.isEmpty else { return }
    var taken: Set<Int> = []
    for node in analysis.nodes {
      for edge in node.edges where edge.kind != .property { taken.insert(edge.target) }
    }
    let registered: [Node] = Self.registered(among: rosters.lines, analysis)
    for node in analysis.unusual where rosters.additions.contains(node.origin) && node.choice == nil {
      let type: TypeID = node.service.type
      let name: String = analysis.types.name(of: type)
      let isTaken: Bool = taken.contains(node.index)
      let isSlip: Bool = registered.contains { other in
        if other.service == node.service && other.isMember == node.isMember { return true }
        return !isTaken
          && (analysis.types.conforms(type, to: other.service.type)
            || analysis.types.name(of: other.service.type) == name)
      }
      if isSlip { reportUnused(node) }
    }
  }

  /// What an override could have been meant for.
  private static func registered(among lines: [Node], _ analysis: Analysis) -> [Node] {
    ((analysis.base?.allNodes ?? []) + lines).filter {
      $0.kind != .decorator && $0.kind != .derived && !$0.has(.anyOverride)
    }
  }

  /// Replaces what the scope itself declares for the override's service, if it declares anything.
  private func replace(with line: Node, in roster: Roster) -> Bool {
    if line.isMember { return replaceMember(with: line, in: roster) }
    let takeover: Takeover = Takeover(by: line, rosters)
    let members: [Node] = removeMembers(of: line.identity, in: roster)
    if let old = roster.scope.services.node(for: line.identity) {
      roster.replace(old, with: takeover.node(replacing: members + [old], in: roster))
    } else if !members.isEmpty {
      roster.add(takeover.node(replacing: members, in: roster))
    } else {
      return false
    }
    roster.replaced.insert(line.identity)
    return true
  }

  /// A member of a dictionary is known by its key, so it can be replaced alone.
  private func replaceMember(with line: Node, in roster: Roster) -> Bool {
    guard let old = roster.scope.ownMembers(line.identity).first(where: { Self.shareKey(line, $0) }) else {
      return false
    }
    let first: Node = roster.replacedMembers[old.index] ?? old
    roster.replacedMembers[old.index] = first
    roster.replace(
      old, with: Takeover(by: line, rosters).node(replacing: [old], inPlaceOf: first, in: roster))
    return true
  }

  /// Adds an override to a scope that does not declare its service, where it must hide one from further out.
  private func hide(with line: Node, in roster: Roster) {
    let hidden: [Node] = targets(of: line, from: roster)
    let isForAliases: Bool =
      line.has(.attachedAlias)
      || rosters.aliases(of: line).contains { alias in
        rosters.all.contains { !targets(of: alias, from: $0).isEmpty }
      }
    if !hidden.isEmpty {
      if !line.isMember { roster.replaced.insert(line.identity) }
    } else if !isForAliases && rosters.isForTesting && line.has(.inOverrides) {
      rosters.additions.insert(line.origin)
    } else if !isForAliases {
      reportUnused(rosters.detach(line))
      if line.isMember { return }
      roster.unusedOverrides.insert(line.identity)
    }
    roster.add(Takeover(by: line, rosters).node(replacing: hidden, in: roster))
  }

  /// What the override would replace, as seen from a scope.
  private func targets(of line: Node, from roster: Roster) -> [Node] {
    if line.isMember {
      return rosters.members(of: line.identity, from: roster).filter { Self.shareKey(line, $0) }
    }
    if let single = roster.scope.provider(of: line.identity) { return [single.core] }
    guard let group = MemberGroup(line.identity, in: analysis.types) else { return [] }
    return group.elements.flatMap { rosters.members(of: $0, from: roster) }.filter(group.includes)
  }

  /// Returns the scope's members of a collection or a dictionary, and removes those that nothing else can reach.
  private func removeMembers(of service: ServiceID, in roster: Roster) -> [Node] {
    guard !roster.scope.collections.isEmpty, let group = MemberGroup(service, in: analysis.types) else {
      return []
    }
    let found: [Node] = group.elements.flatMap(roster.scope.ownMembers).filter(group.includes)
    roster.removeMembers(of: group.elements[0]) {
      group.isOnlyHome(of: $0) && rosters.aliases(of: $0).isEmpty
    }
    return found
  }

  private static func shareKey(_ first: Node, _ second: Node) -> Bool {
    first.modifiers.dictionaryKeys.contains { key in
      second.modifiers.dictionaryKeys.contains {
        $0.type == key.type && (!$0.isKnown || !key.isKnown || $0.matches(key))
      }
    }
  }

  private func reportUnused(_ node: Node) {
    inspection.report(
      Draft([node], absent: node.service) { [lines = rosters.lines] reporter in
        let hint: Hint? = Self.hint(for: node, among: lines, reporter)
        return Diagnostic(
          .unusedOverride, "the override of \(reporter.quoted(node.service)) replaces nothing",
          at: node.location, notes: hint.map { [$0.note] } ?? [],
          fix: hint?.fix ?? "remove it, or register the service in the assembly")
      })
  }

  private static func hint(for node: Node, among lines: [Node], _ reporter: Reporter) -> Hint? {
    let whole: String = "to replace the collection, override [\(reporter.name(node.service.type))]"
    if let key = node.modifiers.dictionaryKeys.first {
      return Hint(
        note: "no member has the key \(key.spelling())", fix: "give it the key of the member to replace")
    }
    if node.has(.inCollection) {
      return Hint(note: "the members of a collection have no identity of their own", fix: whole)
    }
    guard reporter.maySearch() else { return nil }
    let others: [Node] = registered(among: lines, reporter.analysis)
    if let other = others.first(where: { $0.service == node.service }) {
      if let key = other.modifiers.dictionaryKeys.first {
        return Hint(
          note: "\(reporter.place(of: other)), as a member of a dictionary",
          fix: "add .inDictionary(as: \(key.spelling())) to the override")
      }
      if other.has(.inCollection) {
        return Hint(note: "\(reporter.place(of: other)), as a member of a collection", fix: whole)
      }
      let isForRoot: Bool = node.kind == .singleton || node.kind == .instance
      return other.declaration.scope == node.declaration.scope
        ? Hint(
          note: "\(reporter.place(of: other)), after this", fix: "move the override after that registration")
        : Hint(
          note: "\(reporter.place(of: other)), in another scope",
          fix: "move the override into that scope" + (isForRoot ? ", as Scoped" : ""))
    }
    if let other = others.first(where: { $0.service.type == node.service.type }) {
      return Hint(note: reporter.place(of: other), fix: "give the override the same key as that registration")
    }
    return others.first {
      reporter.analysis.types.conforms(node.service.type, to: $0.service.type)
        || reporter.shortName($0.service.type) == reporter.shortName(node.service.type)
    }.map {
      Hint(
        note: reporter.place(of: $0),
        fix:
          "name that type, as in \(node.kind.spelling)(\(reporter.metatype($0.service.type)), …)")
    }
  }
}
