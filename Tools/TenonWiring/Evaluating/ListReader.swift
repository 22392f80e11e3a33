import SwiftSyntax
import TenonSource

/// Finds the elements of an array, so that a loop over it can be read pass by pass.
struct ListReader: EvaluatorPart {
  typealias Element = (condition: Condition, element: Value)

  let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  /// Nil if the source does not show them all.
  func elements(of written: Value) -> [Element]? {
    let value: Value = evaluator.flow.settled(BodyReader(evaluator).opened(written))
    switch value.form {
    case .list(let elements): return elements.count <= CheckLimits.passes ? elements : nil
    case .choice(let condition, let first, let second):
      guard let some = elements(of: first), let others = elements(of: second) else { return nil }
      return some.map { (.all([condition, $0.condition]), $0.element) }
        + others.map { (.all([.not(condition), $0.condition]), $0.element) }
    default: return nil
    }
  }

  /// `Enum.allCases`, as the compiler writes it.
  func allCases(of type: CanonicalType) -> Value? {
    guard let declaration = index.declaration(of: type), declaration.kind == .enum else { return nil }
    let cases: [Element] = declaration.members.filter { $0.kind == .enumCase && $0.isActive != .no }.map {
      (.constant(true), values.constant("." + $0.name, type: type))
    }
    return values.list(cases, type: .external("Array", [type]))
  }

  /// A local array that starts as `initial` and is only ever added to; nil if anything else may change it.
  func grown(_ variable: Declaration, from initial: Value, in frame: Frame, type: CanonicalType?) -> Value? {
    guard case .list(var elements) = initial.form, let block = variable.node.parent?.parent else {
      return nil
    }
    let reachability: Reachability = Reachability(evaluator)
    let shared: Int = reachability.requirements(before: variable.node, in: frame).count
    var isRead: Bool = false
    for token in block.tokens(viewMode: .sourceAccurate) where token.name == variable.name {
      guard let name = token.parent?.as(DeclReferenceExprSyntax.self).map(ExprSyntax.init),
        token.reference == name
      else { continue }
      guard let added = addition(to: name, in: frame, type: type) else {
        guard name.continuation == nil, name.assignedElements == nil, name.parent?.kind != .inOutExpr,
          name.nextToken(viewMode: .sourceAccurate)?.text != "+="
        else { return nil }
        isRead = true
        continue
      }
      let conditions: [Condition?] = reachability.requirements(before: name, in: frame).dropLast(shared).map(
        \.condition)
      let isRepeated: Bool = name.ancestors.prefix { $0.id != block.id }.contains {
        [.forStmt, .whileStmt, .repeatStmt, .closureExpr, .functionDecl, .doStmt].contains($0.kind)
      }
      guard !isRead, !isRepeated, !conditions.contains(where: { $0 == nil }) else { return nil }
      let compiled: Condition = ConditionReader(evaluator).condition(
        of: ConditionalBranch.enclosing(name), in: frame.file)
      elements += added.map { (.all(conditions.compactMap { $0 } + [compiled, $0.condition]), $0.element) }
    }
    return values.list(elements, type: type)
  }

  /// What `name.append(…)` or `name += …` adds.
  private func addition(to name: ExprSyntax, in frame: Frame, type: CanonicalType?) -> [Element]? {
    if let parts = name.parent?.as(ExprListSyntax.self).map(Array.init), parts.count > 2, parts[0] == name,
      parts[1].binaryOperator == "+="
    {
      return elements(of: OperatorReader(evaluator).value(of: Array(parts[2...]), in: frame, expecting: type))
    }
    guard let call = name.continuation?.continuation?.as(FunctionCallExprSyntax.self),
      call.methodName == "append",
      let argument = call.arguments.first
    else { return nil }
    return argument.label == nil
      ? [(.constant(true), evaluator.value(of: argument.expression, in: frame, expecting: type?.parts.first))]
      : elements(of: evaluator.value(of: argument.expression, in: frame, expecting: type))
  }
}
