/// Puts each override in the place of what it replaces. One that replaces nothing is `unused-override`.
enum OverrideRule {
  /// Applies an `.overriding()` registration in its own scope.
  static func apply(_ index: Int, to rosters: inout Rosters, _ inspection: Inspection) {
    let scope: Int = rosters.graph.declarations[index].scope
    if !replace(with: index, in: scope, &rosters) { hide(with: index, in: scope, &rosters, inspection) }
  }

  /// Applies a registration from `overrides:` in each scope, at or below its own, that declares its service.
  static func applyEverywhere(_ index: Int, to rosters: inout Rosters, _ inspection: Inspection) {
    let declaration: Declaration = rosters.graph.declarations[index]
    let service: ServiceID = rosters.identity(of: index)
    var isUsed: Bool = false
    for scope in rosters.all.indices where rosters.chain(from: scope).contains(declaration.scope) {
      if declaration.kind != .decorator {
        isUsed = replace(with: index, in: scope, &rosters) || isUsed
      } else if declaration.isMember
        ? rosters.all[scope].collections[service] != nil : rosters.all[scope].services[service] != nil
      {
        rosters.all[scope].decorators.append(index)
        isUsed = true
      }
    }
    guard !isUsed else { return }
    if declaration.kind == .decorator {
      rosters.all[declaration.scope].decorators.append(index)
    } else if declaration.traits.contains(.attachedAlias) {
      // It stands beside the registration that it was written on, wherever that went.
      let owner: Int? = rosters.owner(ofAlias: index)
      for scope in rosters.all.indices
      where rosters.all[scope].entries.contains(where: { $0?.declaration == owner }) {
        hide(with: index, in: scope, &rosters, inspection)
      }
    } else {
      hide(with: index, in: declaration.scope, &rosters, inspection)
    }
  }

  /// A test may supply what its assembly leaves to another module, but not something that looks meant as a replacement.
  ///
  /// Every parameter is bound.
  static func checkAdditions(_ origins: Set<Int>, in graph: Graph, _ inspection: Inspection) {
    guard !origins.isEmpty else { return }
    let nodes: [Node] = inspection.analysis.nodes
    let taken: Set<Int> = Set(nodes.flatMap(\.edges).filter { $0.kind != .property }.map(\.target))
    let registered: [Declaration] = registered(in: graph, inspection.analysis)
    for node in nodes where origins.contains(node.origin) && node.choice == nil {
      let type: TypeID = node.service.type
      let name: String = graph.types.name(of: type)
      let isSlip: Bool = registered.contains { other in
        if other.service == node.service && other.isMember == node.declaration.isMember { return true }
        return !taken.contains(node.index)
          && (graph.types.conforms(type, to: other.service.type)
            || graph.types.name(of: other.service.type) == name)
      }
      if isSlip { inspection.report(unused(node, in: graph)) }
    }
  }

  /// What an override could have been meant for.
  private static func registered(in graph: Graph, _ analysis: Analysis) -> [Declaration] {
    ((analysis.base?.allNodes.map(\.declaration) ?? []) + graph.declarations).filter {
      $0.kind != .decorator && $0.kind != .derived && $0.traits.isDisjoint(with: [.overriding, .inOverrides])
    }
  }

  /// Replaces what the scope itself declares for the override's service, if it declares anything.
  private static func replace(with index: Int, in scope: Int, _ rosters: inout Rosters) -> Bool {
    let service: ServiceID = rosters.identity(of: index)
    if rosters.graph.declarations[index].isMember { return replaceMember(with: index, in: scope, &rosters) }
    let members: [Declaration] = removeMembers(of: service, in: scope, &rosters)
    if let position = rosters.all[scope].services[service], let old = rosters.all[scope].entries[position] {
      rosters.all[scope].entries[position] = entry(index, replacing: members + [rosters.declaration(of: old)])
    } else if !members.isEmpty {
      rosters.add(entry(index, replacing: members), as: service, to: scope)
    } else {
      return false
    }
    rosters.all[scope].replaced.insert(service)
    return true
  }

  /// A member of a dictionary is known by its key, so it can be replaced alone.
  private static func replaceMember(with index: Int, in scope: Int, _ rosters: inout Rosters) -> Bool {
    let override: Declaration = rosters.graph.declarations[index]
    for position in rosters.all[scope].collections[rosters.identity(of: index)] ?? [] {
      guard let old = rosters.all[scope].entries[position], shareKey(override, rosters.declaration(of: old))
      else { continue }
      rosters.all[scope].entries[position] = entry(index, replacing: [rosters.declaration(of: old)])
      rosters.all[scope].entries[position]?.replacedMember = old.replacedMember ?? old.declaration
      return true
    }
    return false
  }

  /// Adds an override to a scope that does not declare its service, where it must hide one from further out.
  private static func hide(with index: Int, in scope: Int, _ rosters: inout Rosters, _ inspection: Inspection)
  {
    let declaration: Declaration = rosters.graph.declarations[index]
    let service: ServiceID = rosters.identity(of: index)
    let hidden: [Declaration] = targets(of: index, from: scope, rosters)
    let isForAliases: Bool =
      declaration.traits.contains(.attachedAlias)
      || rosters.aliases(of: index).contains { alias in
        rosters.all.indices.contains { !targets(of: alias, from: $0, rosters).isEmpty }
      }
    if !hidden.isEmpty {
      if !declaration.isMember { rosters.all[scope].replaced.insert(service) }
    } else if !isForAliases && rosters.graph.isForTesting && declaration.traits.contains(.inOverrides) {
      rosters.additions.insert(rosters.analysis.firstDeclaration + index)
    } else if !isForAliases {
      inspection.report(unused(rosters.detachedNode(index), in: rosters.graph))
      if declaration.isMember { return }
      rosters.all[scope].unusedOverrides.insert(service)
    }
    rosters.add(entry(index, replacing: hidden), as: service, to: scope)
  }

