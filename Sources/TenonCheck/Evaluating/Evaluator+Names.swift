import SwiftSyntax
import TenonSource

/// Unqualified names, by Swift's lexical scoping.
extension Evaluator {
  func value(named reference: DeclReferenceExprSyntax, in frame: Frame) -> Value {
    let name: String = reference.baseName.name
    if reference.baseName.text == "self" { return selfValue(at: reference, in: frame) }
    // A capital nearly always starts a type, and that lookup is the cheaper.
    let isCapitalised: Bool = name.first { $0 != "_" }?.isLowercase == false && name.first != "$"
    var type: CanonicalType? = isCapitalised ? spelledType(ExprSyntax(reference), in: frame) : nil
    if let type, type.externalName.map(KnownNames.tenonInitializers.contains) ?? true {
      return typeName(type)
    }
    if let found = lookUp(Reference(reference), in: frame) { return found }
    if !isCapitalised, let lowercase = spelledType(ExprSyntax(reference), in: frame),
      lowercase.externalName != name
    {
      type = lowercase
    }
    return type.map(typeName) ?? derived(name, from: [])
  }

  private func lookUp(_ reference: Reference, in frame: Frame) -> Value? {
    let name: String = reference.name
    var previous: Syntax = reference.node
    while let scope = previous.parent {
      defer { previous = scope }
      if let block = scope.as(CodeBlockItemListSyntax.self) {
        if let local = local(reference, in: block, frame: frame) { return local }
      } else if scope.is(MemberBlockSyntax.self) {
        guard let owner = scope.parent.flatMap({ frame.file.declaration(for: $0) }) else { continue }
        let receiver: Value = selfValue(at: previous, in: frame)
        let type: Value? = (receiver.namedType ?? ownType(of: owner, in: frame)).map(typeName)
        if let member = member(reference, of: receiver, in: frame) { return member }
        if let type, let member = member(reference, of: type, in: frame) { return member }
      } else if let bound = binding(name, in: scope, reachedFrom: previous, frame: frame) {
        return bound
      }
    }
    let globals: [Declaration] = index.topLevelDeclarations(named: name, from: frame.file) {
      $0.kind == .variable || $0.kind == .function
    }
    return value(of: globals.map { ($0, [:]) }, reference: reference, receiver: nil, in: frame)
  }

  private func local(_ reference: Reference, in block: CodeBlockItemListSyntax, frame: Frame) -> Value? {
    let name: String = reference.name
    let locals: [Declaration] = (block.opensLocalScope ? frame.file.locals(in: block)[name] ?? [] : []).filter
    {
      $0.kind == .function || $0.binding.map { $0.endPosition <= reference.node.position } == true
    }
    if guardsByBlock[block.id] == nil {
      guardsByBlock[block.id] = block.compactMap { $0.item.as(GuardStmtSyntax.self) }
    }
    for statement in guardsByBlock[block.id]?.reversed() ?? []
    where statement.endPosition <= reference.node.position {
      if locals.contains(where: { $0.node.position > statement.position }) { break }
      if let bound = binding(name, among: Array(statement.conditions), frame: frame) { return bound }
    }
    return value(of: locals.map { ($0, frame.generics) }, reference: reference, receiver: nil, in: frame)
  }

  /// What a parameter list, a capture list or a pattern of `scope` binds the name to.
  private func binding(_ name: String, in scope: Syntax, reachedFrom child: Syntax, frame: Frame) -> Value? {
    func parameter(_ list: FunctionParameterListSyntax) -> Value? {
      guard let match = list.first(where: { ($0.secondName ?? $0.firstName).name == name }) else {
        return nil
      }
      return frame.arguments[match.id]
        ?? unknown(match, in: frame, type: match.ellipsis == nil ? type(of: match.type, in: frame) : nil)
    }
    func pattern(_ node: (some SyntaxProtocol)?) -> Value? {
      node.flatMap { boundValue(name, in: $0, frame: frame) }
    }
    switch scope.kind {
    case .functionDecl:
      return scope.as(FunctionDeclSyntax.self).flatMap { parameter($0.signature.parameterClause.parameters) }
    case .initializerDecl:
      return scope.as(InitializerDeclSyntax.self).flatMap {
        parameter($0.signature.parameterClause.parameters)
      }
    case .subscriptDecl:
      return scope.as(SubscriptDeclSyntax.self).flatMap { parameter($0.parameterClause.parameters) }
    case .closureExpr where !child.is(ClosureSignatureSyntax.self):
      return scope.as(ClosureExprSyntax.self)?.signature.flatMap { binding(name, of: $0, frame: frame) }
    case .conditionElementList:
      let earlier: [ConditionElementSyntax]? = scope.as(ConditionElementListSyntax.self)?.prefix {
        $0.id != child.id
      }.map { $0 }
      return binding(name, among: earlier ?? [], frame: frame)
    case .ifExpr:
      guard let statement = scope.as(IfExprSyntax.self), child.id == statement.body.id else { return nil }
      return binding(name, among: Array(statement.conditions), frame: frame)
    case .whileStmt where child.is(CodeBlockSyntax.self):
      return pattern(scope.as(WhileStmtSyntax.self)?.conditions)
    case .forStmt where !child.is(ExprSyntax.self): return pattern(scope.as(ForStmtSyntax.self)?.pattern)
    case .switchCase: return pattern(scope.as(SwitchCaseSyntax.self)?.label)
    case .catchClause:
      return name == "error"
        ? unknown(scope, in: frame) : pattern(scope.as(CatchClauseSyntax.self)?.catchItems)
    default: return nil
    }
  }

