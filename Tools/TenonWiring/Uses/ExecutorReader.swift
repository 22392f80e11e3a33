import SwiftSyntax
import TenonGraph
import TenonSource

/// Finds whether code runs on the main actor, from what surrounds it and from its callers.
struct ExecutorReader: EvaluatorPart {
  let chains: CallChains
  let actors: ActorReader
  var evaluator: Evaluator { chains.evaluator }

  /// `.elsewhere` if any one way to the spot is off the main actor.
  func executor(at spot: Spot, depth: Int = 0) -> Access.Executor {
    func elsewhere(_ cause: some SyntaxProtocol) -> Access.Executor {
      .elsewhere(spot.file.place(of: cause).location)
    }
    let code: Syntax? = spot.node.enclosingCode
    if let binding = spot.node.ancestors.prefix(while: { $0.id != code?.id }).first(where: {
      $0.as(VariableDeclSyntax.self)?.isAsyncLet == true
    }) {
      return elsewhere(binding)
    }
    guard let code else { return spot.file.hasTopLevelCode ? .mainActor : .unknown }
    if let closure = code.as(ClosureExprSyntax.self) {
      return executor(of: closure, in: spot.file, depth: depth)
    }
    guard let member = spot.file.declaration(for: code) else { return .unknown }
    if evaluator.entryPoints.isMain(member) { return .mainActor }
    if member.modifiers.contains("override"), member.name == "main",
      let supertypes = member.parent.flatMap(index.declaredType(of:)).map(index.supertypes(of:))
    {
      if supertypes.contains(.external("Thread")) { return elsewhere(member.node) }
      if supertypes.contains(.external("Operation")) { return .usuallyElsewhere(member.place.location) }
    }
    switch actors.ofMember(member).isolation {
    case .mainActor: return .mainActor
    case .unknown: return .unknown
    case .otherActor:
      return member.kind == .variable && member.getter == nil ? .unknown : elsewhere(member.node)
    case .nonisolated: break
    }
    if leavesCallersActor(member) { return elsewhere(member.node) }
    guard depth < CheckLimits.callDepth, evaluator.spend(), member.kind != .variable || member.getter != nil,
      !member.node.hasToken(among: ["isMainThread", "isolated"])
    else { return .unknown }
    let runners: [(spot: Spot, isSure: Bool)] = chains.runners(of: member)
    let found: [Access.Executor] = runners.prefix(CheckLimits.callers >> depth).map {
      $0.isSure && !chains.isRuledOut($0.spot.node, in: values.rootFrame(of: $0.spot.file))
        ? executor(at: $0.spot, depth: depth + 1) : .unknown
    }
    return found.first { $0 != .mainActor && $0 != .unknown }
      ?? (!found.isEmpty && found.count == runners.count && !found.contains(.unknown) ? .mainActor : .unknown)
  }

  /// Whether a nonisolated function runs on the shared pool, wherever it is called.
  private func leavesCallersActor(_ function: TenonSource.Declaration) -> Bool {
    if function.hasAttribute("concurrent") { return true }
    guard function.signatureSyntax?.effectSpecifiers?.asyncSpecifier != nil,
      function.node.as(FunctionDeclSyntax.self)?.modifiers.hasToken(among: ["nonsending"]) == false,
      function.signatureSyntax?.hasToken(among: ["isolated"]) == false
    else { return false }
    return actors.modes.of(function.module)?.features.contains("NonisolatedNonsendingByDefault") == false
  }

  private func executor(of closure: ClosureExprSyntax, in file: SourceFile, depth: Int) -> Access.Executor {
    let elsewhere: Access.Executor = .elsewhere(file.place(of: closure).location)
    if let written = actors.written(on: closure, in: file) {
      return written.isolation == .mainActor ? .mainActor : elsewhere
    }
    if let declared = executor(declaredFor: closure, in: file) { return declared }
    guard let call = ExprSyntax(closure).receivingCall, let name = call.methodName else {
      return ExprSyntax(closure).continuation == nil
        ? .unknown : executor(at: (Syntax(closure), file), depth: depth)
    }
    // A function of the source may only share its name with one of those below.
    guard CallReader(evaluator).candidates(of: call, in: values.rootFrame(of: file)).isEmpty else {
      return .unknown
    }
    if KnownNames.callingAtOnce.contains(name) {
      return executor(at: (Syntax(call), file), depth: depth)
    }
    let base: String? = call.receiver?.compactText
    switch name {
    case "run" where base == "MainActor", "assumeIsolated" where base == "MainActor": return .mainActor
    case "detached", "detachNewThread", "Thread", "addTask", "addTaskUnlessCancelled":
      return elsewhere
    case "Task" where base == nil:
      let outer: Isolation = actors.ofCode(at: closure, in: file).isolation
      return outer == .mainActor ? .mainActor : outer == .unknown ? .unknown : elsewhere
    case "async", "asyncAfter", "addOperation", "dataTask":
      if base == "DispatchQueue.main" || base == "OperationQueue.main" { return .mainActor }
      return call.receiver.map { isInBackground($0, in: file) } == true ? elsewhere : .unknown
    default: return .unknown
    }
  }

