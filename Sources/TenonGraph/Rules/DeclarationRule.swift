/// What can be told from one declaration alone: its place, its type, and modifiers that do not go together.
package enum DeclarationRule {
  static func check(_ node: Node, _ inspection: Inspection) {
    guard !node.isUnusual || checkKeptHooks(node, inspection) else { return }
    if node.isUnusual { checkLifetime(node, inspection) }
    checkPlace(node, inspection)
    if node.isOptional { reportOptional(node, inspection) }
    guard node.isUnusual else { return }
    if node.has(.weak) { checkWeak(node, inspection) }
    guard node.declaration.hasModifiers else { return }
    checkModifiers(node, inspection)
    checkCommit(node, inspection)
  }

  /// The hooks behind an alias take another type, so an override of the alias cannot keep them.
  private static func checkCommit(_ node: Node, _ inspection: Inspection) {
    guard let viewed = node.modifiers.committedAs, node.kind != .instance,
      !node.has(.attachedAlias), !node.declaration.parameters.contains(viewed),
      !node.modifiers.hasHook(.outcome)
    else { return }
    inspection.report(.misplacedLifetime, at: node) { reporter in
      (
        "nothing would commit the override of \(reporter.quoted(node))",
        ["it replaces an alias of '\(reporter.name(viewed))', whose transaction takes only that type"],
        "give the override a .transaction of its own"
      )
    }
  }

  /// Returns whether an override can run the hooks that it keeps. If not, it has been reported.
  private static func checkKeptHooks(_ node: Node, _ inspection: Inspection) -> Bool {
    let kept: [HookSource] = node.modifiers.hooks.filter { $0.origin != nil }
    guard !kept.isEmpty, node.lifetime != .shared, node.lifetime != .perArgument else { return true }
    let isInRoot: Bool = inspection.analysis.scope(node.scope).kind.isRoot
    if node.kind == .transient && !isInRoot && kept.allSatisfy(\.closes) {
      return true
    }
    inspection.report(.misplacedLifetime, at: node) { reporter in
      (
        "the override of \(reporter.quoted(node)) is not kept by its scope, so it cannot run the hooks of what it replaces",
        [],
        "make it a plain \(isInRoot ? "Singleton" : "Scoped service"), or an Instance, which gets no hooks"
      )
    }
    return false
  }

  private static func checkLifetime(_ node: Node, _ inspection: Inspection) {
    if node.kind == .transient, inspection.analysis.scope(node.scope).kind.isRoot,
      node.modifiers.hasEndingHooks
    {
      inspection.report(.misplacedLifetime, at: node) { reporter in
        (
          "Transient \(reporter.quoted(node)) has .onClose, so it cannot be declared in the root",
          ["the root would keep every value until the program ends"],
          "move it into a Scope, or make it a Singleton"
        )
      }
    }
    if node.has(.eager), node.kind != .singleton,
      node.kind != .scoped
    {
      inspection.report(.misplacedLifetime, at: node) {
        (
          "\(node.kind.spelling) \($0.quoted(node)) cannot be eager", [],
          "remove .eager(): start() builds only a Singleton or a Scoped service"
        )
      }
    }
  }

  private static func checkPlace(_ node: Node, _ inspection: Inspection) {
    let scope: ScopeIndex = inspection.analysis.scope(node.scope)
    let fix: String
    switch (node.kind, scope.kind) {
    case (.singleton, .declared), (.singleton, .child):
      fix = "make it Scoped, for one in each open scope, or move it to the root"
    case (.scoped, .root):
      fix = "make it a Singleton, or move it into a Scope"
    case (.instance, .declared):
      fix = "move it to the root, or make it Scoped, so that each open scope has its own"
    default: return
    }
    guard !node.has(.inOverrides) else { return }
    node.isMisplaced = true
    inspection.report(.misplacedLifetime, at: node) { reporter in
      (
        "\(node.kind.spelling) \(reporter.quoted(node)) cannot be declared in \(reporter.name(scope))",
        [], fix
      )
    }
  }

  private static func reportOptional(_ node: Node, _ inspection: Inspection) {
    inspection.report(.optionalService, at: node) { reporter in
      (
        "\(reporter.quoted(node.service)) is an optional, which cannot be a service",
        ["a failable initialiser gives an optional"],
        "unwrap it in a closure that throws, or register it under an 'if' and use .optional where it is needed"
      )
    }
  }

  private static func checkWeak(_ node: Node, _ inspection: Inspection) {
    let reason: String
    if node.modifiers.hasHooks || !node.modifiers.closesAfter.isEmpty {
      reason = "have hooks"
    } else if node.has(.eager) {
      reason = "be eager"
    } else if inspection.analysis.types.isValueType(node.service.type) && !node.isOptional {
      reason = "be a value type"
    } else {
      return
    }
    inspection.report(.invalidWeak, at: node) { reporter in
      (
        "\(reporter.quoted(node)) is .weak(), so it cannot \(reason)",
        ["a weak service is a class instance that the container does not keep alive"], "remove .weak()"
      )
    }
  }

  /// For a `.weak()` service behind a protocol, whose value has turned out not to be an object.
  package static func notAnObject(_ node: Node) -> Draft {
    Draft([node]) { reporter in
      Diagnostic(
        .invalidWeak, "\(reporter.quoted(node)) is .weak(), but its value is not a class instance",
        at: node.location, fix: "make it a class, or remove .weak()")
    }
  }

  private static func checkModifiers(_ node: Node, _ inspection: Inspection) {
    let problem: String
    let fix: String
    if node.has(.perArgument) && node.has(.eager) {
      (problem, fix) = ("has .per, so start() has no argument to build it with", "remove .eager()")
    } else if node.has(.perResolve) && !node.modifiers.arguments.isEmpty {
      (problem, fix) = ("takes arguments, so each request builds it once anyway", "remove .perResolve()")
    } else if node.kind == .decorator && node.modifiers.order != 0 {
      (problem, fix) = (
        "has an order, but each member keeps its own", "write .inCollection() without the order"
      )
    } else {
      return
    }
    inspection.report(.arguments, at: node) { ("\($0.quoted(node)) \(problem)", [], fix) }
  }
}
