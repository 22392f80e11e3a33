import SwiftSyntax
import TenonSource

/// Recognises code that only passes values around. What it does not recognise may do anything.
struct InertCode {
  let safety: InitializerSafety
  /// The type being initialised, if the code is an initialiser's.
  let owner: Declaration?
  /// The initialiser or property that holds the code.
  let place: Declaration
  /// The parameters and local variables in scope.
  var locals: Set<String> = []
  /// Those of them that are dictionaries, whose subscripts cannot trap.
  var dictionaries: Set<String> = []

  private var names: StaticNames { StaticNames(safety: safety, place: place) }

  /// Whether the statements only choose values, store them, and hand over to harmless initialisers.
  func onlyStores(_ statements: CodeBlockItemListSyntax) -> Bool {
    var code: InertCode = self
    return statements.allSatisfy { statement in
      code.admit(Syntax(statement.item.as(ExpressionStmtSyntax.self)?.expression) ?? Syntax(statement.item))
    }
  }

  /// `type` is the one that is expected, which tells what `.name` means.
  func isInert(_ expression: ExprSyntax, as type: TypeSyntax? = nil) -> Bool {
    switch expression.as(ExprSyntaxEnum.self) {
    case .booleanLiteralExpr, .integerLiteralExpr, .floatLiteralExpr, .nilLiteralExpr, .closureExpr,
      .keyPathExpr,
      .typeExpr:
      true
    case .macroExpansionExpr(let macro):
      ["file", "fileID", "filePath", "function", "line", "column"].contains(macro.macroName.text)
    case .stringLiteralExpr(let text):
      text.segments.allSatisfy {
        $0.as(ExpressionSegmentSyntax.self).map { areInert($0.expressions) } ?? true
      }
    case .arrayExpr(let array):
      array.elements.allSatisfy {
        isInert($0.expression, as: type?.as(ArrayTypeSyntax.self)?.element ?? type)
      }
    case .dictionaryExpr(let dictionary):
      dictionary.content.as(DictionaryElementListSyntax.self)?.allSatisfy {
        isInert($0.key) && isInert($0.value)
      }
        ?? true
    case .tupleExpr(let tuple): areInert(tuple.elements)
    case .tryExpr(let attempt):
      attempt.questionOrExclamationMark?.text != "!" && isInert(attempt.expression, as: type)
    case .optionalChainingExpr(let chain): isInert(chain.expression)
    case .prefixOperatorExpr(let prefix):
      prefix.operator.text == "!" ? isInert(prefix.expression) : Self.isNumber(expression)
    case .sequenceExpr(let sequence): areInert(terms: Array(sequence.elements), as: type)
    case .declReferenceExpr(let reference): canRead(reference.baseName.name)
    case .memberAccessExpr(let access): canRead(access, as: type)
    case .subscriptCallExpr(let lookup):
      dictionaries.contains(lookup.calledExpression.compactText) && areInert(lookup.arguments)
    case .functionCallExpr(let call): canCall(call, as: type)
    default: false
    }
  }

  /// The type that a name means here, if its source was read.
  func declaration(of type: TypeSyntax) -> Declaration? {
    let index: SourceIndex = safety.context.index
    return index.type(of: type, in: place.file).nominal.flatMap { index.declarations(of: $0).first }
  }

