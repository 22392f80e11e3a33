import SwiftSyntax
import TenonGraph
import TenonSource

/// Reads the statements of one builder, or of one plain function that returns an assembly.
final class StatementReader {
  private let reader: WiringReader
  private let conditions: ConditionReader
  /// How many `return` statements the body has had so far.
  private var returnCount: Int = 0

  init(_ reader: WiringReader) {
    self.reader = reader
    conditions = ConditionReader(reader.evaluator)
  }

  func read(_ block: CodeBlockItemListSyntax, in frame: Frame) -> [Wiring] {
    read(Array(block)[...], in: frame)
  }

  private func read(_ statements: ArraySlice<CodeBlockItemSyntax>, in frame: Frame) -> [Wiring] {
    var parts: [Wiring] = []
    // In a plain function, only what is returned counts.
    let isPlain: Bool = statements.last?.item.is(ReturnStmtSyntax.self) == true
    var rest: ArraySlice<CodeBlockItemSyntax> = statements
    while let statement = rest.popFirst() {
      if reader.evaluator.exits.stops(statement) { return parts + [.trap] }
      if let asserted = statement.assertedCondition {
        parts += branch(
          conditions.condition(BooleanExpression([asserted]), in: frame), { [] }, else: { [.trap] })
        continue
      }
      if !rest.isEmpty, let exit = earlyExit(statement, in: frame) {
        return parts + branch(exit.condition, { read(exit.body, in: frame) }, else: { read(rest, in: frame) })
      }
      if isPlain, !statement.item.is(GuardStmtSyntax.self), !statement.hasToken(among: ["return"]) {
        continue
      }
      let returnsBefore: Int = returnCount
      let own: [Wiring]? = statement.hasError ? nil : reader.nested { read(statement, in: frame) }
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

  private func read(_ statement: CodeBlockItemSyntax, in frame: Frame) -> [Wiring]? {
    if let expression = statement.expression { return read(branching: expression, in: frame) }
    if let block = statement.item.as(IfConfigDeclSyntax.self) {
      return block.clauses.flatMap { clause in
        branch(
          conditions.condition(of: [ConditionalBranch(clause)], in: frame.file),
          { clause.elements?.as(CodeBlockItemListSyntax.self).map { read($0, in: frame) } ?? [] })
      }
    }
    if let returned = statement.item.as(ReturnStmtSyntax.self)?.expression {
      returnCount += 1
      return read(branching: returned, in: frame)
    }
    if let block = statement.item.as(DoStmtSyntax.self), block.catchClauses.isEmpty {
      return read(block.body.statements, in: frame)
    }
    if let loop = statement.item.as(ForStmtSyntax.self) { return read(loop, in: frame) }
    if let check = statement.item.as(GuardStmtSyntax.self), !check.body.hasToken(among: ["return"]) {
      return branch(conditions.condition(check.conditions, in: frame), { [] }, else: { [.trap] })
    }
    return statement.item.is(DeclSyntax.self) ? [] : nil
  }

  private func read(branching expression: ExprSyntax, in frame: Frame) -> [Wiring]? {
    if let choice = expression.as(IfExprSyntax.self) {
      return branch(
        conditions.condition(choice.conditions, in: frame), { read(choice.body.statements, in: frame) },
        else: {
          switch choice.elseBody {
          case .codeBlock(let block): read(block.statements, in: frame)
          case .ifExpr(let next): reader.nested { read(branching: ExprSyntax(next), in: frame) } ?? []
          default: []
          }
        })
    }
    if let choice = expression.as(SwitchExprSyntax.self) { return read(choice, in: frame) }
    if expression.as(MacroExpansionExprSyntax.self)?.macroName.text == "warning" { return [] }
    return reader.read(expression, in: frame)
  }

  private func read(_ choice: SwitchExprSyntax, in frame: Frame) -> [Wiring]? {
    let cases: [SwitchCaseSyntax] = choice.cases.compactMap { $0.as(SwitchCaseSyntax.self) }
    guard cases.count == choice.cases.count else { return nil }
    let matches: [Condition] = conditions.conditions(of: cases, on: choice.subject, in: frame)
    func read(from position: Int) -> [Wiring] {
      guard position < cases.count else { return [] }
      // A switch is exhaustive, so its last case needs no test.
      return branch(
        position == cases.count - 1 ? .constant(true) : matches[position],
        { self.read(cases[position].statements, in: frame) },
        else: { reader.nested { read(from: position + 1) } ?? [] })
    }
    return read(from: 0)
  }

  /// Pass by pass, if the source shows the elements.
  private func read(_ loop: ForStmtSyntax, in frame: Frame) -> [Wiring]? {
    guard let passes = ListReader(reader.evaluator).passes(of: loop, in: frame) else {
      return readOnePass(of: loop, in: frame)
    }
    return passes.flatMap { condition, pass in
      let filter: Condition? = loop.whereClause.map {
        conditions.condition(BooleanExpression([$0.condition]), in: pass)
      }
      return branch(.all([condition, filter ?? .constant(true)]), { read(loop.body.statements, in: pass) })
    }
  }

  /// Nil if the loop has a branch inside, since its passes together may then register more than any one.
  private func readOnePass(of loop: ForStmtSyntax, in frame: Frame) -> [Wiring]? {
    let pass: [Wiring] = read(loop.body.statements, in: frame)
    var isUniform: Bool = true
    Wiring.walk(pass) { part, _ in if case .branch = part { isUniform = false } }
    guard isUniform else { return nil }
    // A second pass would register these twice.
    let single: [Wiring] = pass.filter { part in
      guard case .registration(let registration) = part else { return false }
      return registration.declaration.kind != .decorator && !registration.declaration.isMember
        && registration.declaration.traits.isDisjoint(with: [.overriding, .fallback])
    }
    let repeats: Condition = conditions.doubtful("\(loop.sequence.excerpt).count > 1")
    return single.isEmpty ? pass : pass + [.branch(repeats, single, else: [])]
  }

  /// `if … { return … }` or `guard … else { return … }`: what follows is its other branch.
  private func earlyExit(_ statement: CodeBlockItemSyntax, in frame: Frame) -> (
    condition: Condition, body: CodeBlockItemListSyntax
  )? {
    func returns(_ block: CodeBlockSyntax) -> Bool {
      block.statements.last?.item.is(ReturnStmtSyntax.self) == true
    }
    if let choice = statement.expression?.as(IfExprSyntax.self), choice.elseBody == nil,
      returns(choice.body) || reader.evaluator.exits.stops(choice.body.statements.last)
    {
      return (conditions.condition(choice.conditions, in: frame), choice.body.statements)
    }
    guard let check = statement.item.as(GuardStmtSyntax.self), returns(check.body) else { return nil }
    return (.not(conditions.condition(check.conditions, in: frame)), check.body.statements)
  }

  /// A branch that the source rules out is not read.
  private func branch(_ condition: Condition, _ first: () -> [Wiring], else second: () -> [Wiring] = { [] })
    -> [Wiring]
  {
    if let known = condition.constantValue { return known ? first() : second() }
    return [.branch(condition, reader.nested(first) ?? [], else: reader.nested(second) ?? [])]
  }
}
