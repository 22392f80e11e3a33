/// Words `missing`, with the near miss that most likely explains it.
enum MissingRule {
  static func draft(_ service: ServiceID, isCollection: Bool, scope: ScopeIndex, uses: [Use]) -> Draft {
    Draft(uses.compactMap(\.node), absent: service, isCollection: isCollection) { reporter in
      let use: Use = uses[0]
      let hints: [Hint] =
        reporter.maySearch()
        ? NearMisses(of: service, isCollection: isCollection, in: scope, reporter: reporter).hints(for: use)
        : []
      let wanted: String =
        isCollection ? "a collection of \(reporter.quoted(service))" : reporter.quoted(service)
      return Diagnostic(
        .missing, "nothing provides \(wanted)", at: use.location,
        path: reporter.path(to: use.node, needing: use.parameter),
        notes: hints.prefix(3).map(\.note) + others(uses.dropFirst(), reporter),
        fix: hints.first?.fix ?? plainFix(service, isCollection, scope, use, reporter))
    }
  }

  private static func others(_ uses: ArraySlice<Use>, _ reporter: Reporter) -> [String] {
    let named: [String] = uses.prefix(3).compactMap(\.node).map {
      "\(reporter.quoted($0)) needs it too, at \($0.location)"
    }
    return uses.count > 3 ? named + ["\(uses.count - 3) more need it too"] : named
  }

  private static func plainFix(
    _ service: ServiceID, _ isCollection: Bool, _ scope: ScopeIndex, _ use: Use, _ reporter: Reporter
  ) -> String {
    let kind: String = scope.kind == .root ? "Singleton" : "Scoped"
    let name: String = reporter.name(service.type)
    let call: String =
      name.contains(" ")
      ? "\(kind)(\(reporter.metatype(service.type)), YourType.init)" : "\(kind)(\(name).init)"
    let modifiers: String =
      (service.key == nil ? "" : ".named(key)") + (isCollection ? ".inCollection()" : "")
    let fix: String = "register \(isCollection ? "a member" : "it"), as in \(call)\(modifiers)"
    let mayBeAbsent: Bool =
      isCollection
      || reporter.analysis.types.layers(of: use.parameter.type).contains(
        where: reporter.analysis.types.isOptional)
    guard mayBeAbsent, use.node != nil else { return fix }
    return "\(fix), or add .optional(\(reporter.metatype(service.type))) if it may be absent"
  }
}
