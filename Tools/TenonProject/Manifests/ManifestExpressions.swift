import SwiftSyntax
import TenonSource

/// Works out a manifest's expressions, and makes its assignments.
struct ManifestExpressions {
  let interpreter: ManifestInterpreter
  let scope: ManifestScope

  func value(of expression: ExprSyntax) -> ManifestValue {
    interpreter.takeStep() ? interpreter.charge(for: unchargedValue(of: expression)) : .unknown
  }

  private func unchargedValue(of expression: ExprSyntax) -> ManifestValue {
    switch Syntax(expression.withoutParentheses).as(SyntaxEnum.self) {
    case .nilLiteralExpr: return .nothing
    case .booleanLiteralExpr(let literal): return .truth(literal.literal.text == "true")
    case .integerLiteralExpr(let literal): return .text(literal.literal.text)
    case .stringLiteralExpr(let literal): return text(of: literal)
    case .arrayExpr(let array): return .list(array.elements.map { value(of: $0.expression) })
    case .dictionaryExpr(let dictionary):
      guard case .elements(let entries) = dictionary.content else { return .list([]) }
      return .list(entries.map { .pair(value(of: $0.key), value(of: $0.value)) })
    case .tupleExpr(let tuple): return .record(ManifestRecord("", arguments(tuple.elements)))
    case .closureExpr(let closure): return .function(ManifestFunction(closure, scope: scope))
    case .declReferenceExpr(let reference):
      return interpreter.value(named: reference.baseName.name, in: scope)
    case .memberAccessExpr(let access):
      return interpreter.member(access.declName.baseName.name, of: access.base.map(value))
    case .functionCallExpr(let call): return result(of: call)
    case .subscriptCallExpr(let call):
      let key: ManifestValue = arguments(call.arguments).first?.value ?? .unknown
      // What is not set is the usual case, and the same for everyone.
      if call.calledExpression.compactText.hasSuffix("environment") { return .nothing }
      return value(of: call.calledExpression).element(at: key)
    case .sequenceExpr(let sequence): return value(of: Array(sequence.elements)[...])
    case .prefixOperatorExpr(let prefix) where prefix.operator.text == "!":
      return value(of: prefix.expression).truth.map { .truth(!$0) } ?? .unknown
    case .optionalChainingExpr(let chain): return value(of: chain.expression)
    case .forceUnwrapExpr(let unwrap): return value(of: unwrap.expression)
    case .tryExpr(let attempt): return value(of: attempt.expression)
    case .ifExpr, .switchExpr:
      let statements: ManifestStatements = ManifestStatements(interpreter: interpreter, scope: scope)
      guard case .finished(let value) = statements.run(Syntax(expression.withoutParentheses)) else {
        return .unknown
      }
      return value
    case .keyPathExpr(let path):
      return .record(ManifestRecord(ManifestRecord.keyPath + path.components.compactText))
    default: return .unknown
    }
  }

  private func text(of literal: StringLiteralExprSyntax) -> ManifestValue {
    literal.segments.reduce(.text("")) { (text: ManifestValue, segment) in
      guard case .expressionSegment(let part) = segment else { return text + .text(segment.description) }
      let value: ManifestValue = arguments(part.expressions).first?.value ?? .unknown
      return text + (value.record.map { .text($0.name) } ?? value)
    }
  }

  private func arguments(_ list: LabeledExprListSyntax) -> [ManifestArgument] {
    list.map { ManifestArgument(label: $0.label?.name, value: value(of: $0.expression)) }
  }

  private func result(of call: FunctionCallExprSyntax) -> ManifestValue {
    let given: [ManifestArgument] =
      arguments(call.arguments)
      + (call.trailingClosure.map { [ManifestArgument(value: value(of: ExprSyntax($0)))] } ?? [])
    let callee: ExprSyntax = call.calledExpression
    if let access = callee.as(MemberAccessExprSyntax.self) {
      let name: String = access.declName.baseName.name
      let base: ManifestValue? = access.base.map(value)
      if name == "append" || name == "insert", let place = access.base, let base, let added = given.first {
        assign(base + (added.label == "contentsOf" ? added.value : .list([added.value])), to: place)
        return .nothing
      }
      return interpreter.call(name, on: base, with: given)
    }
    if let name = callee.as(DeclReferenceExprSyntax.self)?.baseName.name, scope[name] == nil {
      return interpreter.call(name, on: scope["self"], with: given)
    }
    // `[SwiftSetting]()`
    if callee.is(ArrayExprSyntax.self) { return given.first?.value ?? .list([]) }
    return interpreter.call(value(of: callee), with: given)
  }

  /// The parser leaves operators in a flat list, so this splits it at the one that binds most loosely.
  private func value(of sequence: ArraySlice<ExprSyntax>) -> ManifestValue {
    guard sequence.count > 1 else { return sequence.first.map(value) ?? .unknown }
    let levels: [[String]] = [["=", "+="], ["?"], ["||"], ["&&"], ["==", "!="], ["??"], ["as"], ["+"]]
    let symbols: [String?] = sequence.map(\.symbol)
    guard
      let offset = levels.lazy.compactMap({ level in symbols.firstIndex { level.contains($0 ?? "") } }).first
    else { return .unknown }
    let position: Int = sequence.startIndex + offset
    var left: ManifestValue { value(of: sequence[..<position]) }
    var right: ManifestValue { value(of: sequence[(position + 1)...]) }
    switch symbols[offset] {
    case "=", "+=":
      assign(symbols[offset] == "=" ? right : left + right, to: sequence[sequence.startIndex])
      return .nothing
    case "?":
      let chosen: ExprSyntax? = sequence[position].as(UnresolvedTernaryExprSyntax.self)?.thenExpression
      return left.truth == false ? right : chosen.map(value) ?? .unknown
    case "||", "&&":
      let decisive: Bool = symbols[offset] == "||"
      let truths: [Bool?] = [left.truth, right.truth]
      return truths.contains(decisive)
        ? .truth(decisive) : truths.contains(nil) ? .unknown : .truth(!decisive)
    case "==", "!=":
      return left.isEqual(to: right).map { .truth($0 == (symbols[offset] == "==")) } ?? .unknown
    case "??":
      let first: ManifestValue = left
      return first.isEqual(to: .nothing) == true ? right : first
    case "as": return left
    default: return left + right
    }
  }

  private func assign(_ new: ManifestValue, to place: ExprSyntax) {
    if let name = place.as(DeclReferenceExprSyntax.self)?.baseName.name {
      if let owner = scope.owner(of: name) {
        owner.variables[name] = new
      } else {
        scope["self"]?.record?.labelled[name] = new
      }
    } else if let access = place.as(MemberAccessExprSyntax.self), let base = access.base {
      value(of: base).record?.labelled[access.declName.baseName.name] = new
    } else if let inner = place.as(OptionalChainingExprSyntax.self)?.expression {
      if value(of: inner).isEqual(to: .nothing) != true { assign(new, to: inner) }
    } else if let inner = place.as(ForceUnwrapExprSyntax.self)?.expression {
      assign(new, to: inner)
    }
  }
}

extension ExprSyntax {
  /// The operator that this element of a sequence is, if it is one.
  fileprivate var symbol: String? {
    if self.is(AssignmentExprSyntax.self) { return "=" }
    if self.is(UnresolvedTernaryExprSyntax.self) { return "?" }
    return self.is(UnresolvedAsExprSyntax.self) ? "as" : binaryOperator
  }
}
