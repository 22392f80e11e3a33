import SwiftSyntax
import TenonSource

/// Finds the type that the code around an expression gives it, as in `return try container.resolve()`.
struct ExpectedType: EvaluatorPart {
  let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  func type(of expression: ExprSyntax, in frame: Frame) -> CanonicalType? {
    evaluator.step { find(for: expression, in: frame) }
  }

  /// The type of a closure's parameter that has none written.
  func parameter(_ position: Int, of closure: ClosureExprSyntax, in frame: Frame) -> CanonicalType? {
    if let call = ExprSyntax(closure).receivingCall,
      let known = UnreadAPI(evaluator).parameter(position, ofClosureIn: call, in: frame)
    {
      return known
    }
    guard case .function(let parameters, _, _) = declaredType(of: ExprSyntax(closure), in: frame)?.unwrapped,
      position < parameters.count, parameters[position].isConcrete
    else { return nil }
    return parameters[position]
  }

  /// As `type(of:in:)`, but a parameter's type may still have generic parameters.
  func declaredType(of expression: ExprSyntax, in frame: Frame) -> CanonicalType? {
    guard let call = expression.receivingCall else { return type(of: expression, in: frame) }
    if call.methodName == "append", call.arguments.first?.label == nil,
      let list = call.receiver.flatMap({
        evaluator.value(of: $0, in: frame).type?.arguments(ofExternal: "Array")
      })
    {
      return list.first
    }
    let types: [CanonicalType?] = CallReader(evaluator).candidates(of: call, in: frame).map { signature in
      signature.parameter(taking: expression, in: call).flatMap {
        $0.declared?.ofArgument(writtenAs: $0.syntax?.type)
      }
    }
    return Set(types).count == 1 ? types[0] : nil
  }

  private func find(for expression: ExprSyntax, in frame: Frame) -> CanonicalType? {
    guard let parent = expression.parent else { return nil }
    func outer(_ node: Syntax?) -> CanonicalType? {
      node?.as(ExprSyntax.self).flatMap { type(of: $0, in: frame) }
    }
    if expression.receivingCall != nil {
      return declaredType(of: expression, in: frame).flatMap { $0.isConcrete ? $0 : nil }
    }
    switch parent.kind {
    case .tryExpr: return parent.isOptionalTry ? outer(parent)?.unwrapped : outer(parent)
    case .awaitExpr, .unresolvedTernaryExpr: return outer(parent)
    case .labeledExpr:
      guard let list = parent.parent?.as(LabeledExprListSyntax.self), list.parent?.kind == .tupleExpr else {
        return nil
      }
      guard list.count > 1 else { return outer(list.parent) }
      guard case .tuple(let types, _) = outer(list.parent), types.count == list.count else { return nil }
      return zip(list, types).first { $0.0.id == parent.id }?.1
    case .dictionaryElement:
      let parts: [CanonicalType]? = outer(parent.parent?.parent)?.arguments(ofExternal: "Dictionary")
      return parent.as(DictionaryElementSyntax.self)?.key == expression ? parts?.first : parts?.last
    case .arrayElement: return outer(parent.parent?.parent)?.arguments(ofExternal: "Array")?.first
    case .returnStmt: return parent.enclosingCode.flatMap { result(of: $0, in: frame) }
    case .codeBlockItem: return result(ofOnly: parent, in: frame)
    case .expressionStmt: return parent.parent.flatMap { result(ofOnly: $0, in: frame) }
    case .exprList: return type(ofOperand: expression, in: frame)
    case .initializerClause:
      let written: TypeSyntax? =
        parent.parent?.as(PatternBindingSyntax.self)?.typeAnnotation?.type
        ?? parent.parent?.as(FunctionParameterSyntax.self)?.type
        ?? parent.parent?.as(OptionalBindingConditionSyntax.self)?.typeAnnotation?.type
      let type: CanonicalType? = written.flatMap { frame.type(of: $0, index) }?.ofArgument(writtenAs: written)
      return parent.parent?.kind == .optionalBindingCondition ? type.map(CanonicalType.optional) : type
    default: return nil
    }
  }

