import SwiftSyntax
import TenonGraph
import TenonSource

/// Finds where a container is closed, before or after a request that is made of it.
final class Closings: EvaluatorPart {
  private let chains: CallChains
  private var byParameter: [SyntaxIdentifier: Diagnostic.Location?] = [:]
  var evaluator: Evaluator { chains.evaluator }

  init(chains: CallChains) { self.chains = chains }

  /// `close`, and the names of the functions that call it.
  private lazy var closers: Set<String> = Set(
    index.search.mentions(of: "close").filter { $0.token.call?.isAwaited == true }.compactMap {
      $0.token.enclosingCode?.as(FunctionDeclSyntax.self)?.name.name
    } + ["close"])
  private lazy var mentions: Landmarks = Landmarks { [closers] in $0.hasToken(among: closers) }

  /// What closes the call's container, or the root around it, among the statements that lead to the call.
  func closing(before call: FunctionCallExprSyntax, in frame: Frame) -> Diagnostic.Location? {

    let used: Value = evaluator.value(of: call.receiver ?? call.calledExpression, in: frame)
    guard case .parameter(let parameter, _) = used.origin, used.variable == nil else {
      return closing(of: used, before: call, in: frame)
    }
    guard call.enclosingCode?.kind == .functionDecl, !index.search.mentions(of: "close").isEmpty,
      let closing = closing(ofArgumentFor: parameter, in: frame.file),
      chains.isUnconditional(Syntax(call), in: frame)
    else { return nil }
    return closing
  }

  /// What closes a container before some caller passes it to this parameter.
  private func closing(ofArgumentFor parameter: FunctionParameterSyntax, in file: SourceFile) -> Diagnostic
    .Location?
  {
    if let known = byParameter[parameter.id] { return known }
    let found: Diagnostic.Location? = Invocations(evaluator).frames(around: Syntax(parameter), in: file) {
      _ in false
    }.compactMap { frame -> Diagnostic.Location? in
      guard let argument = frame.arguments[parameter.id], let (node, caller) = frame.caller,
        let call = node.as(FunctionCallExprSyntax.self),
        let closing = closing(of: argument, before: call, in: caller),
        !Surroundings(of: call, in: caller.file).isMeantToFail,
        !ErrorHandling(chains: chains).isHandledNearby((node, caller.file))
      else { return nil }
      return closing
    }.first
    byParameter[parameter.id] = .some(found)
    return found
  }

  private func closing(of used: Value, before call: FunctionCallExprSyntax, in frame: Frame) -> Diagnostic
    .Location?
  {
    guard let variable = used.variable else { return nil }
    let code: Syntax? = call.enclosingCode
    for item in call.ancestors.prefix(while: { $0.id != code?.id }) where item.kind == .codeBlockItem {
      for earlier in item.parent?.as(CodeBlockItemListSyntax.self).map({ mentions.before(item, in: $0) })
        ?? []
      {
        guard let closed = container(closedBy: earlier, in: frame) else { continue }
        if variable.isConstant
          ? isSame(closed, used) || isOpened(used, from: closed)
          : closed.key == used.key && keeps(variable, from: earlier, to: call)
        {
          return frame.file.place(of: earlier.awaitedCall.map(Syntax.init) ?? Syntax(earlier)).location
        }
      }
    }
    return variable.isLocal ? endedBody(lending: used, before: call, in: frame) : nil
  }

  /// The next `close` of the call's container, if it stands in the same block, has no `after:`, and throws its error on.
  func closeWithoutOutcome(after call: FunctionCallExprSyntax, in frame: Frame) -> Diagnostic.Location? {
    guard let used = call.receiver.map({ evaluator.value(of: $0, in: frame) }),
      used.variable?.isConstant == true,
      let item = call.ancestors.first(where: { $0.kind == .codeBlockItem }), !call.isInBranch(of: item),
      let next = item.parent?.as(CodeBlockItemListSyntax.self).map(mentions.all)?.first(where: {
        $0.position > item.position
      }),
      let close = next.awaitedCall, close.methodName == "close", close.hasOnlyLabels(["draining", "within"]),
      close.receiver.map({ isSame(evaluator.value(of: $0, in: frame), used) }) == true,
      !ErrorHandling(chains: chains).isHandledNearby((Syntax(close), frame.file))
    else { return nil }
    return frame.file.place(ofCall: close).location
  }

