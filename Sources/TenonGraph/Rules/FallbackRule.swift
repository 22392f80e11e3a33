/// Decides which `.fallback()` declarations give way. Two that only their order could decide between are `duplicate`.
struct FallbackRule {
  private let rosters: Rosters
  /// For each scope, the declarations of each service that are in force so far.
  private var inForce: [[ServiceID: [Node]]]

  /// Marks the declarations to leave out.
  static func leaveOutUnused(in rosters: Rosters, _ inspection: Inspection) {
    let fallbacks: [Node] = rosters.unusual.filter { $0.has(.fallback) }
    guard !fallbacks.isEmpty else { return }
    var rule: FallbackRule = FallbackRule(rosters: rosters, inForce: rosters.all.map { _ in [:] })
    for line in rosters.lines where !line.has(.fallback) && !line.has(.inOverrides) { rule.note(line) }
    for fallback in fallbacks.sorted(byRank: turn) {
      let others: [Node] = rule.others(than: fallback)
      if !others.isEmpty || rule.givesWayToParent(fallback) {
        fallback.isLeftOut = true
        rule.checkRivals(of: fallback, among: others, inspection)
      } else {
        rule.note(fallback)
      }
    }
  }

  /// Outer scopes come first, since an inner scope sees their fallbacks. A member that is a fallback by itself waits
  /// for those of assemblies. Of one assembly's listings, the one with most modifiers counts, wherever it stands.
  private static func turn(of fallback: Node) -> Int {
    8 * fallback.scope + (fallback.modifiers.inclusion == nil ? 4 : 0)
      + (fallback.has(.inUncheckedAssembly) ? 0 : 2) + (fallback.has(.inEagerAssembly) ? 0 : 1)
  }

  private mutating func note(_ line: Node) { inForce[line.declaration.scope].add(line, to: line.identity) }

  /// The declarations in sight that already provide what this fallback offers, or else what its own line has given
  /// already, in another listing of its assembly.
  private func others(than fallback: Node) -> [Node] {
    let inSight: [Node] = rosters.home(of: fallback).chain.flatMap {
      inForce[$0.scope.index - rosters.analysis.firstScope][fallback.identity] ?? []
    }
    let competitors: [Node] = inSight.filter { !$0.has(.overriding) && Self.competes($0, with: fallback) }
    guard competitors.isEmpty else { return competitors }
    let inclusion: Int? = fallback.modifiers.inclusion
    return inSight.filter {
      $0.isOnLine(of: fallback) && (inclusion == nil || $0.modifiers.inclusion != inclusion)
    }
  }

  private static func competes(_ other: Node, with fallback: Node) -> Bool {
    if fallback.kind == .decorator || other.kind == .decorator { return false }
    if fallback.has(.overriding) { return !other.isMember && !other.has(.fallback) }
    guard fallback.isMember else { return !other.isMember }
    let keys: [Modifiers.DictionaryKey] = fallback.modifiers.dictionaryKeys
    guard keys.isEmpty else {
      return other.modifiers.dictionaryKeys.contains { $0.isKnown && keys.contains(where: $0.matches) }
    }
    // The members of an assembly join the others.
    return fallback.modifiers.inclusion == nil && other.has(.inCollection)
  }

  private func givesWayToParent(_ fallback: Node) -> Bool {
    rosters.outerNodes(of: fallback.identity).contains {
      $0.isOnLine(of: fallback) || (!fallback.has(.overriding) && Self.competes($0, with: fallback))
    }
  }

  /// Reports a fallback that has given way only to another of its own standing.
  private func checkRivals(of fallback: Node, among others: [Node], _ inspection: Inspection) {
    let waitsForOthers: Bool =
      fallback.isMember && fallback.modifiers.dictionaryKeys.isEmpty && fallback.modifiers.inclusion == nil
    func isRival(_ other: Node) -> Bool {
      let isSameLine: Bool =
        other.isOnLine(of: fallback) && other.declaration.parameters == fallback.declaration.parameters
        && other.modifiers.listing?.variant == fallback.modifiers.listing?.variant
      return other.has(.fallback) && other.scope == fallback.scope && !isSameLine
        && !(waitsForOthers && other.modifiers.inclusion != nil)
    }
    guard let rival = others.first, others.allSatisfy(isRival) else { return }
    let node: Node = rosters.detach(fallback)
    inspection.report(.duplicate, at: node) { reporter in
      let note: String =
        rival.isOnLine(of: node)
        ? "this line gives both, in a loop or in assemblies with different values"
        : "the other is registered at \(rival.location)"
      return (
        "\(reporter.quoted(node)) has two fallbacks, and nothing else provides it", [note],
        "remove one, or register the one that you want without .fallback()"
      )
    }
  }
}
