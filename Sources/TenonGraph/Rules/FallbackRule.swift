/// Decides which `.fallback()` declarations give way. Giving way is never a problem, so it reports nothing.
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

  private var provided: Set<Home> = []
  private var members: [Home: [Int]] = [:]
  /// Which inclusion of an assembly each line counts in: nil for one without `.fallback()`.
  private var inclusions: [Line: Int?] = [:]

  /// The declarations to leave out.
  static func unused(in rosters: Rosters) -> Set<Int> {
    let declarations: [Declaration] = rosters.graph.declarations
    let fallbacks: [Int] = declarations.indices.filter { declarations[$0].traits.contains(.fallback) }
    guard !fallbacks.isEmpty else { return [] }
    var rule: FallbackRule = FallbackRule()
    for index in declarations.indices
    where declarations[index].traits.isDisjoint(with: [.fallback, .inOverrides]) {
      rule.note(index, rosters)
    }
    let regular: Set<Home> = rule.provided
    var unused: Set<Int> = []
    // Outer scopes first, since an inner scope sees their fallbacks.
    for index in fallbacks.sorted(byRank: { declarations[$0].scope }) {
      if rule.givesWay(index, regular: regular, rosters) {
        unused.insert(index)
      } else {
        rule.note(index, rosters)
      }
    }
    return unused
  }

  private mutating func note(_ index: Int, _ rosters: Rosters) {
    let declaration: Declaration = rosters.graph.declarations[index]
    let home: Home = Home(service: rosters.identity(of: index), scope: declaration.scope)
    inclusions[Line(location: declaration.location, service: home.service, scope: home.scope)] =
      .some(declaration.modifiers.inclusion)
    if declaration.kind == .decorator || declaration.traits.contains(.overriding) { return }
    if declaration.isMember { members[home, default: []].append(index) } else { provided.insert(home) }
  }

  private func givesWay(_ index: Int, regular: Set<Home>, _ rosters: Rosters) -> Bool {
    let declaration: Declaration = rosters.graph.declarations[index]
    let service: ServiceID = rosters.identity(of: index)
    let homes: [Home] = rosters.chain(from: declaration.scope).map { Home(service: service, scope: $0) }
    let analysis: Analysis = rosters.analysis
    let outer: ScopeIndex? = analysis.scopes[0].parent
    let outerNodes: [Node] = ((outer?.members(service) ?? []) + [outer?.visible(service)].compactMap { $0 })
      .flatMap { analysis.layers(of: analysis.node($0)) }
    let isRepeated: Bool =
      homes.contains { home in
        inclusions[Line(location: declaration.location, service: service, scope: home.scope)]
          .map { $0 == nil || $0 != declaration.modifiers.inclusion } ?? false
      } || outerNodes.contains { $0.location == declaration.location }
    if declaration.kind == .decorator { return isRepeated }
    if declaration.traits.contains(.overriding) {
      return isRepeated || homes.contains(where: regular.contains)
    }
    guard declaration.isMember else {
      return homes.contains(where: provided.contains) || outer?.visible(service) != nil
    }
    let isInAssembly: Bool = declaration.modifiers.inclusion != nil
    let keys: [[AnyHashable]] = declaration.modifiers.dictionaryKeys.compactMap(\.identity)
    if isRepeated || (isInAssembly && keys.isEmpty) { return isRepeated }
    let others: [Declaration] =
      homes.flatMap { members[$0] ?? [] }.map { rosters.graph.declarations[$0] }
      + outerNodes.map(\.declaration)
    return others.contains { other in
      declaration.modifiers.dictionaryKeys.isEmpty
        ? other.traits.contains(.inCollection)
        : other.modifiers.dictionaryKeys.compactMap(\.identity).contains(where: keys.contains)
    }
  }
}