  /// The statement calls `close`, or a function whose last line does so and which has no branch.
  private func container(closedBy statement: CodeBlockItemSyntax, in frame: Frame) -> Value? {
    if let first = statement.item.as(DoStmtSyntax.self)?.body.statements.first {
      return container(closedBy: first, in: frame)
    }
    guard let call = statement.awaitedCall else { return nil }
    let calls: CallReader = CallReader(evaluator)
    let own: [Signature] = calls.candidates(of: call, in: frame)
    guard let function = own.first?.declaration else {
      let closed: Value? =
        call.methodName == "close" ? call.receiver.map { evaluator.value(of: $0, in: frame) } : nil
      return closed?.containerTypeName == nil ? nil : closed
    }
    guard own.count == 1, frame.caller == nil,
      let body = function.node.as(FunctionDeclSyntax.self)?.body?.statements,
      let last = body.last, body.allSatisfy(\.runsStraightThrough),
      evaluator.members.isFinal(function, on: own[0].frame.receiver)
    else { return nil }
    calls.bind(own[0], to: call, in: frame)
    return container(closedBy: last, in: own[0].frame)
  }

  /// The `withScope` before the call, if the container can only be the one that its body was given.
  private func endedBody(lending used: Value, before call: FunctionCallExprSyntax, in frame: Frame)
    -> Diagnostic.Location?
  {
    let code: Syntax? = call.enclosingCode
    guard used.origin != nil, let declared = used.variable?.node, declared.enclosingCode?.id == code?.id,
      used.variable?.initialValue.map({ $0.kind == .nilLiteralExpr || $0.hasToken(among: ["withScope"]) })
        ?? true
    else { return nil }
    let ended: [Syntax?] = evaluator.flow.sources(of: used).compactMap { source -> Syntax?? in
      guard case .value(let value) = source else { return .some(nil) }
      if value.constant == "nil" { return nil }
      guard case .closureParameter(let closure, _, _) = value.origin,
        let opening = ExprSyntax(closure).receivingCall,
        opening.methodName == "withScope", Syntax(opening).precedes(Syntax(call))
      else { return .some(nil) }
      return Syntax(opening)
    }
    return ended.contains(nil) ? nil : ended.first.flatMap { $0 }.map { frame.file.place(of: $0).location }
  }

  /// Whether a variable is sure to keep its value from one statement to a later call: nothing between them names it,
  /// waits, or calls a function of the source.
  private func keeps(
    _ variable: TenonSource.Declaration, from statement: CodeBlockItemSyntax, to call: FunctionCallExprSyntax
  ) -> Bool {
    guard variable.getter == nil, !variable.node.hasToken(among: ["didSet"]) else { return false }
    let between: [TokenSyntax] = Array(
      sequence(first: statement.lastToken(viewMode: .sourceAccurate)) {
        $0?.nextToken(viewMode: .sourceAccurate)
      }
      .dropFirst().lazy.compactMap { $0 }.prefix { $0.position < call.position })
    return between.allSatisfy { token in
      guard token.name != variable.name else { return false }
      if let wait = token.parent?.as(AwaitExprSyntax.self) { return call.ancestors.contains(Syntax(wait)) }
      return token.call == nil || token.text == "print"
    }
  }

  /// For constants. Two calls of one function have equal keys, though each may open a scope of its own.
  private func isSame(_ first: Value, _ second: Value) -> Bool {
    first.variable?.isLocal == true && first.variable === second.variable
      || first.key == second.key
        && (first.variable === second.variable
          || [first, second].contains { $0.variable?.initialValue?.kind == .declReferenceExpr })
  }

  /// Whether it is a scope or a `Provider` that came from the parent, and so closes with it.
  private func isOpened(_ scope: Value, from parent: Value) -> Bool {
    guard case .call(let call, let frame) = scope.origin,
      ["enter", "child"].contains(call.methodName)
        || (["resolve", "require"].contains(call.methodName) && scope.type?.externalName == "Provider"),
      let outer = call.receiver.map({ evaluator.value(of: $0, in: frame) }),
      outer.variable?.isConstant == true
    else { return false }
    return isSame(outer, parent) || isOpened(outer, from: parent)
  }
}

extension CodeBlockItemSyntax {
  /// The call, if the statement is `try await something(…)`.
  fileprivate var awaitedCall: FunctionCallExprSyntax? {
    (expression?.as(TryExprSyntax.self)?.expression ?? expression)?.as(AwaitExprSyntax.self)?.expression.as(
      FunctionCallExprSyntax.self)
  }
}
