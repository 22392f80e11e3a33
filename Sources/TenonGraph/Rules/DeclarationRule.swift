/// What can be told from one declaration alone: its place, its type and its use of `.weak()`.
enum DeclarationRule {
  static func check(_ node: Node, in analysis: Analysis) {
    checkPlace(node, in: analysis)
    if analysis.types.isOptional(node.service.type) { analysis.drafts.append(optional(node)) }
    if node.declaration.traits.contains(.weak) { checkWeak(node, in: analysis) }
  }

  private static func checkPlace(_ node: Node, in analysis: Analysis) {
    guard !node.declaration.traits.contains(.inOverrides) else { return }
    let scope: ScopeIndex = analysis.scope(node.scope)
    let fix: String
    switch (node.declaration.kind, scope.kind) {
    case (.singleton, .declared), (.singleton, .child):
      fix = "make it Scoped, for one in each open scope, or move it to the root"
    case (.scoped, .root):
      fix = "make it a Singleton, or move it into a Scope"
    case (.instance, .declared):
      fix = "move it to the root, or make it Scoped, so that each open scope has its own"
    default: return
    }
    node.isMisplaced = true
    analysis.drafts.append(
      Draft([node]) { reporter in
        Diagnostic(
          .misplacedLifetime,
          "\(node.declaration.kind.spelling) \(reporter.quoted(node)) cannot be declared in \(reporter.name(scope))",
          at: node.location, fix: fix)
      })
  }

  private static func optional(_ node: Node) -> Draft {
    Draft([node]) { reporter in
      Diagnostic(
        .optionalService, "\(reporter.quoted(node.service)) is an optional, which cannot be a service",
        at: node.location, notes: ["a failable initialiser gives an optional"],
        fix:
          "unwrap it in a closure that throws, or register it under an 'if' and use .optional where it is needed"
      )
    }
  }

  private static func checkWeak(_ node: Node, in analysis: Analysis) {
    let declaration: Declaration = node.declaration
    let reason: String
    if !declaration.modifiers.startHooks.isEmpty || !declaration.modifiers.closeHooks.isEmpty {
      reason = "have hooks"
    } else if declaration.traits.contains(.eager) {
      reason = "be eager"
    } else if analysis.types.isValueType(node.service.type) && !analysis.types.isOptional(node.service.type) {
      reason = "be a value type"
    } else {
      return
    }
    analysis.drafts.append(
      Draft([node]) { reporter in
        Diagnostic(
          .invalidWeak, "\(reporter.quoted(node)) is .weak(), so it cannot \(reason)", at: node.location,
          notes: ["a weak service is a class instance that the container does not keep alive"],
          fix: "remove .weak()")
      })
  }
}
