import SwiftSyntax
import TenonSource

/// Operators, and the conditions of `if`, `switch` and `#if`.
extension Evaluator {
  /// The value of operands with operators between them.
  func value(of elements: [ExprSyntax], in frame: Frame, expecting expected: CanonicalType?) -> Value {
    guard let first = elements.first else { return derived("", from: []) }
    if elements.count == 1 { return value(of: first, in: frame, expecting: expected) }
    guard elements.count < CheckLimits.expressionDepth else { return unfollowed(first, in: frame) }
    if let position = elements.firstIndex(where: { $0.is(UnresolvedTernaryExprSyntax.self) }),
      let ternary = elements[position].as(UnresolvedTernaryExprSyntax.self)
    {
      return choice(
        condition(BooleanExpression(Array(elements[..<position])), in: frame),
        value(of: ternary.thenExpression, in: frame, expecting: expected),
        else: value(of: Array(elements[(position + 1)...]), in: frame, expecting: expected))
    }
    if elements.contains(where: { ["&&", "||", "==", "!="].contains($0.binaryOperator) }) {
      return value(of: condition(BooleanExpression(elements), in: frame))
    }
    if elements.count == 3, let cast = elements[1].as(UnresolvedAsExprSyntax.self),
      cast.questionOrExclamationMark?.text != "?", let written = elements[2].as(TypeExprSyntax.self)
    {
      let target: CanonicalType? = type(of: written.type, in: frame)
      var result: Value = value(of: first, in: frame, expecting: target)
      // A cast of a function chooses among its overloads.
      if case .functions = result.form { result.form = .unknown }
      result.type = target
      return result
    }
    return opaqueValue(of: elements, in: frame)
  }

  private func opaqueValue(of elements: [ExprSyntax], in frame: Frame) -> Value {
    let operators: [String] = stride(from: 1, to: elements.count, by: 2).map { elements[$0].compactText }
    let operands: [Value] = stride(from: 0, to: elements.count, by: 2).map {
      value(of: elements[$0], in: frame)
    }
    return derived(operators.joined(separator: " "), from: operands)
  }

  func value(of condition: Condition) -> Value {
    Value(
      form: .condition(condition), type: .external("Bool"), key: key("if " + condition.key),
      isFixed: condition.constantValue != nil)
  }

  func choice(_ condition: Condition, _ first: Value, else second: Value) -> Value {
    var result: Value = derived("? " + condition.key, from: [first, second])
    result.form = .choice(condition, first, else: second)
    result.isFixed = true
    if let known = condition.constantValue { result = known ? first : second }
    result.type = first.type == second.type ? first.type : nil
    return result
  }

  func condition(_ expression: BooleanExpression, in frame: Frame) -> Condition {
    switch expression {
    case .constant(let value): return .constant(value)
    case .not(let operand): return .not(condition(operand, in: frame))
    case .all(let parts): return .all(parts.map { condition($0, in: frame) })
    case .any(let parts): return .any(parts.map { condition($0, in: frame) })
    case .term(let elements):
      let text: String = elements.prefix(9).map(\.excerpt).joined(separator: " ")
      if elements.count == 3, let comparison = elements[1].binaryOperator,
        comparison == "==" || comparison == "!="
      {
        let isReversed: Bool = elements[0].as(MemberAccessExprSyntax.self).map { $0.base == nil } ?? false
        let equal: Condition = equality(elements[isReversed ? 2 : 0], elements[isReversed ? 0 : 2], in: frame)
        return comparison == "==" ? equal : .not(equal)
      }
      return truth(
        of: elements.count == 1 ? value(of: elements[0], in: frame) : opaqueValue(of: elements, in: frame),
        text: text)
    }
  }

  func condition(_ elements: ConditionElementListSyntax, in frame: Frame) -> Condition {
    .all(
      elements.map { element in
        switch element.condition {
        case .expression(let expression): return condition(BooleanExpression([expression]), in: frame)
        case .optionalBinding(let optional):
          let text: String = optional.initializer?.value.excerpt ?? optional.pattern.excerpt
          return .not(test(value(testedBy: optional, in: frame), is: "nil", text: text))
        case .matchingPattern(let match):
          let subject: ExprSyntax = match.initializer.value
          return condition(
            value(of: subject, in: frame), text: subject.excerpt, matches: match.pattern, in: frame)
        default:
          // The deployment target may rule out one side of `#available`.
          let text: String = element.condition.excerpt
          return .test(Subject(key: key(text), text: text, isDoubtful: true), "true")
        }
      })
  }

  /// When each case of a `switch` matches, leaving aside those before it.
  func conditions(of cases: [SwitchCaseSyntax], on written: ExprSyntax, in frame: Frame) -> [Condition] {
    let subject: Value = value(of: written, in: frame)
    return cases.map { entry in
      guard let items = entry.label.as(SwitchCaseLabelSyntax.self)?.caseItems else { return .constant(true) }
      return .any(
        items.map { item in
          let match: Condition = condition(subject, text: written.excerpt, matches: item.pattern, in: frame)
          guard let clause = item.whereClause else { return match }
          return .all([match, condition(BooleanExpression([clause.condition]), in: frame)])
        })
    }
  }

