/// Has the rules decide which declaration provides each service in each scope, and numbers their nodes.
struct Registrar {
  private let rosters: Rosters
  private let inspection: Inspection
  private let analysis: Analysis

  init(_ rosters: Rosters, _ inspection: Inspection) {
    self.rosters = rosters
    self.inspection = inspection
    analysis = inspection.analysis
  }

  func run() {
    FallbackRule.leaveOutUnused(in: rosters, inspection)
    DuplicateRule.leaveOutRepeats(in: rosters, inspection)
    let overrides: OverrideRule = OverrideRule(rosters, inspection)
    for roster in rosters.all { enrol(roster, overrides) }
    for line in rosters.unusual where line.has(.inOverrides) && !line.has(.fallback) && !line.isLeftOut {
      overrides.applyEverywhere(line)
    }
    for roster in rosters.all { number(roster.entries) }
    for node in analysis.unusual { attach(node) }
    for roster in rosters.all where roster.decorators.count + roster.replaced.count > 0 { decorate(roster) }
    let nodes: [Node] = analysis.nodes
    for position in 0..<nodes.count { DeclarationRule.check(nodes[position], inspection) }
  }

  private func enrol(_ roster: Roster, _ overrides: OverrideRule) {
    // Fallbacks come first, so that an override finds one wherever it is written.
    let lines: [Node] = roster.fallbacks + roster.written
    roster.scope.services.reserve(lines.count)
    for position in 0..<lines.count {
      let line: Node = lines[position]
      if line.isLeftOut { continue }
      if case .decorator = line.kind {
        roster.decorators.append(line)
      } else if line.has(.overriding) {
        overrides.apply(line)
      } else if line.isMember || DuplicateRule.admits(line, to: roster, of: rosters, inspection) {
        roster.add(line)
      }
    }
  }

  private func number(_ entries: [Node?]) {
    for position in 0..<entries.count {
      guard let node = entries[position] else { continue }
      analysis.add(node).isEager = Self.isEager(node)
    }
  }

  private static func isEager(_ node: Node) -> Bool {
    guard case .shared = node.lifetime else { return false }
    if node.has(.inEagerAssembly) && node.kind == .singleton { return true }
    return node.isUnusual
      && (node.has(.eager) || node.modifiers.hasHook(.start) || node.modifiers.hasHook(.run))
  }

  /// Points an `.alias` at the registration that it was written on, or at whatever replaced that.
  private func attach(_ alias: Node) {
    guard let owner = rosters.owner(ofAlias: alias) else { return }
    alias.viewed = owner
    alias.arguments = analysis.scope(alias.scope).target(ofViewed: owner)?.arguments ?? []
  }

  private func decorate(_ roster: Roster) {
    let rule: DecoratorRule = DecoratorRule(in: roster.scope, isForTesting: rosters.isForTesting, inspection)
    rule.rewrap(overridesOf: roster.replaced, leavingOut: roster.decorators)
    for decorator in roster.decorators {
      rule.apply(decorator, isReplaced: roster.chain.contains { $0.replaced.contains(decorator.identity) })
    }
  }
}

extension ScopeIndex {
  /// The node that an `.alias` in this scope is a view of. A member has no identity to be found by.
  func target(ofViewed viewed: Node) -> Node? {
    guard viewed.isMember else { return provider(of: viewed.identity) }
    return members(of: viewed.identity).first { $0.core.origin == viewed.origin }
  }
}
