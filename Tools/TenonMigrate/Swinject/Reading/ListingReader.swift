import SwiftSyntax
import TenonSource

/// Reads what statements add to one container.
struct ListingReader {
  let app: SwinjectApp
  let file: SourceFile
  /// The names that the container goes by: its own, and its assembler's.
  var targets: Set<Target>

  private var types: ValueTypes { app.types }

  func listing(of statements: some Sequence<CodeBlockItemSyntax>) -> Listing {
    var all: Listing = Listing(file: file)
    for statement in statements { all.append(listing(of: statement)) }
    // A carrier is known only once the call that it serves has been read.
    let carried: Set<SyntaxIdentifier> = Set(all.steps.compactMap { carrier(in: $0)?.id })
    all.carriers += all.obstacles.filter { carried.contains($0.id) }
    all.obstacles.removeAll { carried.contains($0.id) }
    return all
  }

  func listing(of statement: CodeBlockItemSyntax) -> Listing {
    var found: Listing = Listing(file: file)
    if let kind = step(statement) {
      found.steps = [Step(kind: kind, statement: statement)]
      return found
    }
    if let (heads, blocks) = statement.branches, !heads.contains(where: mentionsTarget) {
      for block in blocks {
        var inner: Listing = listing(of: block)
        for place in inner.steps.indices {
          inner.steps[place].branches.append(
            Step.Branch(
              choice: statement.id, taken: block.id,
              alternatives: statement.takesOneBranch ? blocks.count : nil,
              repeats: statement.item.is(ForStmtSyntax.self)))
        }
        found.append(inner)
      }
      if !found.steps.isEmpty { return found }
      found = Listing(file: file)
    }
    if mentionsTarget(Syntax(statement)) || statement.leavesEarly {
      found.obstacles = [statement]
    } else {
      found.asides = [statement]
    }
    return found
  }

  /// Nil stands for the receiver of a bare call.
  func isTarget(_ expression: ExprSyntax?) -> Bool {
    guard let expression, expression.trimmedDescription != "self" else { return targets.contains(.this) }
    return types.variable(expression, in: file).map { targets.contains(.variable($0.node.id)) } ?? false
  }

  func mentionsTarget(_ node: Syntax) -> Bool {
    node.tokens(viewMode: .sourceAccurate).contains { token in
      guard let reference = token.reference else { return false }
      if targets.contains(.this), reference.is(DeclReferenceExprSyntax.self), token.text == "resolve" {
        return true
      }
      return isTarget(reference)
    }
  }

  private func step(_ statement: CodeBlockItemSyntax) -> Step.Kind? {
    if let each = assemblingEach(statement) { return each }
    guard let call = statement.value?.as(FunctionCallExprSyntax.self) else { return nil }
    if let root = app.root(madeBy: call), root.isAssembler, let given = root.argument("container"),
      isTarget(given)
    {
      return .assemblies(root.assemblies ?? ExprSyntax(ArrayExprSyntax(elements: [])), call: call)
    }
    guard statement.discardsValue else { return nil }
    if let line = app.registration(endingIn: call), isTarget(line.call.receiver) {
      return .registration(line)
    }
    if call.methodName == "apply", call.arguments.count == 1, let listed = call.arguments.first,
      listed.label?.text.hasPrefix("assembl") == true, isTarget(call.receiver)
    {
      return .assemblies(listed.expression, call: call)
    }
    return part(call)
  }

  /// `list.forEach { $0.assemble(container: container) }`, or the same as a `for` loop.
  private func assemblingEach(_ statement: CodeBlockItemSyntax) -> Step.Kind? {
    let (list, name, body): (ExprSyntax?, String, CodeBlockItemListSyntax?)
    if let loop = statement.item.as(ForStmtSyntax.self), loop.whereClause == nil {
      (list, name, body) = (loop.sequence, loop.pattern.compactText, loop.body.statements)
    } else if let each = statement.item.as(FunctionCallExprSyntax.self), each.methodName == "forEach" {
      (list, name, body) = (
        each.receiver, each.lastClosure?.parameterNames.first ?? "$0", each.lastClosure?.statements
      )
    } else {
      return nil
    }
    guard let list, let call = body?.onlyExpression?.as(FunctionCallExprSyntax.self),
      call.methodName == "assemble",
      call.receiver?.compactText == name, let given = call.argument("container"), isTarget(given)
    else { return nil }
    return .assemblies(list, call: call)
  }

