import SwiftSyntax
import TenonSource

/// What a library's own declarations would show, if they had been read.
protocol LibraryTypes {
  /// The type of the first parameter of a closure that is given to a call.
  func firstParameter(ofClosureIn call: FunctionCallExprSyntax, in file: SourceFile, types: ValueTypes)
    -> CanonicalType?

  /// The type of a member of the library's, or of a call of one.
  func type(of expression: ExprSyntax, in file: SourceFile, types: ValueTypes) -> CanonicalType?
}

/// Works out which variable a name means, and the type of a value, as far as declarations show them.
///
/// Optionals are looked through, since the question is always whose member a call is.
final class ValueTypes {
  let index: SourceIndex
  private let library: (any LibraryTypes)?
  /// An expression has no type here while that is being worked out, so that `let a = b, b = a` ends.
  private var known: [SyntaxIdentifier: CanonicalType?] = [:]

  init(index: SourceIndex, library: (any LibraryTypes)? = nil) {
    (self.index, self.library) = (index, library)
  }

  /// The variable that `name`, `self.name` or `base.name` means.
  func variable(_ expression: ExprSyntax, in file: SourceFile) -> Variable? {
    let bare: ExprSyntax = expression.unwrapped
    if let name = bare.as(DeclReferenceExprSyntax.self)?.baseName.name,
      let found = local(name, at: bare, in: file)
    {
      return found
    }
    return declarations(bare, in: file).lazy.compactMap { found in
      found.binding.map { Variable($0, in: found.file) }
    }
    .first
  }

  /// The string literal that a name stands for, through any constants, or else the name as it is written.
  func spelling(ofName name: ExprSyntax?, in file: SourceFile) -> String? {
    guard let name else { return nil }
    let values: some Sequence<(value: ExprSyntax, file: SourceFile)> = sequence(
      first: (value: name, file: file)
    ) { last in
      self.variable(last.value, in: last.file).flatMap { found in found.constantValue.map { ($0, found.file) }
      }
    }
    return values.prefix(8).first { $0.value.isPlainLiteral }?.value.trimmedDescription ?? name.compactText
  }

  /// The members or globals that a name, or `base.name`, may mean.
  func declarations(_ expression: ExprSyntax, in file: SourceFile) -> [Declaration] {
    if let access = expression.as(MemberAccessExprSyntax.self) {
      guard let base = access.base.flatMap({ type(of: $0, in: file) }) else { return [] }
      return members(named: access.declName.baseName.name, of: base, from: file)
    }
    guard let name = expression.as(DeclReferenceExprSyntax.self)?.baseName.name else { return [] }
    for owner in enclosingTypes(of: expression, in: file) {
      let found: [Declaration] = members(named: name, of: owner, from: file)
      if !found.isEmpty { return found }
    }
    return index.topLevelDeclarations(named: name, from: file)
  }

  /// The file's own come first, and then its module's, since two targets may each add a member of one name.
  func members(named name: String, of type: CanonicalType, from file: SourceFile) -> [Declaration] {
    let owner: CanonicalType = if case .metatype(let instance) = type { instance } else { type }
    let all: [Declaration] = ([owner] + index.supertypes(of: owner)).compactMap(\.nominal).flatMap {
      index.members(of: $0, named: name)
    }
    return all.filter { $0.file === file } + all.filter { $0.file !== file && $0.module === file.module }
      + all.filter { $0.module !== file.module }
  }

  /// The types around a node, innermost first.
  func enclosingTypes(of node: some SyntaxProtocol, in file: SourceFile) -> [CanonicalType] {
    node.ancestors.filter { $0.is(MemberBlockSyntax.self) }.compactMap { block in
      block.parent.flatMap { file.declaration(for: $0) }.flatMap(index.declaredType(of:))
    }
  }

  func type(of variable: Variable) -> CanonicalType? {
    if let annotation = variable.annotation { return type(written: annotation, in: variable.file) }
    if let value = variable.value { return type(of: value, in: variable.file) }
    guard let (closure, position) = variable.parameter, position == 0,
      let call = ExprSyntax(closure).receivingCall
    else { return nil }
    return library?.firstParameter(ofClosureIn: call, in: variable.file, types: self)
  }

  func type(written: TypeSyntax, in file: SourceFile) -> CanonicalType {
    let type: CanonicalType = index.type(of: written, in: file)
    return type.arguments(ofExternal: "Optional")?.first ?? type
  }

