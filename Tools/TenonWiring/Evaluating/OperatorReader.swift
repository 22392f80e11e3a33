import SwiftSyntax
import TenonSource

/// Reads operators, casts, subscripts, `try` and `await`.
struct OperatorReader: EvaluatorPart {
  let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  /// Nil if the expression is none of those.
  func value(of expression: ExprSyntax, in frame: Frame, expecting expected: CanonicalType?) -> Value? {
    switch expression.as(ExprSyntaxEnum.self) {
    case .tryExpr(let wrapper):
      let inner: Value = evaluator.value(of: wrapper.expression, in: frame, expecting: expected)
      return Syntax(wrapper).isOptionalTry ? values.optional(inner) : inner
    case .awaitExpr(let wrapper):
      return evaluator.value(of: wrapper.expression, in: frame, expecting: expected)
    case .forceUnwrapExpr(let wrapper):
      var inner: Value = evaluator.value(of: wrapper.expression, in: frame, expecting: expected)
      inner.type = inner.type?.unwrapped
      return inner
    case .optionalChainingExpr(let chain):
      var inner: Value = evaluator.value(of: chain.expression, in: frame)
      inner.type = inner.type?.unwrapped
      return inner.namedType.map { values.typeName(.optional($0)) } ?? inner
    case .subscriptCallExpr(let call): return value(of: call, in: frame)
    case .sequenceExpr(let sequence):
      return value(of: Array(sequence.elements), in: frame, expecting: expected)
    case .prefixOperatorExpr(let prefix) where prefix.operator.text == "!":
      return values.value(
        of: ConditionReader(evaluator).condition(BooleanExpression([expression]), in: frame))
    case .prefixOperatorExpr(let prefix)
    where prefix.operator.text == "-"
      && [.integerLiteralExpr, .floatLiteralExpr].contains(prefix.expression.kind):
      return values.unfollowed(
        expression, in: frame, type: evaluator.value(of: prefix.expression, in: frame).type)
    default: return nil
    }
  }

  /// The value of operands with operators between them.
  func value(of elements: [ExprSyntax], in frame: Frame, expecting expected: CanonicalType?) -> Value {
    guard let first = elements.first else { return values.derived("", from: []) }
    if elements.count == 1 { return evaluator.value(of: first, in: frame, expecting: expected) }
    guard elements.count < CheckLimits.expressionDepth else { return values.unfollowed(first, in: frame) }
    let conditions: ConditionReader = ConditionReader(evaluator)
    if let position = elements.firstIndex(where: { $0.is(UnresolvedTernaryExprSyntax.self) }),
      let ternary = elements[position].as(UnresolvedTernaryExprSyntax.self)
    {
      return values.choice(
        conditions.condition(BooleanExpression(Array(elements[..<position])), in: frame),
        evaluator.value(of: ternary.thenExpression, in: frame, expecting: expected),
        else: value(of: Array(elements[(position + 1)...]), in: frame, expecting: expected))
    }
    if elements.contains(where: {
      (["&&", "||", "==", "!="] + ConditionReader.orderings).contains($0.binaryOperator)
    }) {
      return values.value(of: conditions.condition(BooleanExpression(elements), in: frame))
    }
    if elements.count == 3, let cast = elements[1].as(UnresolvedAsExprSyntax.self),
      let written = elements[2].as(TypeExprSyntax.self)
    {
      let target: CanonicalType? = frame.type(of: written.type, index)
      var result: Value = evaluator.value(of: first, in: frame, expecting: target)
      // A cast of a function chooses among its overloads.
      if case .functions = result.form { result.form = .unknown }
      (result.type, result.provenance) = (target, .own)
      return cast.questionOrExclamationMark?.text == "?" ? values.optional(result) : result
    }
    return combined(elements, in: frame, expecting: expected)
  }

  /// The value of a sequence whose operators are not those of a condition.
  func combined(_ elements: [ExprSyntax], in frame: Frame, expecting expected: CanonicalType?) -> Value {
    let operators: [String] = stride(from: 1, to: elements.count, by: 2).map { elements[$0].compactText }
    let operands: [Value] = stride(from: 0, to: elements.count, by: 2).map {
      evaluator.value(of: elements[$0], in: frame, expecting: expected)
    }
    var result: Value = values.derived(operators.joined(separator: " "), from: operands)
    // These leave out some results, or test what the source has chosen.
    if operators.contains(where: ["&", "|", "is"].contains)
      || (operators == ["+"] && operands.contains(where: \.isArray))
    {
      result.isFixed = true
    }
    if operators == ["is"], let known = isInstance(operands[0], of: operands[1].namedType) {
      return values.value(of: .constant(known))
    }
    if operators.allSatisfy({ $0 == "??" }), let last = operands.last {
      return coalesced(operands, as: result, lastIsLiteral: last.constant != nil)
    }
    if operators.allSatisfy({ $0 == "+" }) {
      if let joined = joined(operands) { return joined }
      let texts: [String] = operands.compactMap(\.string)
      if texts.count == operands.count, case let text = texts.joined(),
        text.utf8.count <= CheckLimits.valueSize
      {
        return values.constant("\"\(text)\"", type: .external("String"))
      }
    }
    if operators.count == 1, let first = operands[0].integer, let second = operands[1].integer,
      let number = [
        "+": first + second, "-": first - second, "*": first * second, "|": first | second,
        "<<": first << min(second, 31),
      ][operators[0]]
    {
      return values.constant(String(number), type: operands[0].type)
    }
    if operators == ["..<"] || operators == ["..."],
      let range = range(operands, isClosed: operators[0] == "...")
    {
      return range
    }
    // Only a literal can be a whole number beside a `Double`.
    let types: Set<String?> = Set(operands.map { $0.type?.externalName })
    let type: String? =
      types == ["Int", "Double"] ? "Double" : types.count == 1 ? operands[0].type?.externalName : nil
    if operators.allSatisfy(["+", "-", "*", "/", "%"].contains), let type,
      ["Int", "Double", "String"].contains(type)
    {
      result.type = .external(type)
    }
    return result
  }

