import SwiftSyntax
import TenonSource

/// Follows a local variable through the statements that edit it, and through the functions that they lend it to.
///
/// Every answer is nil unless each edit runs at most once, under conditions that can be read.
struct EditReader: EvaluatorPart {
  let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  func value(ofLocal variable: Declaration, at read: Syntax, in frame: Frame) -> Value? {
    guard variable.binding?.accessorBlock == nil, variable.attributes.isEmpty,
      variable.binding?.pattern.kind == .identifierPattern,
      let block = variable.node.parent?.parent,
      let mentions = mentions(of: variable.name, in: block, declaredBy: variable.binding)
    else { return nil }
    let type: CanonicalType? = variable.annotation.flatMap { frame.type(of: $0, index) }
    // Without a first value, the compiler sees to it that each read follows an assignment.
    var start: Value =
      variable.initialValue.map {
        BodyReader(evaluator).opened(evaluator.value(of: $0, in: frame, expecting: type))
      }
      ?? (type?.isOptional == true && !variable.isConstant
        ? values.constant("nil", type: nil) : Value(form: .never, key: 0))
    if case .unknown = start.form { return nil }
    start.type = type ?? start.type
    let edits: [Edit] = mentions.compactMap { Edit($0) }.filter { mayChange(start, $0, in: frame) }
    let earlier: [Edit] = edits.filter { edit in
      edit.target.ancestors.first { $0.kind == .codeBlockItem }.map { $0.endPosition <= read.position }
        == true
    }
    // A closure or a loop may run the read after a later edit.
    guard edits.allSatisfy({ Self.isFollowed($0.target, in: block, readAt: read) }),
      earlier.count == edits.count || Self.runsOnce(read, in: block),
      let result = apply(
        earlier, to: start, in: frame, given: evaluator.reachability.requirements(before: read, in: frame),
        from: variable.node)
    else { return nil }
    if case .never = result.form { return nil } else { return result }
  }

  /// Nil if another declaration there has the same name.
  private func mentions(of name: String, in block: Syntax, declaredBy binding: PatternBindingSyntax?)
    -> [ExprSyntax]?
  {
    let tokens: [TokenSyntax] = block.tokens(viewMode: .sourceAccurate).filter { $0.name == name }
    let declaring: [SyntaxKind] = [
      .identifierPattern, .closureShorthandParameter, .closureParameter, .functionParameter,
    ]
    guard
      !tokens.contains(where: {
        declaring.contains($0.parent?.kind ?? .token) && $0.parent?.id != binding?.pattern.id
      })
    else { return nil }
    return tokens.compactMap(\.reference).filter {
      $0.kind == .declReferenceExpr && $0.parent?.kind != .keyPathPropertyComponent
    }
  }

  private static func runsOnce(_ node: some SyntaxProtocol, in block: Syntax) -> Bool {
    !node.ancestors.prefix { $0.id != block.id }.contains {
      [.forStmt, .whileStmt, .repeatStmt, .closureExpr, .functionDecl, .doStmt, .deferStmt, .accessorBlock]
        .contains($0.kind)
    }
  }

  /// Whether an edit runs at most once, or once in each pass of a loop that the read is no part of.
  private static func isFollowed(_ edit: ExprSyntax, in block: Syntax, readAt read: Syntax?) -> Bool {
    guard let loop = loop(around: edit, in: block) else { return runsOnce(edit, in: block) }
    return runsOnce(edit, in: Syntax(loop)) && runsOnce(loop, in: block)
      && !loop.hasToken(among: ["break", "return", "throw"]) && read?.ancestors.contains(Syntax(loop)) != true
  }

  private static func loop(around node: ExprSyntax, in block: Syntax) -> ForStmtSyntax? {
    node.ancestors.prefix { $0.id != block.id }.lazy.compactMap { $0.as(ForStmtSyntax.self) }.first
  }

  /// False for the call of a method that is known not to be `mutating`.
  private func mayChange(_ start: Value, _ edit: Edit, in frame: Frame) -> Bool {
    guard case .method(let call) = edit.kind, let name = call.methodName else { return true }
    let declared: [Declaration] =
      part(at: edit.path, of: start, in: frame, by: edit)?.actualType.map { type in
        ([type] + index.supertypes(of: type)).compactMap(\.nominal).flatMap {
          index.members(of: $0, named: name)
        }
      } ?? []
    return declared.isEmpty
      ? !KnownNames.readers.contains(name) && KnownNames.modifiers[name] == nil
      : declared.contains { $0.modifiers.contains("mutating") }
  }