  /// A type's name has a metatype.
  func type(of expression: ExprSyntax, in file: SourceFile) -> CanonicalType? {
    let bare: ExprSyntax = expression.unwrapped
    if let type = known[bare.id] { return type }
    known[bare.id] = .some(nil)
    let type: CanonicalType? = workOutType(of: bare, in: file)
    known[bare.id] = .some(type)
    return type
  }

  private func workOutType(of bare: ExprSyntax, in file: SourceFile) -> CanonicalType? {
    if let cast = bare.cast { return type(written: cast.type, in: file) }
    if let call = bare.as(FunctionCallExprSyntax.self) { return result(of: call, in: file) }
    let name: String? = bare.as(DeclReferenceExprSyntax.self)?.baseName.name
    if name == "self" { return enclosingTypes(of: bare, in: file).first }
    if bare.is(SuperExprSyntax.self) {
      return enclosingTypes(of: bare, in: file).first.flatMap(index.superclass(of:))
    }
    if name == "Self" { return enclosingTypes(of: bare, in: file).first.map(CanonicalType.metatype) }
    if let variable = variable(bare, in: file) { return type(of: variable) }
    if let type = library?.type(of: bare, in: file, types: self) { return type }
    guard bare.lastName?.first?.isUppercase == true else { return nil }
    return index.type(spelledBy: bare, in: file).map(CanonicalType.metatype)
  }

  /// The type that `T(…)`, `T.init(…)` or `self.init(…)` makes. For `.init(…)`, it is the type of what that is given to.
  func constructed(by call: FunctionCallExprSyntax, in file: SourceFile) -> CanonicalType? {
    var callee: ExprSyntax = call.calledExpression
    if let access = callee.as(MemberAccessExprSyntax.self), access.declName.baseName.text == "init" {
      guard let base = access.base else { return destination(of: ExprSyntax(call), in: file) }
      if base.trimmedDescription == "self" { return type(of: base, in: file) }
      callee = base
    }
    guard callee.lastName?.first?.isUppercase == true,
      declarations(callee, in: file).first?.node.is(FunctionDeclSyntax.self) != true,
      case .metatype(let made) = type(of: callee, in: file)
    else {
      return nil
    }
    return made
  }

  /// The declared type of the variable, parameter or result that a value is given to.
  func destination(of value: ExprSyntax, in file: SourceFile) -> CanonicalType? {
    if let clause = value.parent?.as(InitializerClauseSyntax.self) {
      let written: TypeSyntax? =
        clause.parent?.as(PatternBindingSyntax.self)?.typeAnnotation?.type
        ?? clause.parent?.as(FunctionParameterSyntax.self)?.type
      return written.map { type(written: $0, in: file) }
    }
    if let target = value.assignmentTarget { return type(of: target, in: file) }
    if let argument = value.parent?.as(LabeledExprSyntax.self), let call = value.receivingCall {
      return parameter(for: argument, of: call, in: file).map { type(written: $0.type, in: $0.file) }
    }
    let isResult: Bool =
      value.parent?.is(ReturnStmtSyntax.self) == true
      || value.parent?.parent?.as(CodeBlockItemListSyntax.self)?.count == 1
    guard isResult, var code = value.enclosingCode else { return nil }
    if let call = code.parent?.as(FunctionCallExprSyntax.self), call.calledExpression.id == code.id {
      return destination(of: ExprSyntax(call), in: file)
    }
    code = code.as(FunctionDeclSyntax.self)?.signature.returnClause.map { Syntax($0.type) } ?? code
    let written: TypeSyntax? =
      code.as(TypeSyntax.self) ?? code.as(PatternBindingSyntax.self)?.typeAnnotation?.type
    return written.map { type(written: $0, in: file) }
  }

  /// The type of the parameter that an argument fills, if the callee was read.
  func parameter(
    for argument: LabeledExprSyntax, of call: FunctionCallExprSyntax, making known: CanonicalType? = nil,
    in file: SourceFile
  )
    -> (type: TypeSyntax, file: SourceFile)?
  {
    let label: String? = argument.label?.name
    let earlier: Int = call.arguments.prefix { $0.id != argument.id }.count { $0.label?.name == label }
    if let made = constructed(by: call, in: file)
      ?? (call.calledExpression.compactText == ".init" ? known : nil)
    {
      let labels: [String?] = call.arguments.map(\.label?.name)
      let filled: Initializer.Argument? = index.initializers(of: made).first { $0.accepts(labels) }?.arguments
        .filter { $0.label == label }.dropFirst(earlier).first
      return filled.flatMap { found in found.type.map { ($0, found.owner.file) } }
    }
    for function in declarations(call.calledExpression, in: file) {
      let fitting: [FunctionParameterSyntax] =
        function.node.as(FunctionDeclSyntax.self)?.signature.parameterClause.parameters.filter {
          $0.firstName.name == label ?? "_"
        }.map(\.self) ?? []
      if earlier < fitting.count { return (fitting[earlier].type, function.file) }
    }
    return nil
  }