  private func part(_ call: FunctionCallExprSyntax) -> Step.Kind? {
    // A hop such as `MainActor.assumeIsolated { … }` returns what its closure does.
    if call.methodName?.hasPrefix("assumeIsolated") == true || call.methodName == "sync",
      let only = call.trailingClosure?.statements, only.count == 1
    {
      return only.result?.as(FunctionCallExprSyntax.self).flatMap(part)
    }
    let passed: LabeledExprSyntax? = call.arguments.first {
      isTarget($0.expression) || carrier(of: $0.expression) != nil
    }
    let candidates: [Part] = app.parts(calledBy: call, in: file).filter { part in
      if part.parameter != nil { return passed != nil }
      return part.target == .this ? isTarget(call.receiver) : targets.contains(part.target)
    }
    let isAssemble: Bool = call.methodName == "assemble" && passed?.label?.text == "container"
    guard !candidates.isEmpty || isAssemble else { return nil }
    return .part(
      call, container: candidates.first?.parameter == nil && !isAssemble ? nil : passed,
      candidates: candidates)
  }

  private func carrier(in step: Step) -> Syntax? {
    guard case .part(_, let passed?, _) = step.kind else { return nil }
    return carrier(of: passed.expression)
  }

  /// The statement `let box = Box(container)`, for `box.value`.
  private func carrier(of argument: ExprSyntax) -> Syntax? {
    guard let base = argument.as(MemberAccessExprSyntax.self)?.base, let box = types.variable(base, in: file),
      !box.isStored, let made = box.value?.as(FunctionCallExprSyntax.self), made.arguments.count == 1,
      made.arguments.allSatisfy({ isTarget($0.expression) })
    else { return nil }
    return box.declaration?.parent
  }
}

extension CodeBlockItemSyntax {
  /// For a statement that a builder can branch or loop on: what decides, and the blocks.
  var branches: (heads: [Syntax], blocks: [CodeBlockItemListSyntax])? {
    if let loop = item.as(ForStmtSyntax.self) { return ([Syntax(loop.sequence)], [loop.body.statements]) }
    if let choice = item.as(IfConfigDeclSyntax.self) {
      return ([], choice.clauses.compactMap { $0.elements?.as(CodeBlockItemListSyntax.self) })
    }
    if let choice = expression?.as(SwitchExprSyntax.self) {
      return ([Syntax(choice.subject)], choice.cases.compactMap { $0.as(SwitchCaseSyntax.self)?.statements })
    }
    guard let first = expression?.as(IfExprSyntax.self) else { return nil }
    let chain: [IfExprSyntax] = Array(sequence(first: first) { $0.elseBody?.as(IfExprSyntax.self) })
    let last: CodeBlockSyntax? = chain.last?.elseBody?.as(CodeBlockSyntax.self)
    return (
      chain.map { Syntax($0.conditions) }, (chain.map(\.body) + [last].compactMap(\.self)).map(\.statements)
    )
  }

  fileprivate var takesOneBranch: Bool {
    if let choice = item.as(IfConfigDeclSyntax.self) { return choice.clauses.last?.condition == nil }
    return expression?.is(SwitchExprSyntax.self) == true
      || branches.map { $0.blocks.count > $0.heads.count } == true
  }

  /// The expression, or the value that is assigned or bound.
  fileprivate var value: ExprSyntax? {
    if let bindings = item.as(VariableDeclSyntax.self)?.bindings {
      return bindings.count == 1 ? bindings.first?.initializer?.value : nil
    }
    let value: ExprSyntax? = item.as(ReturnStmtSyntax.self)?.expression ?? expression
    guard let last = value?.as(SequenceExprSyntax.self)?.elements.last else { return value }
    return last.assignmentTarget == nil ? nil : last
  }

  fileprivate var discardsValue: Bool {
    value?.id == item.id || compactText.hasPrefix("_=") || compactText.hasPrefix("let_=")
  }

  /// Whether it is the `break` that stands for an empty case of a `switch`.
  var isEmptyCase: Bool {
    compactText == "break" && parent?.as(CodeBlockItemListSyntax.self)?.count == 1
      && parent?.parent?.kind == .switchCase
  }

  fileprivate var leavesEarly: Bool {
    let breakable: [SyntaxKind] = [.forStmt, .whileStmt, .repeatStmt, .switchExpr]
    return tokens(viewMode: .sourceAccurate).contains { token in
      guard let exit = token.parent?.as(BreakStmtSyntax.self) else {
        return [.keyword(.return), .keyword(.throw), .keyword(.defer), .keyword(.continue)].contains(
          token.tokenKind)
          && token.enclosingCode?.id == enclosingCode?.id
      }
      return !isEmptyCase
        && (exit.label != nil || exit.ancestors.first { breakable.contains($0.kind) }?.isInside(self) != true)
    }
  }
}