  /// Where a closure runs, if the type of the parameter or the variable that it is given to settles that.
  private func executor(declaredFor closure: ClosureExprSyntax, in file: SourceFile) -> Access.Executor? {
    let expression: ExprSyntax = ExprSyntax(closure)
    var written: Syntax? = closure.parent?.parent?.as(PatternBindingSyntax.self)?.typeAnnotation.map(
      Syntax.init)
    var home: SourceFile = file
    let frame: Frame = values.rootFrame(of: file)
    if let call = expression.receivingCall,
      case let found = CallReader(evaluator).candidates(of: call, in: frame), found.count == 1,
      let parameter = found[0].parameter(taking: expression, in: call)
    {
      (written, home) = (
        parameter.syntax.map(Syntax.init) ?? parameter.property.map { Syntax($0.node) }, found[0].frame.file
      )
    }
    guard let written,
      case .function(_, let traits, _) = ExpectedType(evaluator).declaredType(of: expression, in: frame)?
        .unwrapped
    else { return nil }
    if traits.contains("@MainActor") { return .mainActor }
    // Any other closure runs wherever it is called, or on the actor of the code around it.
    guard traits.contains("async"),
      traits.allSatisfy({ $0.first != "@" || $0 == "@Sendable" || $0 == "@concurrent" }),
      !written.hasToken(among: ["nonsending", "_inheritActorContext", "isolated"]),
      !isNonsendingAlias(written),
      traits.contains("@concurrent")
        || [file, home].allSatisfy({
          actors.modes.of($0.module)?.features.contains("NonisolatedNonsendingByDefault") == false
        }),
      traits.contains("@Sendable") || actors.ofCode(at: closure, in: file) == .nonisolated
    else { return nil }
    return .elsewhere(file.place(of: closure).location)
  }

  private func isNonsendingAlias(_ written: Syntax) -> Bool {
    index.search.mentions(of: "nonsending").contains { token, _ in
      token.ancestors.lazy.compactMap { $0.as(TypeAliasDeclSyntax.self) }.contains {
        written.hasToken(among: [$0.name.text])
      }
    }
  }

  /// Whether a queue or a session is sure not to deliver on the main queue.
  private func isInBackground(_ queue: ExprSyntax, in file: SourceFile) -> Bool {
    guard queue.compactText != "URLSession.shared" else { return true }
    return evaluator.flow.sources(of: evaluator.value(of: queue, in: values.rootFrame(of: file))).allSatisfy {
      source in
      guard case .value(let value) = source, case .call(let call, _) = value.origin else { return false }
      return ["DispatchQueue", "DispatchQueue.global", "OperationQueue"].contains(
        call.calledExpression.compactText)
        && !call.arguments.contains { $0.label?.name == "target" }
    }
  }

  /// Where the constant that a call's result is bound to is used off the main actor, or passed to an actor.
  func escape(ofResultOf spot: Spot) -> Diagnostic.Location? {
    guard let constant = spot.node.boundVariable(in: spot.file), constant.parent == nil else {
      return nil
    }
    let frame: Frame = values.rootFrame(of: spot.file)
    let escaping: TokenSyntax? = spot.file.tokens(named: constant.name).first { token in
      guard let reference = token.reference, evaluator.value(of: reference, in: frame).variable === constant,
        !reference.ancestors.contains(where: { $0.kind == .closureSignature })
      else { return false }
      if let call = reference.receivingCall,
        case let callees = CallReader(evaluator).candidates(of: call, in: frame), !callees.isEmpty,
        callees.allSatisfy({ $0.declaration.map(actors.ofMember)?.isolation == .otherActor })
      {
        return true
      }
      if case .elsewhere = executor(at: (Syntax(reference), spot.file)) { return true } else { return false }
    }
    return escaping.map { spot.file.place(of: $0).location }
  }
}
