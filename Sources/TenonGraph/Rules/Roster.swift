/// The nodes of one scope that are in force so far. They get their numbers when all have been decided.
final class Roster {
  let scope: ScopeIndex
  let parent: Roster?
  /// The registrations that are written in the scope, other than `fallbacks` and those of `overrides:`.
  @exclusivity(unchecked) var written: [Node] = []
  /// The fallbacks for a single service that are written in it.
  var fallbacks: [Node] = []
  /// Nil where an override removed a member.
  @exclusivity(unchecked) private(set) var entries: [Node?] = []
  var decorators: [Node] = []
  /// By position in `entries`, the member that first stood where an override now does.
  var replacedMembers: [Int: Node] = [:]
  /// The services that an override replaced or hid.
  var replaced: Set<ServiceID> = []
  /// The services whose override found nothing to replace.
  var unusedOverrides: Set<ServiceID> = []

  init(_ scope: ScopeIndex, in parent: Roster?) {
    self.scope = scope
    self.parent = parent
  }

  /// This roster, then each one around it.
  var chain: [Roster] { [self] + (parent?.chain ?? []) }

  fileprivate func note(_ line: Node) {
    if line.has(.fallback), line.kind != .decorator, !line.isMember, !line.has(.overriding) {
      fallbacks.append(line)
    } else if !line.has(.inOverrides) || line.has(.fallback) {
      written.append(line)
    }
  }

  func add(_ node: Node) {
    node.index = entries.count
    entries.append(node)
    if node.isMember { scope.addMember(node) } else { scope.services.file(node) }
  }

  /// Puts an override in the place of a service or a member.
  func replace(_ old: Node, with node: Node) {
    node.index = old.index
    entries[old.index] = node
    guard old.isMember else { return scope.services.file(node) }
    scope.collections[old.identity] = scope.ownMembers(old.identity).map { $0 === old ? node : $0 }
  }

  func removeMembers(of element: ServiceID, where isRemoved: (Node) -> Bool) {
    var kept: [Node] = []
    for member in scope.ownMembers(element) {
      guard isRemoved(member) else {
        kept.append(member)
        continue
      }
      entries[member.index] = nil
      replaced.insert(element)
    }
    scope.collections[element] = kept.isEmpty ? nil : kept
  }
}

/// The rosters of a graph's scopes, while it is being decided which declaration provides each service.
final class Rosters {
  let analysis: Analysis
  let isForTesting: Bool
  /// A node for each declaration, as it was written. Only those that come into force get a number.
  let lines: [Node]
  /// Those of `lines` that are unusual.
  let unusual: [Node]
  /// In the order of `Analysis.scopes`.
  let all: [Roster]
  /// The origins of the overrides of a test container that replace nothing.
  var additions: Set<Int> = []

  init(_ graph: Graph, for analysis: Analysis) {
    self.analysis = analysis
    isForTesting = graph.isForTesting
    var all: [Roster] = []
    for position in 0..<graph.scopes.count {
      all.append(Roster(analysis.scopes[position], in: graph.scopes[position].parent.map { all[$0] }))
    }
    var (lines, unusual): ([Node], [Node]) = ([], [])
    let declarations: [Declaration] = graph.declarations
    lines.reserveCapacity(declarations.count)
    for position in 0..<declarations.count {
      let declaration: Declaration = declarations[position]
      let (type, scope): (TypeID, Int) = (declaration.service.type, declaration.scope)
      let line: Node = Node(
        consume declaration, filedAs: graph.types.unwrapping(type),
        origin: analysis.firstDeclaration + position,
        scope: analysis.firstScope + scope)
      lines.append(line)
      if line.isUnusual { unusual.append(line) }
      all[scope].note(line)
    }
    (self.all, self.lines, self.unusual) = (all, lines, unusual)
  }

  /// The roster of the scope that a declaration is written in.
  func home(of line: Node) -> Roster { all[line.scope - analysis.firstScope] }

  /// The members of a collection or a dictionary that a scope can see, so far.
  func members(of element: ServiceID, from roster: Roster) -> [Node] {
    var found: [Node] = analysis.scopes[0].parent?.members(of: element).map(\.core) ?? []
    for outer in roster.chain { found += outer.scope.ownMembers(element) }
    return found
  }

  /// For a `child`, the nodes of a service or of its members that the container around it has, with their decorators.
  func outerNodes(of service: ServiceID) -> [Node] {
    guard let outer = analysis.scopes[0].parent else { return [] }
    var outermost: [Node] = outer.members(of: service)
    if let single = outer.provider(of: service) { outermost.append(single) }
    return outermost.flatMap(analysis.layers)
  }

  /// The declaration that an `.alias` was written on; nil for any other.
  func owner(ofAlias line: Node) -> Node? {
    guard line.has(.attachedAlias) else { return nil }
    return lines[..<(line.origin - analysis.firstDeclaration)].last { !$0.has(.attachedAlias) }
  }

  /// The declarations that `.alias` added to this one.
  func aliases(of line: Node) -> [Node] {
    var aliases: [Node] = []
    for next in line.origin - analysis.firstDeclaration + 1..<lines.count {
      guard lines[next].has(.attachedAlias) else { break }
      aliases.append(lines[next])
    }
    return aliases
  }

  /// A node that provides nothing, for a declaration that is at fault. Its parameters are still checked.
  func detach(_ line: Node) -> Node { analysis.add(line.copy(in: line.scope)) }
}