  /// What the override would replace, as seen from a scope.
  private static func targets(of index: Int, from scope: Int, _ rosters: Rosters) -> [Declaration] {
    let override: Declaration = rosters.graph.declarations[index]
    let service: ServiceID = rosters.identity(of: index)
    if override.isMember {
      return rosters.members(of: service, from: scope).filter { shareKey(override, $0) }
    }
    if let single = rosters.provider(of: service, from: scope) { return [single] }
    guard let group = MemberGroup(service, in: rosters.graph.types) else { return [] }
    return group.elements.flatMap { rosters.members(of: $0, from: scope) }.filter(group.includes)
  }

  /// Returns the scope's members of a collection or a dictionary, and removes those that nothing else can reach.
  private static func removeMembers(of service: ServiceID, in scope: Int, _ rosters: inout Rosters)
    -> [Declaration]
  {
    guard !rosters.all[scope].collections.isEmpty, let group = MemberGroup(service, in: rosters.graph.types)
    else { return [] }
    var found: [Declaration] = []
    for element in group.elements {
      let all: [Int] = rosters.all[scope].collections[element] ?? []
      var kept: [Int] = []
      for position in all {
        guard let entry = rosters.all[scope].entries[position] else { continue }
        let member: Declaration = rosters.declaration(of: entry)
        if group.includes(member) { found.append(member) }
        if element == group.elements[0], group.isOnlyHome(of: member),
          rosters.aliases(of: entry.declaration).isEmpty
        {
          rosters.all[scope].entries[position] = nil
        } else {
          kept.append(position)
        }
      }
      rosters.all[scope].collections[element] = kept.isEmpty ? nil : kept
      if kept.count < all.count { rosters.all[scope].replaced.insert(element) }
    }
    return found
  }

  private static func entry(_ index: Int, replacing old: [Declaration]) -> Roster.Entry {
    Roster.Entry(declaration: index, replaced: old)
  }

  private static func shareKey(_ first: Declaration, _ second: Declaration) -> Bool {
    first.modifiers.dictionaryKeys.contains { key in
      second.modifiers.dictionaryKeys.contains {
        $0.type == key.type && ($0.identity == key.identity || $0.identity == nil || key.identity == nil)
      }
    }
  }

  private static func unused(_ node: Node, in graph: Graph) -> Draft {
    Draft([node], absent: node.service) { reporter in
      let hint: Hint? = hint(graph, node, reporter)
      return Diagnostic(
        .unusedOverride, "the override of \(reporter.quoted(node.service)) replaces nothing",
        at: node.location, notes: hint.map { [$0.note] } ?? [],
        fix: hint?.fix ?? "remove it, or register the service in the assembly")
    }
  }

  private static func hint(_ graph: Graph, _ node: Node, _ reporter: Reporter) -> Hint? {
    let whole: String = "to replace the collection, override [\(reporter.name(node.service.type))]"
    if let key = node.declaration.modifiers.dictionaryKeys.first {
      return Hint(
        note: "no member has the key \(key.spelling())", fix: "give it the key of the member to replace")
    }
    if node.declaration.traits.contains(.inCollection) {
      return Hint(note: "the members of a collection have no identity of their own", fix: whole)
    }
    guard reporter.maySearch() else { return nil }
    let others: [Declaration] = registered(in: graph, reporter.analysis)
    func place(_ other: Declaration) -> String {
      "\(reporter.quoted(other.service)) is registered at \(other.location)"
    }

    if let other = others.first(where: { $0.service == node.service }) {
      if let key = other.modifiers.dictionaryKeys.first {
        return Hint(
          note: "\(place(other)), as a member of a dictionary",
          fix: "add .inDictionary(as: \(key.spelling())) to the override")
      }
      if other.traits.contains(.inCollection) {
        return Hint(note: "\(place(other)), as a member of a collection", fix: whole)
      }
      let isForRoot: Bool = node.declaration.kind == .singleton || node.declaration.kind == .instance
      return other.scope == node.declaration.scope
        ? Hint(note: "\(place(other)), after this", fix: "move the override after that registration")
        : Hint(
          note: "\(place(other)), in another scope",
          fix: "move the override into that scope" + (isForRoot ? ", as Scoped" : ""))
    }
    if let other = others.first(where: { $0.service.type == node.service.type }) {
      return Hint(note: place(other), fix: "give the override the same key as that registration")
    }
    return others.first {
      graph.types.conforms(node.service.type, to: $0.service.type)
        || reporter.shortName($0.service.type) == reporter.shortName(node.service.type)
    }.map {
      Hint(
        note: place($0),
        fix:
          "name that type, as in \(node.declaration.kind.spelling)(\(reporter.metatype($0.service.type)), …)")
    }
  }
}