  /// Judges one statement, and takes in the names that it declares.
  private mutating func admit(_ item: Syntax) -> Bool {
    switch item.as(SyntaxEnum.self) {
    case .variableDecl(let variable):
      return variable.attributes.isEmpty
        && variable.bindings.allSatisfy { binding in
          defer { declare(binding.pattern, value: binding.initializer?.value) }
          return binding.accessorBlock == nil
            && binding.initializer.map { isInert($0.value, as: binding.typeAnnotation?.type) } != false
        }
    case .ifExpr(let branch):
      var inner: InertCode = self
      var other: InertCode = self
      return inner.admit(branch.conditions) && inner.onlyStores(branch.body.statements)
        && branch.elseBody.map { other.admit(Syntax($0)) } != false
    case .guardStmt(let check): return onlyStores(check.body.statements) && admit(check.conditions)
    case .codeBlock(let block): return onlyStores(block.statements)
    case .throwStmt(let statement): return isInert(statement.expression)
    case .returnStmt(let statement): return statement.expression.map { isInert($0) } ?? true
    case .sequenceExpr(let sequence):
      let terms: [ExprSyntax] = Array(sequence.elements)
      guard terms.count > 2, terms[1].is(AssignmentExprSyntax.self) else {
        return areInert(terms: terms, as: nil)
      }
      let type: TypeSyntax? = storedProperty(String(terms[0].compactText.trimmingPrefix("self.")))?.resultType
      let value: [ExprSyntax] = Array(terms[2...])
      return canAssign(to: terms[0]) && areInert(terms: value, as: type)
    default: return item.as(ExprSyntax.self).map { isInert($0) } ?? false
    }
  }

  private mutating func admit(_ conditions: ConditionElementListSyntax) -> Bool {
    conditions.allSatisfy { element in
      if let test = element.condition.as(ExprSyntax.self) { return isInert(test) }
      guard let binding = element.condition.as(OptionalBindingConditionSyntax.self) else { return false }
      defer { declare(binding.pattern, value: binding.initializer?.value) }
      return binding.initializer.map { isInert($0.value) } ?? binding.pattern.boundNames.allSatisfy(canRead)
    }
  }

  private mutating func declare(_ pattern: PatternSyntax, value: ExprSyntax?) {
    locals.formUnion(pattern.boundNames)
    dictionaries.subtract(pattern.boundNames)
    let cast: TypeExprSyntax? = value?.as(SequenceExprSyntax.self)?.elements.last?.as(TypeExprSyntax.self)
    if cast?.type.is(DictionaryTypeSyntax.self) == true { dictionaries.formUnion(pattern.boundNames) }
  }

  private func canAssign(to target: ExprSyntax) -> Bool {
    if let tuple = target.as(TupleExprSyntax.self) {
      return tuple.elements.allSatisfy { canAssign(to: $0.expression) }
    }
    let text: String = target.compactText
    guard let property = storedProperty(String(text.trimmingPrefix("self."))) else {
      return text == "self" || text == "_" || locals.contains(text)
    }
    // Observers run once another initialiser has finished.
    return property.binding?.accessorBlock == nil || !place.node.compactText.contains("self.init(")
  }

  private func areInert(_ arguments: LabeledExprListSyntax) -> Bool {
    arguments.allSatisfy { isInert($0.expression) }
  }

  /// Operands and operators in turn. Arithmetic can trap, unless it is on literals, which the compiler checks.
  private func areInert(terms: [ExprSyntax], as type: TypeSyntax?) -> Bool {
    if terms.allSatisfy({ Self.isNumber($0) || $0.is(BinaryOperatorExprSyntax.self) }) { return true }
    return terms.allSatisfy { term in
      switch term.as(ExprSyntaxEnum.self) {
      case .binaryOperatorExpr(let sign): HarmlessSystemCode.operators.contains(sign.operator.text)
      case .unresolvedTernaryExpr(let choice): isInert(choice.thenExpression, as: type)
      case .unresolvedAsExpr(let cast): cast.questionOrExclamationMark?.text != "!"
      default: isInert(term, as: type)
      }
    }
  }

  private func storedProperty(_ name: String) -> Declaration? {
    owner?.members.first { $0.name == name && $0.isStoredProperty && !$0.isStatic }
  }

  private func canRead(_ name: String) -> Bool {
    locals.contains(name) || name == "self" || canReadProperty(name)
  }

