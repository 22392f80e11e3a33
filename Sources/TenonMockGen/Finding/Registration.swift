import SwiftSyntax
import TenonSource

/// A call such as `Singleton((any Store).self, DiskStore.init).live()`, read only for the types in it.
struct Registration {
  private let call: FunctionCallExprSyntax
  private let file: SourceFile
  private let index: SourceIndex
  /// The calls chained after it, by name.
  private var modifiers: [(name: String, call: FunctionCallExprSyntax)] = []

  static func all(in file: SourceFile, _ index: SourceIndex) -> [Registration] {
    ["Singleton", "Scoped", "Transient", "Decorator", "Alias"].flatMap { kind in
      file.tokens(startingWith: kind).filter { $0.text == kind }.compactMap { Registration($0, file, index) }
    }
  }

  private init?(_ name: TokenSyntax, _ file: SourceFile, _ index: SourceIndex) {
    let callee: [SyntaxKind] = [.declReferenceExpr, .memberAccessExpr, .genericSpecializationExpr]
    guard
      let call = name.ancestors.first(where: { !callee.contains($0.kind) })?.as(FunctionCallExprSyntax.self)
    else { return nil }
    (self.call, self.file, self.index) = (call, file, index)
    var last: FunctionCallExprSyntax = call
    while let access = last.parent?.as(MemberAccessExprSyntax.self),
      let next = access.parent?.as(FunctionCallExprSyntax.self)
    {
      modifiers.append((access.declName.baseName.name, next))
      last = next
    }
  }

  var isLive: Bool { modifiers.contains { $0.name == "live" } }

  /// The registered type, where the source states it.
  var service: CanonicalType? {
    if let first = call.arguments.first?.expression.as(MemberAccessExprSyntax.self),
      first.declName.baseName.text == "self", let base = first.base
    {
      return index.type(spelledBy: base, in: file)
    }
    let generic: GenericSpecializationExprSyntax? = call.calledExpression.as(
      GenericSpecializationExprSyntax.self)
    let closure: ClosureExprSyntax? = Self.factory(of: call)?.as(ClosureExprSyntax.self)
    let cast: SequenceExprSyntax? =
      closure?.statements.count == 1 ? closure?.statements.first?.item.as(SequenceExprSyntax.self) : nil
    if let written = generic?.genericArgumentClause.types.first ?? closure?.signature?.returnClause?.type
      ?? cast?.elements.last?.as(TypeExprSyntax.self)?.type
    {
      return index.type(of: written, in: file)
    }
    return Self.factory(of: call).flatMap { functions(namedBy: $0).first }.flatMap { function in
      function.node.as(FunctionDeclSyntax.self)?.signature.returnClause.map {
        index.type(of: $0.type, in: function.file)
      }
    }
  }

  /// The types that its initialiser may ask for. Every overload counts.
  var dependencies: [CanonicalType] {
    let calls: [FunctionCallExprSyntax] = [call] + modifiers.filter { $0.name == "afterInit" }.map(\.call)
    return calls.compactMap(Self.factory(of:)).flatMap { factory -> [CanonicalType] in
      guard let closure = factory.as(ClosureExprSyntax.self) else {
        return functions(namedBy: factory).flatMap(parameterTypes(of:))
      }
      let parameters: ClosureParameterListSyntax? =
        closure.signature?.parameterClause?.as(ClosureParameterClauseSyntax.self)?.parameters
      return parameters?.compactMap(\.type).map { index.type(of: $0, in: file) } ?? []
    }
  }

  private static func factory(of call: FunctionCallExprSyntax) -> ExprSyntax? {
    call.trailingClosure.map(ExprSyntax.init) ?? call.arguments.last?.expression
  }

  /// For `X.init`, these include a struct's properties, which its memberwise initialiser takes.
  private func functions(namedBy reference: ExprSyntax) -> [Declaration] {
    let access: MemberAccessExprSyntax? = reference.as(MemberAccessExprSyntax.self)
    guard let name = (access?.declName ?? reference.as(DeclReferenceExprSyntax.self))?.baseName.name else {
      return []
    }
    let written: CanonicalType? = access?.base.flatMap { index.type(spelledBy: $0, in: file) }
    let owner: CanonicalType = written ?? index.type(named: "Self", at: reference, in: file)
    let members: [Declaration] = ([owner] + index.supertypes(of: owner)).compactMap(\.nominal)
      .flatMap(index.members(of:)).filter {
        $0.name == name || name == "init" && $0.kind == .variable && $0.parent?.kind == .struct
      }
    return members.isEmpty ? index.topLevelDeclarations(named: name, from: file) : members
  }

  private func parameterTypes(of declaration: Declaration) -> [CanonicalType] {
    let types: [TypeSyntax?] =
      declaration.parameterList?.map(\.type) ?? [declaration.binding?.typeAnnotation?.type]
    return types.compactMap { $0 }.map { index.type(of: $0, in: declaration.file) }
  }
}
