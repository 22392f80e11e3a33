/// Decides which `.fallback()` declarations give way. Two that only their order could decide between are `duplicate`.
struct FallbackRule {
  /// One line of source, for one service.
  private struct Line: Hashable {
    let location: Diagnostic.Location
    let service: ServiceID
    let scope: Int
  }

  private struct Home: Hashable {
    let service: ServiceID
    let scope: Int
  }

  private let rosters: Rosters
  private var declarations: [Declaration] { rosters.graph.declarations }
  /// The declarations in force so far, without decorators and overrides.
  private var providers: [Home: [Int]] = [:]
  /// The declarations in force that each line has given.
  private var lines: [Line: [Int]] = [:]

  /// The declarations to leave out.
  static func unused(in rosters: Rosters, _ inspection: Inspection) -> Set<Int> {
    let declarations: [Declaration] = rosters.graph.declarations
    let fallbacks: [Int] = declarations.indices.filter { declarations[$0].traits.contains(.fallback) }
    guard !fallbacks.isEmpty else { return [] }
    var rule: FallbackRule = FallbackRule(rosters: rosters)
    for index in declarations.indices
    where declarations[index].traits.isDisjoint(with: [.fallback, .inOverrides]) {
      rule.note(index)
    }
    var unused: Set<Int> = []
    for index in fallbacks.sorted(byRank: { turn(of: declarations[$0]) }) {
      let competitors: [Int] = rule.competitors(of: index)
      let others: [Int] = competitors.isEmpty ? rule.otherListings(of: index) : competitors
      if !others.isEmpty || rule.givesWayToParent(index) {
        unused.insert(index)
        rule.checkRivals(of: index, among: others, inspection)
      } else {
        rule.note(index)
      }
    }
    return unused
  }

  /// Outer scopes come first, since an inner scope sees their fallbacks. A member that is a fallback by itself waits
  /// for those of assemblies. Of one assembly's listings, the one with most modifiers counts, wherever it stands.
  private static func turn(of fallback: Declaration) -> Int {
    let lacks: [Bool] = [
      fallback.modifiers.inclusion == nil, !fallback.traits.contains(.inUncheckedAssembly),
      !fallback.traits.contains(.inEagerAssembly),
    ]
    return lacks.reduce(fallback.scope) { 2 * $0 + ($1 ? 1 : 0) }
  }

  private mutating func note(_ index: Int) {
    let declaration: Declaration = declarations[index]
    let home: Home = Home(service: rosters.identity(of: index), scope: declaration.scope)
    lines[Line(location: declaration.location, service: home.service, scope: home.scope), default: []].append(
      index)
    if declaration.kind == .decorator || declaration.traits.contains(.overriding) { return }
    providers[home, default: []].append(index)
  }

  /// The declarations in sight that already provide what this fallback offers.
  private func competitors(of index: Int) -> [Int] {
    let service: ServiceID = rosters.identity(of: index)
    return rosters.chain(from: declarations[index].scope)
      .flatMap { providers[Home(service: service, scope: $0)] ?? [] }
      .filter { Self.competes(declarations[$0], with: declarations[index]) }
  }

  private static func competes(_ other: Declaration, with fallback: Declaration) -> Bool {
    if fallback.kind == .decorator || other.kind == .decorator { return false }
    if fallback.traits.contains(.overriding) { return !other.isMember && !other.traits.contains(.fallback) }
    guard fallback.isMember else { return !other.isMember }
    let keys: [[AnyHashable]] = fallback.modifiers.dictionaryKeys.compactMap(\.identity)
    guard fallback.modifiers.dictionaryKeys.isEmpty else {
      return other.modifiers.dictionaryKeys.compactMap(\.identity).contains(where: keys.contains)
    }
    // The members of an assembly join the others.
    return fallback.modifiers.inclusion == nil && other.traits.contains(.inCollection)
  }

  /// What the fallback's own line has given already, in another listing of its assembly.
  private func otherListings(of index: Int) -> [Int] {
    let fallback: Declaration = declarations[index]
    let inclusion: Int? = fallback.modifiers.inclusion
    return rosters.chain(from: fallback.scope)
      .flatMap {
        lines[Line(location: fallback.location, service: rosters.identity(of: index), scope: $0)] ?? []
      }
      .filter { inclusion == nil || declarations[$0].modifiers.inclusion != inclusion }
  }

  private func givesWayToParent(_ index: Int) -> Bool {
    let fallback: Declaration = declarations[index]
    return rosters.outerNodes(of: rosters.identity(of: index)).contains {
      $0.location == fallback.location
        || (!fallback.traits.contains(.overriding) && Self.competes($0.declaration, with: fallback))
    }
  }

  /// Reports a fallback that has given way only to another of its own standing.
  private func checkRivals(of index: Int, among competitors: [Int], _ inspection: Inspection) {
    let fallback: Declaration = declarations[index]
    let waitsForOthers: Bool =
      fallback.isMember && fallback.modifiers.dictionaryKeys.isEmpty && fallback.modifiers.inclusion == nil
    func isRival(_ other: Declaration) -> Bool {
      let isSameLine: Bool =
        other.location == fallback.location && other.parameters == fallback.parameters
        && other.modifiers.listing?.variant == fallback.modifiers.listing?.variant
      return other.traits.contains(.fallback) && other.scope == fallback.scope && !isSameLine
        && !(waitsForOthers && other.modifiers.inclusion != nil)
    }
    let others: [Declaration] = competitors.map { declarations[$0] }
    guard let rival = others.first, others.allSatisfy(isRival) else { return }
    let node: Node = rosters.detachedNode(index)
    inspection.report(.duplicate, at: node) { reporter in
      let note: String =
        rival.location == node.location
        ? "this line gives both, in a loop or in assemblies with different values"
        : "the other is registered at \(rival.location)"
      return (
        "\(reporter.quoted(node)) has two fallbacks, and nothing else provides it", [note],
        "remove one, or register the one that you want without .fallback()"
      )
    }
  }
}
