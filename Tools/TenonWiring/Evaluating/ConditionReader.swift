import SwiftSyntax
import TenonSource

/// Reads the conditions of `if`, `guard`, `switch` and `#if`.
struct ConditionReader: EvaluatorPart {
  let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  static let orderings: [String?] = ["<", "<=", ">", ">="]

  private var tests: ValueTests { ValueTests(evaluator) }

  func condition(_ expression: BooleanExpression, in frame: Frame) -> Condition {
    switch expression {
    case .constant(let value): return .constant(value)
    case .not(let operand): return .not(condition(operand, in: frame))
    case .all(let parts): return .all(parts.map { condition($0, in: frame) })
    case .any(let parts): return .any(parts.map { condition($0, in: frame) })
    case .term(let elements):
      if elements.count == 3, let comparison = elements[1].binaryOperator,
        comparison == "==" || comparison == "!="
      {
        let isReversed: Bool = elements[0].as(MemberAccessExprSyntax.self).map { $0.base == nil } ?? false
        let equal: Condition = equality(elements[isReversed ? 2 : 0], elements[isReversed ? 0 : 2], in: frame)
        return comparison == "==" ? equal : .not(equal)
      }
      if elements.count == 3, let comparison = elements[1].binaryOperator, Self.orderings.contains(comparison)
      {
        let left: Value = evaluator.value(of: elements[0], in: frame)
        let sides: [(Value, String)] = [
          (left, elements[0].excerpt),
          (evaluator.value(of: elements[2], in: frame, expecting: left.type), elements[2].excerpt),
        ]
        let less: Condition =
          comparison == "<" || comparison == ">="
          ? tests.order(sides[0], sides[1]) : tests.order(sides[1], sides[0])
        return comparison.hasSuffix("=") ? .not(less) : less
      }

      let value: Value =
        elements.count == 1
        ? evaluator.value(of: elements[0], in: frame)
        : OperatorReader(evaluator).combined(elements, in: frame, expecting: nil)
      return tests.truth(of: value, text: elements.prefix(9).map(\.excerpt).joined(separator: " "))
    }
  }

  func condition(_ elements: some Sequence<ConditionElementSyntax>, in frame: Frame) -> Condition {
    .all(
      elements.map { element in
        switch element.condition {
        case .expression(let expression): return condition(BooleanExpression([expression]), in: frame)
        case .optionalBinding(let optional):
          let text: String = optional.initializer?.value.excerpt ?? optional.pattern.excerpt
          return .not(tests.test(value(testedBy: optional, in: frame), is: "nil", text: text))
        case .matchingPattern(let match):
          let subject: ExprSyntax = match.initializer.value
          return condition(
            evaluator.value(of: subject, in: frame), text: subject.excerpt, matches: match.pattern, in: frame)
        default:
          // The deployment target may rule out one side of `#available`.
          return doubtful(element.condition.excerpt)
        }
      })
  }

  /// A condition of which nothing is known but its text, not even that it can hold.
  func doubtful(_ text: String, is option: String = "true") -> Condition {
    .test(Subject(key: values.key(text), text: text, doubt: Deferred { true }), option)
  }

  /// The optional that `if let name = …` or `if let name` unwraps.
  func value(testedBy optional: OptionalBindingConditionSyntax, in frame: Frame) -> Value {
    if let written = optional.initializer?.value { return evaluator.value(of: written, in: frame) }
    let token: TokenSyntax? = optional.pattern.as(IdentifierPatternSyntax.self)?.identifier
    return token.flatMap { evaluator.names.lookUp(Reference(name: $0.name, node: Syntax($0)), in: frame) }
      ?? values.unknown(optional, in: frame)
  }

  /// When each case of a `switch` matches, leaving aside those before it.
  func conditions(of cases: [SwitchCaseSyntax], on written: ExprSyntax, in frame: Frame) -> [Condition] {
    let subject: Value = evaluator.value(of: written, in: frame)
    return cases.map { entry in
      guard let items = entry.label.as(SwitchCaseLabelSyntax.self)?.caseItems else { return .constant(true) }
      return .any(
        items.map { item in
          let match: Condition =
            tupleMatch(written, item.pattern, in: frame)
            ?? condition(subject, text: written.excerpt, matches: item.pattern, in: frame)
          guard let clause = item.whereClause else { return match }
          return .all([match, condition(BooleanExpression([clause.condition]), in: frame)])
        })
    }
  }