  private func type(ofOperand operand: ExprSyntax, in frame: Frame) -> CanonicalType? {
    guard let list = operand.parent?.as(ExprListSyntax.self), case let parts = Array(list),
      let position = parts.firstIndex(of: operand)
    else { return nil }
    if position + 2 < parts.count, let cast = parts[position + 1].as(UnresolvedAsExprSyntax.self) {
      guard cast.questionOrExclamationMark == nil else { return nil }
      return parts[position + 2].as(TypeExprSyntax.self).flatMap { frame.type(of: $0.type, index) }
    }
    let isTernary: Bool = operand.is(UnresolvedTernaryExprSyntax.self)
    guard position > 0, isTernary || position == parts.count - 1 else { return nil }
    let whole: CanonicalType? =
      parts[1].is(AssignmentExprSyntax.self)
      ? evaluator.value(of: parts[0], in: frame).type
      : list.parent?.as(ExprSyntax.self).flatMap { type(of: $0, in: frame) }
    let before: ExprSyntax = parts[position - 1]
    if before.binaryOperator == "??" {
      return whole?.isOptional == true
        ? nil : evaluator.value(of: parts[position - 2], in: frame).type?.unwrapped
    }
    return isTernary || before.is(AssignmentExprSyntax.self) || before.is(UnresolvedTernaryExprSyntax.self)
      ? whole : nil
  }

  /// The type of a statement that is all of a body or of a branch, and so is its result.
  private func result(ofOnly item: Syntax, in frame: Frame) -> CanonicalType? {
    guard let list = item.parent?.as(CodeBlockItemListSyntax.self), list.count == 1, var holder = list.parent
    else {
      return nil
    }
    while [.codeBlock, .accessorDecl, .accessorDeclList, .accessorBlock, .switchCase, .switchCaseList]
      .contains(holder.kind)
      || (holder.kind == .ifExpr && holder.parent?.kind == .ifExpr), let next = holder.parent
    {
      holder = next
    }
    if let branching = holder.as(ExprSyntax.self), branching.isBranching {
      return type(of: branching, in: frame)
    }
    return result(of: holder, in: frame).flatMap { $0 == .void ? nil : $0 }
  }

  /// What a function, getter or closure returns.
  private func result(of code: Syntax, in frame: Frame) -> CanonicalType? {
    let closure: ClosureExprSyntax? = code.as(ClosureExprSyntax.self)
    if let written = code.as(FunctionDeclSyntax.self)?.signature.returnClause?.type
      ?? code.as(PatternBindingSyntax.self)?.typeAnnotation?.type ?? code.as(SubscriptDeclSyntax.self)?
      .returnClause.type
      ?? closure?.signature?.returnClause?.type
    {
      return frame.type(of: written, index)
    }
    guard let expression = closure.map(ExprSyntax.init) else { return nil }
    if let call = expression.continuation { return type(of: call, in: frame) }
    if let call = expression.receivingCall {
      // These return what their closure does.
      if ["withScope", "withCurrent", "assumeIsolated"].contains(call.methodName) {
        return type(of: ExprSyntax(call), in: frame)
      }
      if call.functionName.map(KnownNames.registrations.contains) == true, call.allArguments.count == 2 {
        return evaluator.value(of: call.allArguments[0].expression, in: frame).namedType
      }
    }
    guard case .function(_, _, let result) = declaredType(of: expression, in: frame)?.unwrapped else {
      return nil
    }
    return result.isConcrete ? result : nil
  }
}

extension CanonicalType {
  /// The type of what is passed to a parameter of this type: for an `@autoclosure`, its result.
  fileprivate func ofArgument(writtenAs syntax: TypeSyntax?) -> CanonicalType {
    guard case .function(_, _, let result) = self, syntax?.hasToken(among: ["autoclosure"]) == true else {
      return self
    }
    return result
  }
}
