/// `arguments`: a request must give exactly the run-time arguments that its service takes.
enum ArgumentRule {
  static func check(_ given: [TypeID], against target: Node, for use: Use) throws(Refusal) {
    guard target.arguments != given else { return }
    throw .other(
      Draft(use.nodes + [target]) { reporter in
        func phrase(_ types: [TypeID]) -> String {
          types.isEmpty ? "no arguments" : "(\(reporter.list(types)))"
        }
        return use.problem(
          .arguments,
          "\(reporter.quoted(target.service)) takes \(phrase(target.arguments)), but is given \(phrase(given))",
          notes: ["it is registered at \(target.location)"], fix: fix(given, target, use, reporter), reporter)
      })
  }

  /// A collection or a handle is not one service, so it takes no arguments.
  static func checkNone(_ given: [TypeID], to type: TypeID, for use: Use) throws(Refusal) {
    guard !given.isEmpty else { return }
    throw .other(
      Draft(use.nodes, absent: ServiceID(type)) { reporter in
        use.problem(
          .arguments, "'\(reporter.name(type))' takes no arguments, but is given (\(reporter.list(given)))",
          fix: "pass arguments only to one service that is registered with .taking", reporter)
      })
  }

  private static func fix(_ given: [TypeID], _ target: Node, _ use: Use, _ reporter: Reporter) -> String {
    let core: Node = target.core
    guard !target.arguments.isEmpty else {
      let taken: [TypeID] = core.declaration.parameters.flatMap(reporter.analysis.types.layers)
      let types: String = reporter.metatypes(given)
      guard given.allSatisfy(taken.contains) || core.has(.unreadParameters) else {
        return "ask for it without arguments, or add them to its initialiser and register it as a Transient "
          + "with .taking(\(types))"
      }
      let isShared: Bool = core.kind == .singleton || core.kind == .scoped
      return "register it as a Transient with .taking(\(types))"
        + (isShared && given.count == 1 ? ", or add .per(\(types)) to share one for each argument" : "")
    }
    let provider: String = "Provider<\(reporter.list([target.service.type] + target.arguments))>"
    if core.isMember {
      let key: String = core.modifiers.dictionaryKeys.first.map { "\(reporter.name($0.type)): " } ?? ""
      return "ask for [\(key)\(provider)]"
    }
    guard use.node == nil else { return "ask for \(provider)" }
    let values: [String] = target.arguments.map { "… as \(reporter.name($0))" }
    let subject: String = target.service.key == nil ? reporter.metatype(target.service.type) : "key"
    return "call resolve(\(subject), with: \(values.listed))"
  }
}