  private func canReadProperty(_ name: String) -> Bool {
    guard
      let property = owner?.members.first(where: { $0.name == name && $0.kind == .variable && !$0.isStatic })
    else { return false }
    return property.isStoredProperty ? !property.modifiers.contains("lazy") : safety.hasInertGetter(property)
  }

  private func canRead(_ access: MemberAccessExprSyntax, as type: TypeSyntax?) -> Bool {
    let name: String = access.declName.baseName.name
    if let base = access.base, StaticNames.typeName(base) == nil {
      // The value's type is not known, so every property of that name must be a stored one.
      let found: [Declaration] = (safety.membersByName[name] ?? []).filter {
        $0.kind == .variable && !$0.isStatic
      }
      let isStored: Bool =
        !found.isEmpty && found.allSatisfy { $0.isStoredProperty && !$0.modifiers.contains("lazy") }
      if base.compactText == "self" { return canReadProperty(name) }
      return isInert(base) && (isStored || HarmlessSystemCode.properties.contains(name))
    }
    let found: [Declaration] = names.staticMembers(access, as: type)
    if found.isEmpty { return name == "self" || HarmlessSystemCode.constants.contains(name) }
    return found.allSatisfy { $0.kind == .enumCase || $0.isStoredProperty && safety.hasInertValue($0) }
  }

  private func canCall(_ call: FunctionCallExprSyntax, as type: TypeSyntax?) -> Bool {
    let transform: ExprSyntax? =
      call.trailingClosure.map { ExprSyntax($0) } ?? call.arguments.first?.expression
    if let access = call.calledExpression.as(MemberAccessExprSyntax.self), let base = access.base,
      HarmlessSystemCode.transforms.contains(access.declName.baseName.name),
      let closure = transform?.as(ClosureExprSyntax.self), closure.signature == nil
    {
      var inner: InertCode = self
      inner.locals.insert("$0")
      return isInert(base) && inner.onlyStores(closure.statements)
    }
    guard call.trailingClosure == nil, areInert(call.arguments) else { return false }
    let labels: [String?] = call.arguments.map { $0.label?.name }
    let callee: ExprSyntax = call.calledExpression
    if callee.is(ArrayExprSyntax.self) || callee.is(DictionaryExprSyntax.self) { return labels.isEmpty }
    if let name = StaticNames.typeName(callee) { return canMake(name, labels: labels) }
    guard let access = callee.as(MemberAccessExprSyntax.self) else { return false }
    let name: String = access.declName.baseName.name
    switch (access.base?.compactText, name) {
    case ("self", "init"): return owner.map { safety.canInitialize($0, labels: labels) } ?? false
    case ("super", "init"):
      return owner.map { safety.canInitializeSuperclass(of: $0, labels: labels) } ?? false
    case (_, "init"):
      return (access.base.map(StaticNames.typeName) ?? StaticNames.typeName(type)).map {
        canMake($0, labels: labels)
      }
        ?? false
    default:
      if let base = access.base, StaticNames.typeName(base) == nil {
        return labels.isEmpty && HarmlessSystemCode.methods.contains(name) && isInert(base)
      }
      let found: [Declaration] = names.staticMembers(access, as: type)
      return !found.isEmpty && found.allSatisfy { $0.kind == .enumCase }
    }
  }

  private func canMake(_ name: [String], labels: [String?]) -> Bool {
    let found: [Declaration] = names.types(named: name)
    guard found.isEmpty else { return found.allSatisfy { safety.canInitialize($0, labels: labels) } }
    return HarmlessSystemCode.initializers.contains(
      "\(name.last ?? "")(\(labels.map { ($0 ?? "_") + ":" }.joined()))")
  }

  private static func isNumber(_ expression: ExprSyntax) -> Bool {
    let digits: ExprSyntax = expression.as(PrefixOperatorExprSyntax.self)?.expression ?? expression
    return digits.is(IntegerLiteralExprSyntax.self) || digits.is(FloatLiteralExprSyntax.self)
  }
}
