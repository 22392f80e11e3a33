/// Words `duplicate`: one identity has one registration along a chain of scopes.
enum DuplicateRule {
  static func draft(_ node: Node, first: Declaration, in analysis: Analysis) -> Draft {
    Draft([node]) { reporter in
      let service: String = reporter.quoted(node.service)
      let message: String = "\(service) is registered twice"
      if first.location == node.location && first.kind == node.declaration.kind {
        return Diagnostic(
          .duplicate, message, at: node.location, notes: ["this line is reached more than once"],
          fix: "include its assembly once, or tell the services apart with .named or .inCollection()")
      }
      let note: String =
        first.kind == .seed
        ? "it is already the seed of the scope at \(first.location)"
        : "it is also registered at \(first.location)"
      return Diagnostic(
        .duplicate, message, at: node.location, notes: [note],
        fix: node.declaration.kind == .seed
          ? "open this scope with a type of its own, or remove the other registration"
          : "remove one, or mark this one .overriding(), .named(key) or .inCollection()")
    }
  }
}