  /// `switch (a, b) { case (.x, true): … }`.
  private func tupleMatch(_ subject: ExprSyntax, _ pattern: PatternSyntax, in frame: Frame) -> Condition? {
    guard let subjects = subject.as(TupleExprSyntax.self)?.elements,
      let options = pattern.as(ExpressionPatternSyntax.self)?.expression.as(TupleExprSyntax.self)?.elements,
      subjects.count == options.count
    else { return nil }
    return .all(
      zip(subjects, options).map {
        $1.expression.matchesAnything ? .constant(true) : equality($0.expression, $1.expression, in: frame)
      })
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
      if let known = condition((subject, text), within: expression, in: frame) { return known }
      if subject.type?.isOptional == true {
        let isNil: Condition = tests.test(subject, is: "nil", text: text)
        if expression.compactText == ".none" { return isNil }
        if expression.wrappedPattern?.matchesAnything == true { return .not(isNil) }
        if let inner = expression.wrappedPattern, inner.compactText != ".none" { expression = inner }
      }
      if let call = expression.as(FunctionCallExprSyntax.self),
        call.arguments.allSatisfy(\.expression.matchesAnything)
      {
        expression = call.calledExpression
      }
      let option: Value = evaluator.value(of: expression, in: frame, expecting: subject.type)
      if let known = tests.equality(subject, option, text: text) { return known }
    }
    return tests.truth(
      of: values.derived("~= " + pattern.compactText, from: [subject]), text: "\(pattern.excerpt) ~= \(text)")
  }

  /// The condition under which code in these `#if` branches is compiled.
  func condition(of branches: [ConditionalBranch], in file: SourceFile, answers: [String: Bool] = [:])
    -> Condition
  {
    let truth: Truth = file.module.conditions.evaluate(branches, answers: answers)
    guard case .depends(let question) = truth else { return .constant(truth == .yes) }
    guard answers.count < CheckLimits.overloads else {
      return doubtful("#if " + branches.map(\.text).joined(separator: " && "))
    }
    let holds: Condition =
      question.hasPrefix("os(")
      ? doubtful("#if os", is: String(question.dropFirst(3).dropLast())) : doubtful("#if " + question)
    return .any(
      [true, false].map { answer in
        let rest: Condition = condition(
          of: branches, in: file, answers: answers.merging([question: answer]) { $1 })
        return .all([answer ? holds : .not(holds), rest])
      })
  }

  /// One value, or a choice between values whose declarations stand in the branches of an undecided `#if`.
  func alternatives(_ options: [(Declaration, Value)]) -> Value? {
    guard let last = options.last?.1, options.count <= CheckLimits.overloads,
      options.count == 1 || options.allSatisfy({ $0.0.isActive != .yes })
    else { return nil }
    return options.dropLast().reversed().reduce(last) { rest, next in
      values.choice(condition(of: next.0.branches, in: next.0.file), next.1, else: rest)
    }
  }

  private func equality(_ left: ExprSyntax, _ right: ExprSyntax, in frame: Frame) -> Condition {
    let first: Value = evaluator.value(of: left, in: frame)
    let second: Value = evaluator.value(of: right, in: frame, expecting: first.type)
    return tests.equality(first, second, text: left.excerpt) ?? tests.equality(
      second, first, text: right.excerpt)
      ?? tests.truth(of: comparison(first, second), text: "\(left.excerpt) == \(right.excerpt)")
  }

  private func comparison(_ first: Value, _ second: Value) -> Value {
    var result: Value = values.derived("==", from: [first, second].sorted { $0.key < $1.key })
    // Types are chosen by the source.
    result.isFixed = result.isFixed || first.namedType != nil || second.namedType != nil
    return result
  }

  /// `case 2...`, `case ..<8` or `case 2...8`.
  private func condition(_ subject: (value: Value, text: String), within range: ExprSyntax, in frame: Frame)
    -> Condition?
  {
    let parts: [ExprSyntax] = range.as(SequenceExprSyntax.self).map { Array($0.elements) } ?? []
    let (prefix, postfix) = (
      range.as(PrefixOperatorExprSyntax.self), range.as(PostfixOperatorExprSyntax.self)
    )
    let mark: String? =
      parts.count == 3 ? parts[1].binaryOperator : (prefix?.operator ?? postfix?.operator)?.text
    guard mark == "..." || mark == "..<" else { return nil }
    func side(_ bound: ExprSyntax) -> (Value, String) {
      (evaluator.value(of: bound, in: frame, expecting: subject.value.type), bound.excerpt)
    }
    let low: Condition? = (parts.first ?? postfix?.expression).map { .not(tests.order(subject, side($0))) }
    let high: Condition? = (parts.last ?? prefix?.expression).map {
      mark == "..." ? .not(tests.order(side($0), subject)) : tests.order(subject, side($0))
    }
    return .all([low, high].compactMap { $0 })
  }
}

extension ExprSyntax {
  fileprivate var matchesAnything: Bool { kind == .patternExpr || kind == .discardAssignmentExpr }
}