  private func binding(_ name: String, of signature: ClosureSignatureSyntax, frame: Frame) -> Value? {
    switch signature.parameterClause {
    case .simpleInput(let list):
      if let match = list.first(where: { $0.name.name == name }) { return unfollowed(match, in: frame) }
    case .parameterClause(let clause):
      if let match = clause.parameters.first(where: { ($0.secondName ?? $0.firstName).name == name }) {
        return unfollowed(match, in: frame, type: match.type.flatMap { type(of: $0, in: frame) })
      }
    default: break
    }
    // `[name]` alone captures what the name means outside.
    for capture in signature.capture?.items.map({ $0.tokens(viewMode: .sourceAccurate).map(\.name) }) ?? [] {
      let isRebound: Bool = capture.contains("=") || capture.first == "weak"
      if isRebound, capture.prefix(while: { $0 != "=" }).contains(name) {
        return unfollowed(signature, in: frame)
      }
    }
    return nil
  }

  private func binding(_ name: String, among conditions: [ConditionElementSyntax], frame: Frame) -> Value? {
    for element in conditions.reversed() {
      if let optional = element.condition.as(OptionalBindingConditionSyntax.self) {
        guard optional.pattern.boundNames.contains(name) else { continue }
        guard optional.pattern.is(IdentifierPatternSyntax.self), optional.bindingSpecifier.text == "let"
        else {
          return unknown(optional, in: frame)
        }
        var bound: Value = value(testedBy: optional, in: frame)
        bound.type = optional.typeAnnotation.map { type(of: $0.type, in: frame) } ?? bound.type?.unwrapped
        return bound
      }
      let pattern: PatternSyntax? = element.condition.as(MatchingPatternConditionSyntax.self)?.pattern
      if let bound = pattern.flatMap({ boundValue(name, in: $0, frame: frame) }) { return bound }
    }
    return nil
  }

  /// The optional that `if let name = …` or `if let name` unwraps.
  func value(testedBy optional: OptionalBindingConditionSyntax, in frame: Frame) -> Value {
    if let written = optional.initializer?.value { return value(of: written, in: frame) }
    guard let token = optional.pattern.as(IdentifierPatternSyntax.self)?.identifier else {
      return unknown(optional, in: frame)
    }
    return lookUp(Reference(name: token.name, labels: nil, node: Syntax(token)), in: frame)
      ?? unknown(optional, in: frame)
  }

  private func boundValue(_ name: String, in node: some SyntaxProtocol, frame: Frame) -> Value? {
    node.tokens(viewMode: .sourceAccurate)
      .first { $0.name == name && $0.parent?.is(IdentifierPatternSyntax.self) == true }
      .map { unfollowed($0, in: frame) }
  }

  private func selfValue(at node: some SyntaxProtocol, in frame: Frame) -> Value {
    if let receiver = frame.receiver { return receiver }
    let block: Syntax? = node.ancestors.first { $0.is(MemberBlockSyntax.self) }
    guard let owner = block?.parent.flatMap({ frame.file.declaration(for: $0) }) else {
      return unknown(node, in: frame)
    }
    return unknown(owner.node, in: frame, type: ownType(of: owner, in: frame))
  }

  /// The type that a declaration's members belong to. It may have generic parameters.
  private func ownType(of owner: Declaration, in frame: Frame) -> CanonicalType? {
    index.nominal(of: owner).map {
      CanonicalType.nominal($0, arguments: index.genericParameters(of: $0).map(CanonicalType.parameter))
        .substituting(frame.generics)
    }
  }
}

/// A use of a name, as `make` or `make(client:)`.
struct Reference {
  let name: String
  let labels: [String]?
  let node: Syntax
}

extension Reference {
  init(_ syntax: DeclReferenceExprSyntax) {
    self.init(
      name: syntax.baseName.name, labels: syntax.argumentNames?.arguments.map(\.name.name),
      node: Syntax(syntax))
  }
}