  /// `given` holds where the result is read, and `origin` is where the value was `start`.
  private func apply(
    _ edits: [Edit], to start: Value, in frame: Frame, given: [Requirement], from origin: some SyntaxProtocol
  ) -> Value? {
    let reachability: Reachability = evaluator.reachability
    let shared: Int = reachability.requirements(before: origin, in: frame).count
    let known: Set<String> = Set(given.compactMap(\.condition?.key))
    var value: Value = start
    guard let runs = runs(of: edits, in: frame, after: Syntax(origin)) else { return nil }
    for (edit, frame, pass) in runs {
      let needed: [Condition?] = reachability.requirements(before: edit.target, in: frame).dropLast(shared)
        .filter { !$0.isExpected }.map(\.condition)
      let compiled: Condition = ConditionReader(evaluator).condition(
        of: ConditionalBranch.enclosing(edit.target), in: frame.file)
      let condition: Condition = .all(
        needed.compactMap { $0 }.filter { !known.contains($0.key) } + [compiled, pass])
      guard !needed.contains(where: { $0 == nil }),
        let next = evaluator.step({ applying(edit, at: edit.path[...], to: value, if: condition, in: frame) })
      else { return nil }
      value = next
    }
    return value
  }

  /// The edits in the order in which they run, with those of a loop once for each pass.
  private func runs(of edits: [Edit], in frame: Frame, after origin: Syntax) -> [(
    edit: Edit, frame: Frame, pass: Condition
  )]? {
    var (found, rest): ([(edit: Edit, frame: Frame, pass: Condition)], ArraySlice<Edit>) = ([], edits[...])
    while let first = rest.first {
      guard let loop = Self.loop(around: first.target, in: origin), loop.position >= origin.position else {
        found.append((rest.removeFirst(), frame, .constant(true)))
        continue
      }
      guard let passes = ListReader(evaluator).passes(of: loop, in: frame) else { return nil }
      let own: ArraySlice<Edit> = rest.prefix { $0.target.position < loop.endPosition }
      found += passes.flatMap { pass in own.map { ($0, pass.frame, pass.condition) } }
      rest = rest.dropFirst(own.count)
    }
    return found
  }

  private func applying(
    _ edit: Edit, at path: ArraySlice<String>, to value: Value, if condition: Condition, in frame: Frame
  ) -> Value? {
    guard let name = path.first else {
      return result(of: edit, on: value, in: frame).map { merged(condition, $0, else: value) }
    }
    guard case .object(let type, _) = value.form, index.declaration(of: type)?.kind == .struct,
      let old = part(at: [name], of: value, in: frame, by: edit), let property = old.variable,
      property.isInstanceProperty,
      property.binding?.accessorBlock == nil, property.attributes.isEmpty,
      var new = applying(edit, at: path.dropFirst(), to: old, if: condition, in: frame)
    else { return nil }
    new.type = old.type
    return setting([name: new], in: value)
  }

  private func part(at path: [String], of value: Value, in frame: Frame, by edit: Edit) -> Value? {
    path.reduce(value) { base, name in
      base.flatMap {
        evaluator.members.member(Reference(name: name, node: Syntax(edit.target)), of: $0, in: frame)
      }
    }
  }

  private func setting(_ changes: [String: Value], in object: Value) -> Value {
    guard case .object(let type, let properties) = object.form else { return object }
    let sorted: [(key: String, value: Value)] = changes.sorted { $0.key < $1.key }
    var result: Value = values.derived(
      "set \(sorted.map(\.key))", from: [object] + sorted.map(\.value), type: object.type)
    (result.form, result.premise) = (
      .object(type, properties: properties.merging(changes) { $1 }), object.premise
    )
    result.isFixed = object.isFixed
    return result
  }

  /// A choice, made as far inside the value as it can be: the rest of an object or of a list then stays known.
  private func merged(_ condition: Condition, _ new: Value, else old: Value) -> Value {
    if let known = condition.constantValue { return known ? new : old }
    if new.key == old.key || !evaluator.spend() { return new }
    switch (new.form, old.form) {
    case (.list(let all), .list(let before))
    where all.starts(
      with: before, by: { $0.element.key == $1.element.key && $0.condition.key == $1.condition.key }):
      return values.list(
        before + all.dropFirst(before.count).map { (.all([condition, $0.condition]), $0.element) },
        type: old.type)
    case (.object(let type, let after), .object(let other, let before))
    where type == other && Set(after.keys) == Set(before.keys):
      return setting(after.merging(before) { merged(condition, $0, else: $1) }, in: old)
    default: return values.choice(condition, new, else: old)
    }
  }