  private func condition(_ subject: Value, text: String, matches pattern: PatternSyntax, in frame: Frame)
    -> Condition
  {
    if pattern.is(WildcardPatternSyntax.self) || pattern.is(IdentifierPatternSyntax.self) {
      return .constant(true)
    }
    if let binding = pattern.as(ValueBindingPatternSyntax.self) {
      return condition(subject, text: text, matches: binding.pattern, in: frame)
    }
    if var expression = pattern.as(ExpressionPatternSyntax.self)?.expression {
      if let call = expression.as(FunctionCallExprSyntax.self),
        call.arguments.allSatisfy({
          $0.expression.is(PatternExprSyntax.self) || $0.expression.is(DiscardAssignmentExprSyntax.self)
        })
      {
        expression = call.calledExpression
      }
      if let known = equality(subject, value(of: expression, in: frame, expecting: subject.type), text: text)
      {
        return known
      }
    }
    return truth(
      of: derived("~= " + pattern.compactText, from: [subject]), text: "\(pattern.excerpt) ~= \(text)")
  }

  /// The condition under which code in these `#if` branches is compiled.
  func condition(of branches: [ConditionalBranch], in file: SourceFile, answers: [String: Bool] = [:])
    -> Condition
  {
    let truth: Truth = file.module.conditions.evaluate(branches, answers: answers)
    guard case .depends(let question) = truth else { return .constant(truth == .yes) }
    guard answers.count < CheckLimits.overloads else {
      let text: String = branches.map(\.text).joined(separator: " && ")
      return .test(Subject(key: key("#if " + text), text: "#if " + text, isDoubtful: true), "true")
    }
    let isSystem: Bool = question.hasPrefix("os(")
    let name: String = isSystem ? "#if os" : "#if " + question
    let holds: Condition = .test(
      Subject(key: key(name), text: name, isDoubtful: true),
      isSystem ? String(question.dropFirst(3).dropLast()) : "true")
    return .any(
      [true, false].map { answer in
        let rest: Condition = condition(
          of: branches, in: file, answers: answers.merging([question: answer]) { $1 })
        return .all([answer ? holds : .not(holds), rest])
      })
  }

  private func equality(_ left: ExprSyntax, _ right: ExprSyntax, in frame: Frame) -> Condition {
    let first: Value = value(of: left, in: frame)
    let second: Value = value(of: right, in: frame, expecting: first.type)
    return equality(first, second, text: left.excerpt) ?? equality(second, first, text: right.excerpt)
      ?? truth(
        of: derived("==", from: [first, second].sorted { $0.key < $1.key }),
        text: "\(left.excerpt) == \(right.excerpt)")
  }

  private func equality(_ subject: Value, _ other: Value, text: String) -> Condition? {
    if case .condition(let known) = other.form, let wanted = known.constantValue {
      // An optional that is not `true` need not be `false`.
      guard subject.type == .external("Bool") else { return nil }
      return wanted ? truth(of: subject, text: text) : .not(truth(of: subject, text: text))
    }
    return other.constant.map { test(subject, is: $0, text: text) }
  }

  private func truth(of value: Value, text: String) -> Condition {
    var isDoubtful: Bool = value.isFixed
    if case .condition(let known) = value.form {
      guard known.size >= CheckLimits.expressionDepth else { return known }
      isDoubtful = true
    }
    return .test(Subject(key: value.key, text: text, isDoubtful: isDoubtful), "true")
  }

  private func test(_ value: Value, is option: String, text: String) -> Condition {
    if let known = value.constant {
      // `1` and `1.0`, or `0` and `.zero`, differ only as text.
      let isSameKind: Bool =
        Int(known) == nil ? known.first == option.first && known.first?.isNumber == false : Int(option) != nil
      if known == option || isSameKind || known == "nil" || option == "nil" {
        return .constant(known == option)
      }
    }
    if option == "nil", case .object = value.form { return .constant(false) }
    if case .choice(let condition, let first, let second) = value.form, first.constant != nil,
      !second.isChoice
    {
      return .any([
        .all([condition, test(first, is: option, text: text)]),
        .all([.not(condition), test(second, is: option, text: text)]),
      ])
    }
    let cases: [String]? = value.type.flatMap(declaration(of:)).flatMap { type in
      type.kind == .enum
        ? type.members.filter { $0.kind == .enumCase && $0.isActive != .no }.map { "." + $0.name } : nil
    }
    return .test(
      Subject(key: value.key, text: text, cases: cases, isDoubtful: value.isFixed), option)
  }
}

extension Value {
  fileprivate var isChoice: Bool {
    if case .choice = form { true } else { false }
  }
}
