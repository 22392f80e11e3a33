/// What can be told from one declaration alone: its place, its type, and modifiers that do not go together.
package enum DeclarationRule {
  static func check(_ node: Node, _ inspection: Inspection) {
    guard !node.declaration.hasModifiers || checkKeptHooks(node, inspection) else { return }
    checkPlace(node, inspection)
    if inspection.analysis.types.isOptional(node.service.type) { reportOptional(node, inspection) }
    if node.declaration.traits.contains(.weak) { checkWeak(node, inspection) }
    guard node.declaration.hasModifiers else { return }
    checkModifiers(node, inspection)
    checkCommit(node, inspection)
  }

  /// The hooks behind an alias take another type, so an override of the alias cannot keep them.
  private static func checkCommit(_ node: Node, _ inspection: Inspection) {
    let declaration: Declaration = node.declaration
    guard let viewed = declaration.modifiers.committedAs, declaration.kind != .instance,
      !declaration.traits.contains(.attachedAlias), !declaration.parameters.contains(viewed),
      !declaration.modifiers.hookSources.contains(where: { $0.kind == .outcome })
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
    let kept: [HookSource] = node.declaration.modifiers.hookSources.filter { $0.origin != node.origin }
    guard !kept.isEmpty, node.lifetime != .shared, node.lifetime != .perArgument else { return true }
    let isInRoot: Bool = inspection.analysis.scope(node.scope).kind == .root
    if node.declaration.kind == .transient && !isInRoot
      && !kept.contains(where: { [.start, .run, .stop].contains($0.kind) })
    {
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

  private static func checkPlace(_ node: Node, _ inspection: Inspection) {
    let scope: ScopeIndex = inspection.analysis.scope(node.scope)
    if node.declaration.kind == .transient, scope.kind == .root, node.declaration.modifiers.hasEndingHooks {
      inspection.report(.misplacedLifetime, at: node) { reporter in
        (
          "Transient \(reporter.quoted(node)) has .onClose, so it cannot be declared in the root",
          ["the root would keep every value until the program ends"],
          "move it into a Scope, or make it a Singleton"
        )
      }
    }
    if node.declaration.traits.contains(.eager), node.declaration.kind != .singleton,
      node.declaration.kind != .scoped
    {
      inspection.report(.misplacedLifetime, at: node) {
        (
          "\(node.declaration.kind.spelling) \($0.quoted(node)) cannot be eager", [],
          "remove .eager(): start() builds only a Singleton or a Scoped service"
        )
      }
    }
    guard !node.declaration.traits.contains(.inOverrides) else { return }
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
    inspection.report(.misplacedLifetime, at: node) { reporter in
      (
        "\(node.declaration.kind.spelling) \(reporter.quoted(node)) cannot be declared in \(reporter.name(scope))",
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
    let types: any TypeCatalog = inspection.analysis.types
    let reason: String
    if node.declaration.modifiers.hasHooks || !node.declaration.modifiers.closesAfter.isEmpty {
      reason = "have hooks"
    } else if node.declaration.traits.contains(.eager) {
      reason = "be eager"
    } else if types.isValueType(node.service.type) && !types.isOptional(node.service.type) {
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
    let declaration: Declaration = node.declaration
    let problem: String
    let fix: String
    if declaration.traits.contains([.perArgument, .eager]) {
      (problem, fix) = ("has .per, so start() has no argument to build it with", "remove .eager()")
    } else if declaration.traits.contains(.perResolve) && !declaration.modifiers.arguments.isEmpty {
      (problem, fix) = ("takes arguments, so each request builds it once anyway", "remove .perResolve()")
    } else if declaration.kind == .decorator && declaration.modifiers.order != 0 {
      (problem, fix) = (
        "has an order, but each member keeps its own", "write .inCollection() without the order"
      )
    } else {
      return
    }
    inspection.report(.arguments, at: node) { ("\($0.quoted(node)) \(problem)", [], fix) }
  }
}
