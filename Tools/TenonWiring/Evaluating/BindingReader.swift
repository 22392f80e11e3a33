import SwiftSyntax
import TenonSource

/// Reads what a parameter list, a capture list, a condition or a pattern binds one name to.
struct BindingReader: EvaluatorPart {
  let evaluator: Evaluator
  private let name: String
  private let frame: Frame

  init(_ evaluator: Evaluator, name: String, in frame: Frame) {
    (self.evaluator, self.name, self.frame) = (evaluator, name, frame)
  }

  /// Nil if `scope` does not bind the name for the code in `child`.
  func value(boundBy scope: Syntax, reachedFrom child: Syntax) -> Value? {
    switch scope.kind {
    case .functionDecl: return parameter(scope.as(FunctionDeclSyntax.self)?.signature.parameterClause)
    case .initializerDecl: return parameter(scope.as(InitializerDeclSyntax.self)?.signature.parameterClause)
    case .subscriptDecl: return parameter(scope.as(SubscriptDeclSyntax.self)?.parameterClause)
    case .closureExpr where !child.is(ClosureSignatureSyntax.self):
      return scope.as(ClosureExprSyntax.self).flatMap { parameter(of: $0) ?? capture(of: $0) }
    case .conditionElementList:
      return value(
        among: Array(scope.as(ConditionElementListSyntax.self)?.prefix { $0.id != child.id } ?? []))
    case .ifExpr:
      guard let statement = scope.as(IfExprSyntax.self), child.id == statement.body.id else { return nil }
      return value(among: Array(statement.conditions))
    case .whileStmt where child.is(CodeBlockSyntax.self):
      return bound(in: scope.as(WhileStmtSyntax.self)?.conditions)
    case .forStmt where !child.is(ExprSyntax.self): return scope.as(ForStmtSyntax.self).flatMap(element(of:))
    case .switchCase:
      return bound(
        in: scope.as(SwitchCaseSyntax.self)?.label,
        matching: scope.parent?.parent?.as(SwitchExprSyntax.self)?.subject)
    case .catchClause:
      return name == "error"
        ? values.unknown(scope, in: frame) : bound(in: scope.as(CatchClauseSyntax.self)?.catchItems)
    default: return nil
    }
  }

  func value(among conditions: [ConditionElementSyntax]) -> Value? {
    for element in conditions.reversed() {
      if let optional = element.condition.as(OptionalBindingConditionSyntax.self) {
        guard optional.pattern.boundNames.contains(name) else { continue }
        guard optional.pattern.is(IdentifierPatternSyntax.self), optional.bindingSpecifier.text == "let"
        else {
          return values.unknown(optional, in: frame)
        }
        var bound: Value = ConditionReader(evaluator).value(testedBy: optional, in: frame)
        // What `try?` gave is the object itself, once it has been unwrapped.
        if case .unknown = bound.form, case .anyOf(let options) = bound.origin, options.count == 1,
          case .object = options[0].form
        {
          bound = options[0]
        }
        bound.type = optional.typeAnnotation.map { frame.type(of: $0.type, index) } ?? bound.type?.unwrapped
        return bound
      }
      let match: MatchingPatternConditionSyntax? = element.condition.as(MatchingPatternConditionSyntax.self)
      if let bound = bound(in: match?.pattern, matching: match?.initializer.value) { return bound }
    }
    return nil
  }

  private func parameter(_ clause: FunctionParameterClauseSyntax?) -> Value? {
    guard let match = clause?.parameters.first(where: { ($0.secondName ?? $0.firstName).name == name }) else {
      return nil
    }
    if let argument = frame.arguments[match.id] { return argument }
    var value: Value = values.unknown(
      match, in: frame, type: match.ellipsis == nil ? frame.type(of: match.type, index) : nil)
    value.origin = .parameter(match, frame.file)
    return value
  }

  private func parameter(of closure: ClosureExprSyntax) -> Value? {
    var position: Int?
    var written: TypeSyntax?
    switch closure.signature?.parameterClause {
    case .simpleInput(let list): position = Array(list).firstIndex { $0.name.name == name }
    case .parameterClause(let clause):
      let parameters: [ClosureParameterSyntax] = Array(clause.parameters)
      position = parameters.firstIndex { ($0.secondName ?? $0.firstName).name == name }
      written = position.flatMap { parameters[$0].type }
    default: position = name.utf8.first == UInt8(ascii: "$") ? Int(name.dropFirst()) : nil
    }
    guard let position else { return nil }
    // A closure of several parameters that is given one value takes a tuple apart.
    if let whole = frame.arguments[closure.id],
      var passed = closure.takesSeveral ? whole.element(named: String(position)) : whole
    {
      passed.type = written.map { frame.type(of: $0, index) } ?? passed.type
      return passed
    }
    let type: CanonicalType? =
      written.map { frame.type(of: $0, index) }
      ?? ExpectedType(evaluator).parameter(position, of: closure, in: frame)
    return Value(
      type: type, key: values.key("$\(position) \(values.key(of: closure, in: frame))"), isFixed: true,
      origin: .closureParameter(closure, position: position, frame))
  }