  private func result(of edit: Edit, on value: Value, in frame: Frame) -> Value? {
    let operators: OperatorReader = OperatorReader(evaluator)
    switch edit.kind {
    case .assignment(let elements): return operators.value(of: elements, in: frame, expecting: value.type)
    case .addition(let elements):
      return joining(value, operators.value(of: elements, in: frame, expecting: value.type))
    case .method(let call) where call.methodName == "toggle" && value.type == .external("Bool"):
      return values.value(of: .not(ValueTests(evaluator).truth(of: value, text: edit.target.excerpt)))
    case .method(let call) where value.isArray:
      guard let argument = call.arguments.first else { return nil }
      if call.methodName == "remove", argument.label == nil {
        let gone: Value = evaluator.value(
          of: argument.expression, in: frame, expecting: value.type?.parts.first)
        return ListReader(evaluator).subtracting(
          values.list([(.constant(true), gone)], type: nil), from: value)
      }
      let isFirst: Bool = call.methodName == "insert" && call.arguments.last?.compactText == "at:0"
      guard
        isFirst || (["append", "insert", "formUnion"].contains(call.methodName) && call.arguments.count == 1)
      else { return nil }
      let isOne: Bool = argument.label == nil && call.methodName != "formUnion"
      let written: Value = evaluator.value(
        of: argument.expression, in: frame,
        expecting: isOne ? value.type?.parts.first ?? value.type : value.type)
      let added: Value = isOne ? values.list([(.constant(true), written)], type: value.type) : written
      var result: Value? = isFirst ? joining(added, value) : joining(value, added)
      result?.type = value.type
      return result
    case .method(let call):
      guard let name = call.methodName,
        case .functions(let all, _) = evaluator.members.member(
          Reference(name: name, node: Syntax(call)), of: value, in: frame)?.form
      else { return nil }
      return run(CallReader(evaluator).best(all, for: call, in: frame), by: call, in: frame) { _ in "self" }
        .flatMap { edited(value, by: $0) }
    case .passed(let argument):
      return lending(value, as: argument, in: frame).flatMap { edited(value, by: $0) }
    case .unfollowed: return nil
    }
  }

  private func joining(_ list: Value, _ added: Value) -> Value? {
    let lists: ListReader = ListReader(evaluator)
    guard let first = lists.elements(of: list), let second = lists.elements(of: added) else { return nil }
    return values.list(first + second, type: list.type)
  }

  /// The code that a value is lent to, and the name that it has there.
  private typealias Loan = (body: CodeBlockItemListSyntax, name: String, frame: Frame)

  private func lending(_ value: Value, as argument: ExprSyntax, in frame: Frame) -> Loan? {
    guard let call = argument.receivingCall else { return nil }
    if call.arguments.count == 1,
      case .closure(let closure, let home) = evaluator.value(of: call.calledExpression, in: frame).form
    {
      let words: [TokenSyntax] =
        closure.signature?.parameterClause?.tokens(viewMode: .sourceAccurate).filter {
          $0.text != "(" && $0.text != "_"
        } ?? []
      return (
        closure.statements, words.first?.name ?? "$0",
        values.frame(like: home, binding: closure.id, to: value)
      )
    }
    return run(CallReader(evaluator).candidates(of: call, in: frame), by: call, in: frame) { signature in
      guard let parameter = signature.parameter(taking: argument, in: call)?.syntax else { return nil }
      signature.frame.arguments[parameter.id] = value
      return (parameter.secondName ?? parameter.firstName).name
    }
  }

  private func run(
    _ candidates: [Signature], by call: FunctionCallExprSyntax, in frame: Frame,
    naming: (Signature) -> String?
  ) -> Loan? {
    guard candidates.count == 1, let function = candidates[0].declaration,
      let body = function.node.as(FunctionDeclSyntax.self)?.body,
      evaluator.members.isFinal(function, on: candidates[0].frame.receiver)
    else { return nil }
    index.search.require(wholeOf: function)
    CallReader(evaluator).bind(candidates[0], to: call, in: frame)
    return naming(candidates[0]).map { (body.statements, $0, candidates[0].frame) }
  }

  /// Inside the code, every read gives the value as it was lent. So none may follow an edit of what it reads.
  private func edited(_ value: Value, by loan: Loan) -> Value? {
    guard
      var found = mentions(of: loan.name, in: Syntax(loan.body), declaredBy: nil)?.map({ ($0, [String]()) })
    else { return nil }
    if loan.name == "self" {
      for reference in loan.body.tokens(viewMode: .sourceAccurate).compactMap(\.reference)
      where reference.kind == .declReferenceExpr {
        let named: Value = evaluator.value(of: reference, in: loan.frame)
        if let property = named.variable, property.parent != nil, !property.isStatic {
          found.append((reference, [property.name]))
        }
        if case .functions(let all, nil) = named.form,
          all.contains(where: { $0.declaration?.modifiers.contains("mutating") == true })
        {
          return nil
        }
      }
    }
    var edits: [Edit] = []
    for (mention, path) in found.sorted(by: { $0.0.position < $1.0.position }) {
      if let edit = Edit(mention, path: path), mayChange(value, edit, in: loan.frame) {
        guard Self.isFollowed(mention, in: Syntax(loan.body), readAt: nil) else { return nil }
        edits.append(edit)
        continue
      }
      let name: String? =
        path.first ?? mention.continuation?.as(MemberAccessExprSyntax.self)?.declName.baseName.name
      if Self.loop(around: mention, in: Syntax(loan.body)) != nil { return nil }
      let isStale: Bool = edits.contains { edit in
        edit.target.ancestors.first { $0.kind == .codeBlockItem }.map { $0.endPosition <= mention.position }
          == true
          && (edit.path.isEmpty || name == nil || edit.path.first == name
            || part(at: [name ?? ""], of: value, in: loan.frame, by: edit)?.variable?.isInstanceProperty
              != true)
      }
      if isStale { return nil }
    }
    return apply(edits, to: value, in: loan.frame, given: [], from: loan.body)
  }
}
