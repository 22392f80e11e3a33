import SwiftSyntax
import TenonSource

/// Finds the stored properties whose values an initialiser plainly sets, and that cannot change afterwards.
struct StoredValues: EvaluatorPart {
  let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  /// An enum's initialiser sets all of the value, which has this name among the properties.
  static let whole: String = "self"

  /// The signature's frame must have been given its arguments.
  func properties(setBy signature: Signature, arguments: [Value], of type: CanonicalType) -> [String: Value] {
    guard let declaration = signature.declaration else {
      // A wrapper may change its value. Where a parameter's type is not known, nor is that of its default.
      let pairs: [(String, Value)] = zip(signature.parameters, arguments).filter { parameter, argument in
        parameter.property?.unknownAttributes.allSatisfy {
          index.type(of: $0.attributeName, in: signature.frame.file).externalName != nil
        } != false
          && (parameter.type != nil || !parameter.hasDefault || argument.constant != "nil")
      }.map { ($0.label, $1) }
      return Dictionary(pairs) { $1 }.merging(untouched(of: type, in: signature.frame)) { given, _ in given }
    }
    guard let owner = index.owner(of: declaration),
      let body = declaration.node.as(InitializerDeclSyntax.self)?.body
    else { return [:] }
    let reader: Reader = Reader(
      evaluator: evaluator, owner: owner, frame: signature.frame,
      locals: declaration.file.locals(in: body.statements))
    let effect: Effect = reader.effect(of: Array(body.statements))
    if owner.kind == .enum { return effect.isAll ? effect.properties : [:] }
    // A struct's variables count too, if nothing else in the initialiser may change them.
    guard owner.kind == .struct, effect.isAll else {
      return effect.properties.filter { name, _ in
        ([type] + index.supertypes(of: type)).compactMap(\.nominal).flatMap {
          index.members(of: $0, named: name)
        }
        .contains { $0.isInstanceProperty && $0.isConstant }
      }
    }
    let start: [String: Value] =
      declaration.file === owner.file ? untouched(of: type, in: signature.frame) : [:]
    return start.filter { !effect.touched.contains($0.key) && !effect.delegates }.merging(effect.properties) {
      $1
    }
  }

  /// The variables of a struct that start as a literal or a case, with those values.
  private func untouched(of type: CanonicalType, in frame: Frame) -> [String: Value] {
    guard let owner = index.declaration(of: type), owner.kind == .struct else { return [:] }
    var found: [String: Value] = [:]
    for property in owner.members
    where property.isInstanceProperty && property.isActive == .yes && property.attributes.isEmpty {
      guard let initial = property.initialValue, initial.isPlainValue, !property.modifiers.contains("lazy")
      else { continue }
      found[property.name] = evaluator.value(
        of: initial, in: frame, expecting: property.annotation.flatMap { frame.type(of: $0, index) })
    }
    return found
  }
}

/// What some statements of an initialiser do.
private struct Effect {
  var properties: [String: Value] = [:]
  /// The properties that they may assign.
  var touched: Set<String> = []
  var delegates: Bool = false
  /// Whether they do nothing else to the value.
  var isAll: Bool = true
}

private struct Reader: EvaluatorPart {
  let evaluator: Evaluator
  let owner: Declaration
  let frame: Frame
  let locals: [String: [Declaration]]

  func effect(of statements: [CodeBlockItemSyntax]) -> Effect {
    var effect: Effect = Effect()
    for statement in statements {
      if let (property, elements) = assignment(statement) {
        effect.touched.insert(property.name)
        effect.isAll = effect.isAll && property.binding?.accessorBlock == nil
        let expected: CanonicalType? = property.annotation.flatMap { frame.type(of: $0, index) }
        effect.properties[property.name] =
          property.unknownAttributes.isEmpty
          ? OperatorReader(evaluator).value(of: elements, in: frame, expecting: expected) : nil
      } else if let other = delegation(statement) {
        effect.delegates = true
        if owner.kind == .enum { effect.properties[StoredValues.whole] = other }
        if case .object(_, let properties) = other.form { effect.properties.merge(properties) { $1 } }
      } else if let branching = statement.expression, branching.isBranching {
        add(branching, to: &effect)
      } else if !statement.item.is(DeclSyntax.self) || statement.item.is(IfConfigDeclSyntax.self),
        statement.assertedCondition == nil, !evaluator.exits.stops(statement)
      {
        effect.isAll =
          effect.isAll && statement.item.is(GuardStmtSyntax.self) && !statement.hasToken(among: ["return"])
        // After an early return, the rest may not run.
        if statement.hasToken(among: ["return"]), !statement.hasToken(among: ["nil"]) {
          return Effect(isAll: false)
        }
      }
    }
    return effect
  }

  /// A property is known after an `if` or a `switch` if it is known at the end of each branch.
  private func add(_ branching: ExprSyntax, to effect: inout Effect) {
    var arms: [SyntaxIdentifier?: Effect] = [:]
    func arm(_ statements: [CodeBlockItemSyntax]) -> Effect {
      if let known = arms[statements.first?.id] { return known }
      let found: Effect = evaluator.step { self.effect(of: statements) } ?? Effect(isAll: false)
      arms[statements.first?.id] = found
      return found
    }
    let bodies: BodyReader = BodyReader(evaluator)
    let isRead: Bool =
      bodies.branches(of: branching, in: frame) {
        _ = arm($0)
        return values.constant("nil", type: nil)
      } != nil
    let touched: Set<String> = Set(arms.values.flatMap { $0.touched.union($0.properties.keys) })
    for name in touched.sorted() {
      let before: Value? = effect.properties[name]
      effect.properties[name] = bodies.branches(of: branching, in: frame) { statements in
        if evaluator.exits.stops(statements.last) { return Value(form: .never, key: 0) }
        return arm(statements).properties[name] ?? (arm(statements).touched.contains(name) ? nil : before)
      }
    }
    effect.touched.formUnion(touched)
    effect.delegates = effect.delegates || arms.values.contains(where: \.delegates)
    effect.isAll = effect.isAll && isRead && arms.values.allSatisfy(\.isAll)
  }

  private func assignment(_ statement: CodeBlockItemSyntax) -> (Declaration, [ExprSyntax])? {
    guard let target = statement.expression?.as(SequenceExprSyntax.self)?.elements.first,
      let assigned = target.assignedElements, let name = target.lastToken(viewMode: .sourceAccurate)?.name,
      target.operand?.compactText == "self" || (target.kind == .declReferenceExpr && locals[name] == nil),
      let property = owner.members.first(where: { $0.name == name && $0.isInstanceProperty })
    else { return nil }
    return (property, assigned)
  }

  /// What `self.init(…)` or `super.init(…)` would make, or what `self = …` assigns.
  private func delegation(_ statement: CodeBlockItemSyntax) -> Value? {
    if let call = statement.call, call.methodName == "init", statement.expression != nil,
      ["self", "super"].contains(call.receiver?.compactText)
    {
      return evaluator.value(of: ExprSyntax(call), in: frame)
    }
    guard let target = statement.expression?.as(SequenceExprSyntax.self)?.elements.first,
      target.compactText == "self", let assigned = target.assignedElements
    else { return nil }
    let value: Value = OperatorReader(evaluator).value(
      of: assigned, in: frame, expecting: index.declaredType(of: owner))
    return BodyReader(evaluator).opened(value)
  }
}