  /// `[name]` alone captures what the name means outside, and so binds nothing new.
  private func capture(of closure: ClosureExprSyntax) -> Value? {
    for capture in closure.signature?.capture?.items.map({ $0 }) ?? [] {
      let words: [String] = capture.tokens(viewMode: .sourceAccurate).map(\.name)
      guard words.prefix(while: { $0 != "=" }).contains(name), words.contains("=") || words.first == "weak"
      else {
        continue
      }
      // The parts of a capture have had several names, so its expression is found by its kind.
      let parts: [Syntax] = capture.children(viewMode: .sourceAccurate).flatMap {
        $0.kind == .initializerClause ? Array($0.children(viewMode: .sourceAccurate)) : [$0]
      }
      let outer: Value? =
        parts.compactMap { $0.as(ExprSyntax.self) }.last.map { evaluator.value(of: $0, in: frame) }
        ?? evaluator.names.lookUp(Reference(name: name, node: Syntax(capture)), in: frame)
      guard let outer else { return values.unfollowed(capture, in: frame) }
      return words.first == "weak" ? values.optional(outer) : outer
    }
    return nil
  }

  private func element(of loop: ForStmtSyntax) -> Value? {
    guard var value = bound(in: loop.pattern) else { return nil }
    guard loop.pattern.is(IdentifierPatternSyntax.self) else {
      let position: Int? = loop.pattern.as(TuplePatternSyntax.self)?.elements.map(\.pattern.compactText)
        .firstIndex(of: name)
      return position.flatMap { frame.arguments[loop.pattern.id]?.element(named: String($0)) } ?? value
    }
    if let passed = frame.arguments[loop.pattern.id] { return passed }
    let sequence: Value = evaluator.value(of: loop.sequence, in: frame)
    if ["Array", "Set", "Range", "ClosedRange", "AsyncStream"].contains(sequence.type?.externalName) {
      value.type = sequence.type?.parts.first
    }
    if case .list(let elements) = sequence.form {
      let isWhole: Bool =
        loop.whereClause == nil && elements.allSatisfy { $0.condition.constantValue == true }
      value.origin = isWhole ? .each(elements.map(\.element)) : .anyOf(elements.map(\.element))
    }
    return value
  }

  private func bound(in node: (some SyntaxProtocol)?, matching subject: ExprSyntax? = nil) -> Value? {
    guard
      let token = node?.tokens(viewMode: .sourceAccurate).first(where: {
        $0.name == name && $0.parent?.is(IdentifierPatternSyntax.self) == true
      })
    else { return nil }
    if let subject, token.unwrapsSubject {
      var unwrapped: Value = evaluator.value(of: subject, in: frame)
      unwrapped.type = unwrapped.type?.arguments(ofExternal: "Optional")?.first
      return unwrapped
    }
    guard let subject, let (call, position) = token.payload else {
      return values.unfollowed(token, in: frame)
    }
    let matched: Value = BodyReader(evaluator).opened(evaluator.value(of: subject, in: frame))
    let type: CanonicalType? = matched.type.flatMap { payloadType(position, in: call, of: $0.unwrapped) }
    guard EnumCases(evaluator).caseName(of: matched) == call.methodName.map({ "." + $0 }),
      case .call(let made, let home) = matched.origin, made.arguments.count == call.arguments.count
    else { return values.unfollowed(token, in: frame, type: type) }
    var value: Value = evaluator.value(
      of: Array(made.arguments)[position].expression, in: home, expecting: type)
    value.type = type
    return value
  }

  /// The type of `url` in `case .remote(let url)`.
  private func payloadType(_ position: Int, in call: FunctionCallExprSyntax, of type: CanonicalType)
    -> CanonicalType?
  {
    guard let nominal = type.nominal, let caseName = call.methodName else { return nil }
    if type.externalName == "Result" { return caseName == "success" ? type.parts.first : type.parts.last }
    guard let found = index.members(of: nominal, named: caseName).first,
      let element = found.node.as(EnumCaseDeclSyntax.self)?.elements.first(where: { $0.name.name == caseName }
      ),
      let payloads = element.parameterClause.map({ Array($0.parameters) }),
      payloads.count == call.arguments.count
    else { return nil }
    return index.type(of: payloads[position].type, in: found.file).concrete(
      with: index.genericArguments(of: type))
  }
}

extension ClosureExprSyntax {
  fileprivate var takesSeveral: Bool {
    switch signature?.parameterClause {
    case .simpleInput(let list): list.count > 1
    case .parameterClause(let clause): clause.parameters.count > 1
    default: !ownTokens { $0 == "$1" }.isEmpty
    }
  }
}

extension TokenSyntax {
  /// Whether it is `name` in `case let name?` or `case .some(let name)`, and that is a case's only pattern.
  fileprivate var unwrapsSubject: Bool {
    guard
      let whole = ancestors.first(where: { $0.kind == .expressionPattern })?.as(ExpressionPatternSyntax.self),
      whole.expression.wrappedPattern?.kind == .patternExpr,
      whole.expression.wrappedPattern?.lastToken(viewMode: .sourceAccurate) == self
    else { return false }
    let holder: Syntax? = whole.ancestors.first { $0.kind != .valueBindingPattern }
    return holder?.kind == .matchingPatternCondition
      || holder?.parent?.as(SwitchCaseItemListSyntax.self)?.count == 1
  }

  /// For `url` in `case .remote(let url)`, that pattern and the name's position in it.
  fileprivate var payload: (pattern: FunctionCallExprSyntax, position: Int)? {
    let wrappers: [SyntaxKind] = [.identifierPattern, .valueBindingPattern, .patternExpr]
    guard let argument = ancestors.first(where: { !wrappers.contains($0.kind) })?.as(LabeledExprSyntax.self),
      let call = argument.expression.receivingCall, call.parent?.kind == .expressionPattern
    else { return nil }
    return Array(call.arguments).firstIndex(of: argument).map { (call, $0) }
  }
}
