/// Words `unused-override`.
enum OverrideRule {
  static func unused(_ index: Int, in graph: Graph, node: Node) -> Draft {
    Draft([node], absent: node.service) { reporter in
      let hint: Hint? = hint(index, graph, node, reporter)
      return Diagnostic(
        .unusedOverride, "the override of \(reporter.quoted(node.service)) replaces nothing",
        at: node.location,
        notes: hint.map { [$0.note] } ?? [],
        fix: hint?.fix ?? "remove it, or register the service in the assembly")
    }
  }

  private static func hint(_ index: Int, _ graph: Graph, _ node: Node, _ reporter: Reporter) -> Hint? {
    let whole: String = "to replace the collection, override [\(reporter.name(node.service.type))]"
    if node.declaration.traits.contains(.inCollection) {
      return Hint(note: "the members of a collection have no identity of their own", fix: whole)
    }
    guard reporter.maySearch() else { return nil }
    let inherited: [Declaration] = reporter.analysis.base?.allNodes.map(\.declaration) ?? []
    let others: [Declaration] = (inherited + graph.declarations).filter {
      $0.kind != .decorator && $0.traits.isDisjoint(with: [.overriding, .inOverrides])
    }
    func place(_ other: Declaration) -> String {
      "\(reporter.quoted(other.service)) is registered at \(other.location)"
    }

    if let other = others.first(where: { $0.service == node.service }) {
      if other.traits.contains(.inCollection) {
        return Hint(note: "\(place(other)), as a member of a collection", fix: whole)
      }
      return other.scope == node.declaration.scope
        ? Hint(note: "\(place(other)), after this", fix: "move the override after that registration")
        : Hint(note: "\(place(other)), in another scope", fix: "move the override into that scope")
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