  private func isInstance(_ value: Value, of type: CanonicalType?) -> Bool? {
    guard case .object(let actual, _) = value.form, let type, index.declaration(of: type) != nil,
      type.parts.isEmpty, actual.parts.isEmpty
    else { return nil }
    return actual == type || index.supertypes(of: actual).contains(type)
  }

  private func coalesced(_ operands: [Value], as opaque: Value, lastIsLiteral: Bool) -> Value {
    let rest: [Value] = operands.filter { $0.constant != "nil" }
    let wrapped: CanonicalType? = operands[0].type?.unwrapped
    let last: CanonicalType? = operands[operands.count - 1].type
    let isSettled: Bool =
      switch rest.first?.form {
      case .constant, .condition, .object, .list: true
      default: rest.count == 1 || rest.first?.isPresent == true
      }
    var result: Value = isSettled ? rest[0] : opaque
    if result.key == opaque.key { result.origin = .anyOf(rest) }
    result.isPresent = last?.isOptional == false || (lastIsLiteral && operands.last?.constant != "nil")
    if last?.isOptional == true {
      result.type = last == operands[0].type ? last : nil
    } else if let wrapped {
      result.type = last != nil || lastIsLiteral ? wrapped : nil
    } else {
      // A literal takes the type of what it stands in for, which for a string is nearly always `String`.
      result.type = last.flatMap { !lastIsLiteral && index.declaration(of: $0) == nil ? $0 : nil }
    }
    return result
  }

  private func joined(_ operands: [Value]) -> Value? {
    var elements: [(condition: Condition, element: Value)] = []
    for operand in operands {
      guard let own = ListReader(evaluator).elements(of: operand) else { return nil }
      elements += own
    }
    return values.list(elements, type: Set(operands.map(\.type)).count == 1 ? operands[0].type : nil)
  }

  private func range(_ bounds: [Value], isClosed: Bool) -> Value? {
    guard let low = bounds[0].constant.flatMap({ Int32($0) }),
      let high = bounds[1].constant.flatMap({ Int32($0) }),
      case let numbers = Int(low)..<max(Int(low), Int(high) + (isClosed ? 1 : 0)),
      numbers.count <= CheckLimits.numbers
    else { return nil }
    return values.list(
      numbers.map { (.constant(true), values.constant(String($0), type: .external("Int"))) },
      type: .external(isClosed ? "ClosedRange" : "Range", [.external("Int")]))
  }

  private func value(of call: SubscriptCallExprSyntax, in frame: Frame) -> Value {
    let base: Value = evaluator.value(of: call.calledExpression, in: frame)
    let parts: [CanonicalType] = base.type?.arguments(ofExternal: "Dictionary") ?? []
    let inputs: [Value] =
      [base]
      + call.arguments.enumerated().map {
        evaluator.value(of: $1.expression, in: frame, expecting: parts.dropFirst($0).first)
      }
    var result: Value = values.derived("subscript", from: inputs)
    if case .list(let elements) = inputs[0].form {
      result.isFixed = true
      if inputs[0].type?.externalName == "Array", inputs.last?.isFixed == false,
        inputs.last?.type?.parts.isEmpty != false
      {
        result.origin = .each(elements.map(\.element))
      }
    }
    if inputs.count == 2 || call.arguments.last?.label?.name == "default",
      let found = ListReader(evaluator).element(of: inputs[0], at: inputs[1])
    {
      result = found.constant == "nil" && inputs.count == 3 ? inputs[2] : found
    }
    let stored: CanonicalType? = inputs[0].type?.parts.last
    switch inputs[0].type?.externalName {
    case "Dictionary": result.type = call.arguments.count == 1 ? stored.map(CanonicalType.optional) : stored
    case "Array" where inputs.last?.type == .external("Int"): result.type = stored
    default: break
    }
    return result
  }
}