  private func result(of call: FunctionCallExprSyntax, in file: SourceFile) -> CanonicalType? {
    if let closure = call.calledExpression.as(ClosureExprSyntax.self) {
      return closure.statements.result.flatMap { type(of: $0, in: file) }
    }
    if let made = constructed(by: call, in: file) { return made }
    if let type = library?.type(of: ExprSyntax(call), in: file, types: self) { return type }
    return declarations(call.calledExpression, in: file).lazy.compactMap { function in
      function.node.as(FunctionDeclSyntax.self)?.signature.returnClause.map {
        self.type(written: $0.type, in: function.file)
      }
    }.first
  }

  /// The type whose method is called, which for a bare name is the type around it.
  func receiver(of call: FunctionCallExprSyntax, in file: SourceFile) -> CanonicalType? {
    if let receiver = call.receiver { return type(of: receiver, in: file) }
    return call.functionName == nil ? nil : enclosingTypes(of: call, in: file).first
  }

  private func local(_ name: String, at use: ExprSyntax, in file: SourceFile) -> Variable? {
    var child: Syntax = Syntax(use)
    for scope in use.ancestors {
      if scope.is(MemberBlockSyntax.self) { return nil }
      if let found = variable(name, boundBy: scope, before: child, in: file) { return found }
      child = scope
    }
    return nil
  }

  private func variable(_ name: String, boundBy scope: Syntax, before child: Syntax, in file: SourceFile)
    -> Variable?
  {
    func bound(by conditions: some Sequence<ConditionElementSyntax>) -> Variable? {
      // `if let x` binds nothing new that matters here: it has the type of the `x` outside.
      conditions.compactMap { $0.condition.as(OptionalBindingConditionSyntax.self) }.last {
        $0.initializer != nil && $0.pattern.boundNames == [name]
      }.map {
        Variable(
          node: Syntax($0), file: file, annotation: $0.typeAnnotation?.type, value: $0.initializer?.value)
      }
    }
    func parameter(of signature: FunctionSignatureSyntax) -> Variable? {
      signature.parameterClause.parameters.first { ($0.secondName ?? $0.firstName).name == name }.map {
        Variable(node: Syntax($0), file: file, annotation: $0.type)
      }
    }
    switch scope.as(SyntaxEnum.self) {
    case .codeBlockItemList(let block):
      for item in block.prefix(while: { $0.id != child.id }).reversed() {
        if let found = item.item.as(GuardStmtSyntax.self).flatMap({ bound(by: $0.conditions) }) {
          return found
        }
        let binding: PatternBindingSyntax? = item.item.as(VariableDeclSyntax.self)?.bindings.first {
          $0.pattern.boundNames.contains(name)
        }
        if let binding { return Variable(binding, in: file) }
      }
      return nil
    case .conditionElementList(let list): return bound(by: list.prefix { $0.id != child.id })
    case .ifExpr(let branch): return child.id == branch.body.id ? bound(by: branch.conditions) : nil
    case .forStmt(let loop):
      return child.id == loop.body.id && loop.pattern.boundNames.contains(name)
        ? Variable(node: Syntax(loop.pattern), file: file) : nil
    case .functionDecl(let function): return parameter(of: function.signature)
    case .initializerDecl(let initializer): return parameter(of: initializer.signature)
    case .closureExpr(let closure) where child.id == closure.statements.id:
      if let capture = closure.signature?.capture?.items.first(where: { $0.name.name == name }),
        let value = capture.initializer?.value
      {
        return Variable(node: Syntax(capture), file: file, value: value)
      }
      if name.first == "$", let position = Int(name.dropFirst()) {
        return Variable(node: Syntax(closure), file: file, parameter: (closure, position))
      }
      return closure.parameters.enumerated().first { $1.name.name == name }.map {
        Variable(node: Syntax($1.name), file: file, annotation: $1.type, parameter: (closure, $0))
      }
    default: return nil
    }
  }
}
