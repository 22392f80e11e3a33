/// Words `captive` and `unknown-scope`.
enum ScopeRule {
  static func captive(_ target: Node, use: Use) -> Draft {
    Draft([use.node, target].compactMap { $0 }) { reporter in
      let user: Node = use.node ?? target
      let outer: String = reporter.name(reporter.analysis.scope(user.scope))
      let inner: String = reporter.name(reporter.analysis.scope(target.scope))
      let kind: String = user.declaration.kind == .singleton ? ", as Scoped" : ""
      let isSeed: Bool = target.declaration.kind == .seed
      return Diagnostic(
        .captive,
        "\(reporter.quoted(user)), in \(outer), needs \(reporter.quoted(target.service)) from \(inner)",
        at: use.location, path: reporter.path(to: use.node, needing: use.parameter),
        notes: [
          "\(reporter.quoted(target.service)) is \(isSeed ? "the seed of the scope" : "registered") at "
            + "\(target.location), and lives only while that scope is open"
        ],
        fix: "move \(reporter.quoted(user.service)) into \(inner)\(kind)")
    }
  }

  static func unknown(seed: TypeID, from scope: ScopeIndex, use: Use) -> Draft {
    Draft(use.node.map { [$0] } ?? [], absent: ServiceID(seed)) { reporter in
      let wanted: String = "Scope(\(reporter.metatype(seed)))"
      let here: String = reporter.name(scope)
      var notes: [String] = []
      var fix: String = "declare \(wanted) { … } in \(here)"
      let seeds: [(type: TypeID, scope: ScopeIndex)] = scope.children.sorted { $0.value < $1.value }
        .map { ($0.key, reporter.analysis.scope($0.value)) }
      if let found = reporter.analysis.allScopes.first(where: { $0.kind == .declared(seed: seed) }),
        let home = found.parent
      {
        notes = ["\(wanted) is declared at \(found.location), in \(reporter.name(home))"]
        fix = "open it from \(reporter.name(home)), or \(fix)"
      } else if let near = seeds.first(where: { reporter.analysis.types.conforms(seed, to: $0.type) }) {
        notes = ["\(reporter.name(near.scope)) is declared at \(near.scope.location)"]
        fix =
          "give the seed as '\(reporter.name(near.type))', as in enter(seed, as: \(reporter.metatype(near.type)))"
      } else {
        notes = seeds.prefix(3).map { "\(reporter.name($0.scope)) can be opened from here" }
      }
      return Diagnostic(
        .unknownScope, "no \(wanted) is declared directly in \(here)", at: use.location,
        path: reporter.path(to: use.node, needing: use.parameter), notes: notes, fix: fix)
    }
  }
}
