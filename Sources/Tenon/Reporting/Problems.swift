/// Words the problems that show only when a container is used.
struct Problems {
  let scope: ScopeState
  let site: CallSite

  var reporter: Reporter { Reporter(scope.plan.object.plan.object.analysis) }

  /// `chain` runs from the service that was asked for to the one that needs the main actor.
  func wrongActor(_ chain: [Node]) -> WiringError {
    let reporter: Reporter = reporter
    let cause: Node = chain[chain.count - 1]
    let isKept: Bool = chain[0].declaration.isGuarded
    let reason: String =
      cause.declaration.isGuarded
      ? "is not Sendable, so it stays on the main actor" : "is built on the main actor"
    return error(
      .wrongActor, "\(reporter.quoted(chain[0].service)) was asked for off the main actor",
      path: reporter.steps(chain),
      notes: ["\(reporter.quoted(cause)), registered at \(cause.location), \(reason)"],
      fix: isKept
        ? "ask for it on the main actor, make it Sendable, or add .uncheckedSendable() if it does its own locking"
        : "ask for it with 'await', or on the main actor")
  }

  func needsAwait(_ chain: [Node]) -> WiringError {
    let reporter: Reporter = reporter
    let cause: Node = chain[chain.count - 1]
    let reason: String =
      cause.declaration.traits.contains(.async)
      ? "has an async initialiser"
      : cause.declaration.modifiers.startHooks.isEmpty ? "is built on an actor" : "has a start hook"
    let isEager: Bool = cause.isEager || chain.contains(where: \.isEager)
    return error(
      .needsAwait, "\(reporter.quoted(chain[0].service)) cannot be resolved without 'await'",
      path: reporter.steps(chain),
      notes: [
        "\(reporter.quoted(cause)), registered at \(cause.location), \(reason)",
        "Swift picks the synchronous call even after 'await' in top-level code in main.swift, and for a Provider or "
          + "ScopeFactory in a one-expression closure: move it into an async function",
      ],
      fix: "ask for it with 'await'"
        + (isEager
          ? ", or call start() first"
          : cause.lifetime == .shared ? ", or mark it .eager() and call start() first" : ""))
  }

  func liveInTest(_ step: Step) -> WiringError {
    let reporter: Reporter = reporter
    let key: String = step.node.service.key == nil ? "" : ".named(key)"
    return error(
      .liveInTest, "a test container was asked to build \(reporter.quoted(step.node)), which is .live()",
      path: reporter.path(to: step.node), notes: ["it is registered at \(step.node.location)"],
      fix: step.node.declaration.traits.contains(.inCollection)
        ? "override the collection, as in Instance([\(reporter.name(step.node.service.type))].self, [fake])"
        : "override it, as in Instance(\(reporter.metatype(step.node.service.type)), fake)\(key)")
  }

  func cycle(_ steps: [Step]) -> WiringError {
    let reporter: Reporter = reporter
    let subject: String = steps.last.map { reporter.quoted($0.node) } ?? "a Lazy"
    return error(
      .cycle, "\(subject) was asked for by something that its own build is waiting for",
      path: reporter.steps(steps.map(\.node)),
      notes: steps.suffix(1).map { "it is registered at \($0.node.location)" },
      fix: "use the Lazy, Provider or Resolver after the initialiser has returned")
  }

  func runaway(_ step: Step?) -> WiringError {
    tooDeep("more than \(Limits.nesting) initialisers are running inside one another", innermost: step)
  }

  func outOfStack(_ step: Step) -> WiringError {
    tooDeep(
      "initialisers that run inside one another have nearly used up this thread's stack", innermost: step)
  }

  private func tooDeep(_ message: String, innermost: Step?) -> WiringError {
    let node: Node? = innermost?.node
    return error(
      .tooDeep, message,
      notes: node.map { ["the innermost is of \(reporter.quoted($0)), registered at \($0.location)"] } ?? [],
      fix: "end the recursion through the Provider, Lazy or Resolver, or move it out of the initialiser")
  }

  func notAnObject(_ step: Step) -> WiringError {
    WiringError(
      Diagnostic(
        .invalidWeak, "\(reporter.quoted(step.node)) is .weak(), but its value is not a class instance",
        at: step.node.location, fix: "make it a class, or remove .weak()"))
  }

  static func noContainer(for type: Any.Type, at site: CallSite) -> WiringError {
    WiringError(
      Diagnostic(
        .noContainer,
        "no container was current when the owner of this @Injected '\(RuntimeTypes().name(of: TypeID(type)))' was created",
        at: site.location,
        fix: "create it inside withCurrent, call installAsDefault() first, or assign the property"))
  }

  static func scopesTooDeep(at location: Diagnostic.Location) -> WiringError {
    WiringError(
      Diagnostic(
        .tooDeep, "more than \(Limits.nesting) scopes lie inside one another", at: location,
        fix: "open them side by side, from one parent"))
  }

  static func assembliesTooDeep(_ assembly: TypeID, at site: CallSite) -> WiringError {
    WiringError(
      Diagnostic(
        .tooDeep, "more than \(Limits.nesting) assemblies lie inside one another", at: site.location,
        notes: ["the innermost is '\(RuntimeTypes().name(of: assembly))'"],
        fix: "make sure that no assembly lists itself"))
  }

  func error(
    _ code: Diagnostic.Code, _ message: String, path: [String] = [], notes: [String] = [], fix: String
  ) -> WiringError {
    WiringError(Diagnostic(code, message, at: site.location, path: path, notes: notes, fix: fix))
  }
}
