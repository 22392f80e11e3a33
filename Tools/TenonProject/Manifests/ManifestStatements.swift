import SwiftSyntax
import TenonSource

/// Runs a manifest's statements. A condition that cannot be worked out counts as true.
struct ManifestStatements {
  /// How a block ended.
  enum Ending {
    /// With the value of its last expression, which a closure or a getter returns.
    case finished(ManifestValue)
    case returned(ManifestValue)
    case continued, broke
  }

  let interpreter: ManifestInterpreter
  let scope: ManifestScope

  func run(_ block: CodeBlockItemListSyntax) -> Ending {
    var last: ManifestValue = .unknown
    for item in block {
      let ending: Ending = run(Syntax(item.item))
      guard case .finished(let value) = ending else { return ending }
      last = value
    }
    return .finished(last)
  }

  func run(_ node: Syntax) -> Ending {
    guard interpreter.takeStep() else { return .returned(.unknown) }
    switch node.as(SyntaxEnum.self) {
    case .variableDecl(let declaration):
      for binding in declaration.bindings where binding.accessorBlock == nil {
        bind(Syntax(binding.pattern), to: binding.initializer.map { value(of: $0.value) } ?? .nothing)
      }
    case .functionDecl(let function) where scope !== interpreter.globals:
      scope.variables[function.name.name] = ManifestFunction(function, scope: scope).map { .function($0) }
    case .ifConfigDecl(let choice):
      if case .statements(let block)? = choice.clauses.first(where: interpreter.isCompiled)?.elements {
        return run(block)
      }
    case .expressionStmt(let statement): return run(Syntax(statement.expression))
    case .ifExpr(let choice): return run(choice)
    case .switchExpr(let choice): return run(choice)
    case .forStmt(let loop): return run(loop)
    case .doStmt(let statement): return inner.run(statement.body.statements)
    case .guardStmt(let statement):
      if !holds(statement.conditions) { return inner.run(statement.body.statements) }
    case .returnStmt(let statement): return .returned(statement.expression.map(value) ?? .nothing)
    case .continueStmt: return .continued
    case .breakStmt: return .broke
    default:
      if let expression = node.as(ExprSyntax.self) { return .finished(value(of: expression)) }
    }
    return .finished(.unknown)
  }

  private var inner: ManifestStatements {
    ManifestStatements(interpreter: interpreter, scope: ManifestScope(in: scope))
  }

  private func value(of expression: ExprSyntax) -> ManifestValue {
    ManifestExpressions(interpreter: interpreter, scope: scope).value(of: expression)
  }

  private func bind(_ pattern: Syntax, to value: ManifestValue) {
    guard let tuple = pattern.as(TuplePatternSyntax.self) else {
      scope.variables[pattern.compactText] = value
      return
    }
    let parts: [ManifestValue] = value.record?.unlabelled ?? []
    for (position, element) in tuple.elements.enumerated() {
      bind(Syntax(element.pattern), to: position < parts.count ? parts[position] : .unknown)
    }
  }

  private func holds(_ conditions: ConditionElementListSyntax) -> Bool {
    conditions.allSatisfy { element in
      switch element.condition {
      case .expression(let expression):
        return value(of: expression).truth ?? true
      case .optionalBinding(let binding):
        let bound: ManifestValue =
          binding.initializer.map { value(of: $0.value) } ?? scope[binding.pattern.compactText] ?? .unknown
        bind(Syntax(binding.pattern), to: bound)
        return bound.isEqual(to: .nothing) != true
      case .matchingPattern(let match):
        return matches(match.pattern, value(of: match.initializer.value))
      default:
        return true
      }
    }
  }

  private func matches(_ pattern: PatternSyntax, _ subject: ManifestValue) -> Bool {
    pattern.as(ExpressionPatternSyntax.self).flatMap { value(of: $0.expression).isEqual(to: subject) } ?? true
  }

  private func run(_ choice: IfExprSyntax) -> Ending {
    let branch: ManifestStatements = inner
    if branch.holds(choice.conditions) { return branch.run(choice.body.statements) }
    switch choice.elseBody {
    case .ifExpr(let next): return run(next)
    case .codeBlock(let block): return inner.run(block.statements)
    default: return .finished(.unknown)
    }
  }

  private func run(_ choice: SwitchExprSyntax) -> Ending {
    let subject: ManifestValue = value(of: choice.subject)
    for case .switchCase(let branch) in choice.cases {
      if case .case(let label) = branch.label,
        !label.caseItems.contains(where: { matches($0.pattern, subject) })
      {
        continue
      }
      let ending: Ending = inner.run(branch.statements)
      if case .broke = ending { break }
      return ending
    }
    return .finished(.unknown)
  }

  private func run(_ loop: ForStmtSyntax) -> Ending {
    for element in value(of: loop.sequence).elements {
      let turn: ManifestStatements = inner
      turn.bind(Syntax(loop.pattern), to: element)
      guard loop.whereClause.flatMap({ turn.value(of: $0.condition).truth }) ?? true else { continue }
      switch turn.run(loop.body.statements) {
      case .finished, .continued: continue
      case .broke: return .finished(.unknown)
      case .returned(let value): return .returned(value)
      }
    }
    return .finished(.unknown)
  }
}
