import SwiftSyntax
import TenonGraph
import TenonSource

/// The statements of a builder, or of a plain function that returns an assembly.
extension WiringReader {
  func read(statements: ArraySlice<CodeBlockItemSyntax>, in frame: Frame) -> [Wiring] {
    var parts: [Wiring] = []
    for (position, statement) in zip(statements.indices, statements) {
      let rest: ArraySlice<CodeBlockItemSyntax> = statements[(position + 1)...]
      if !rest.isEmpty, let exit = earlyExit(statement, in: frame) {
        return parts
          + branch(
            exit.condition, { read(exit.body, in: frame) }, else: { read(statements: rest, in: frame) })
      }
      let returnsBefore: Int = returnCount
      let own: [Wiring]? = statement.hasError ? nil : nested { read(statement, in: frame) }
      // What follows a `return` inside a branch runs only sometimes.
      guard let own, returnCount == returnsBefore || rest.isEmpty else {
        let gap: Gap = Gap(
          "cannot follow '\(statement.excerpt)'", at: frame.file.place(of: statement),
          fix: "list the registrations in a builder, under 'if' or 'switch'")
        if returnCount != returnsBefore { return parts + [.gap(gap)] }
        parts.append(.gap(gap))
        continue
      }
      parts += own
    }
    return parts
  }

  private func read(_ block: CodeBlockItemListSyntax, in frame: Frame) -> [Wiring] {
    read(statements: Array(block)[...], in: frame)
  }

  private func read(_ statement: CodeBlockItemSyntax, in frame: Frame) -> [Wiring]? {
    if let expression = statement.expression { return read(branching: expression, in: frame) }
    if let block = statement.item.as(IfConfigDeclSyntax.self) {
      return block.clauses.flatMap { clause in
        let condition: Condition = evaluator.condition(of: [ConditionalBranch(clause)], in: frame.file)
        return branch(
          condition, { clause.elements?.as(CodeBlockItemListSyntax.self).map { read($0, in: frame) } ?? [] })
      }
    }
    if let returned = statement.item.as(ReturnStmtSyntax.self)?.expression {
      returnCount += 1
      return read(branching: returned, in: frame)
    }
    if let block = statement.item.as(DoStmtSyntax.self), block.catchClauses.isEmpty {
      return read(block.body.statements, in: frame)
    }
    // A loop is read as one pass. With a branch inside, its passes together may register more than any one.
    if let loop = statement.item.as(ForStmtSyntax.self) {
      let pass: [Wiring] = read(loop.body.statements, in: frame)
      var isUniform: Bool = true
      Wiring.walk(pass) { part, _ in if case .branch = part { isUniform = false } }
      return isUniform ? pass : nil
    }
    // A `guard` that throws or traps makes no container when it fails.
    if let check = statement.item.as(GuardStmtSyntax.self), check.body.statements.allSatisfy(\.cannotReturn) {
      return []
    }
    return statement.item.is(DeclSyntax.self) ? [] : nil
  }

  private func read(branching expression: ExprSyntax, in frame: Frame) -> [Wiring]? {
    if let choice = expression.as(IfExprSyntax.self) {
      return branch(
        evaluator.condition(choice.conditions, in: frame), { read(choice.body.statements, in: frame) },
        else: {
          switch choice.elseBody {
          case .codeBlock(let block): read(block.statements, in: frame)
          case .ifExpr(let next): nested { read(branching: ExprSyntax(next), in: frame) } ?? []
          default: []
          }
        })
    }
    if let choice = expression.as(SwitchExprSyntax.self) { return read(choice, in: frame) }
    if expression.as(MacroExpansionExprSyntax.self)?.macroName.text == "warning" { return [] }
    return read(expression, in: frame)
  }

  private func read(_ choice: SwitchExprSyntax, in frame: Frame) -> [Wiring]? {
    let cases: [SwitchCaseSyntax] = choice.cases.compactMap { $0.as(SwitchCaseSyntax.self) }
    guard cases.count == choice.cases.count else { return nil }
    let conditions: [Condition] = evaluator.conditions(of: cases, on: choice.subject, in: frame)
    func read(from position: Int) -> [Wiring] {
      guard position < cases.count else { return [] }
      // A switch is exhaustive, so its last case needs no test.
      return branch(
        position == cases.count - 1 ? .constant(true) : conditions[position],
        { self.read(cases[position].statements, in: frame) },
        else: { nested { read(from: position + 1) } ?? [] })
    }
    return read(from: 0)
  }

  /// `if … { return … }` or `guard … else { return … }`: what follows is its other branch.
  private func earlyExit(_ statement: CodeBlockItemSyntax, in frame: Frame)
    -> (condition: Condition, body: CodeBlockItemListSyntax)?
  {
    func returns(_ block: CodeBlockSyntax) -> Bool {
      block.statements.last?.item.is(ReturnStmtSyntax.self) == true
    }
    if let choice = statement.expression?.as(IfExprSyntax.self), choice.elseBody == nil, returns(choice.body)
    {
      return (evaluator.condition(choice.conditions, in: frame), choice.body.statements)
    }
    guard let check = statement.item.as(GuardStmtSyntax.self), returns(check.body) else { return nil }
    return (.not(evaluator.condition(check.conditions, in: frame)), check.body.statements)
  }

  /// A branch that the source rules out is not read.
  private func branch(_ condition: Condition, _ first: () -> [Wiring], else second: () -> [Wiring] = { [] })
    -> [Wiring]
  {
    if let known = condition.constantValue { return known ? first() : second() }
    return [.branch(condition, nested(first) ?? [], else: nested(second) ?? [])]
  }
}

extension CodeBlockItemSyntax {
  fileprivate var cannotReturn: Bool { runsStraightThrough || item.is(ThrowStmtSyntax.self) }
}
