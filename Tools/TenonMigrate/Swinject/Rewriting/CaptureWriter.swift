import SwiftSyntax
import TenonSource

/// Lets closures keep what they capture. Tenon's are `Sendable`, and Swinject's were not.
struct CaptureWriter {
  let wiring: SwinjectWiring
  let findings: Findings

  private var app: SwinjectApp { wiring.app }

  func write(for definitions: [Definition]) {
    var done: Set<SyntaxIdentifier> = []
    for definition in definitions where wiring.givenValue(of: definition) == nil {
      let (line, file): (SwinjectRegistration, SourceFile) = (definition.line, definition.line.file)
      guard !wiring.isOnMainActor(line.call, in: file) else { continue }
      let isChecked: Bool = file.module.language?.checksLittle == false
      let resolvers: Set<SyntaxIdentifier> = Set(
        definition.closures.flatMap(definition.resolverUses(in:)).map(\.use.id))
      for name in definition.closures.flatMap({ $0.descendants(DeclReferenceExprSyntax.self) })
      where !resolvers.contains(name.id) {
        guard let use = name.baseName.reference, use.id == name.id else { continue }
        if let variable = app.types.variable(use, in: file), !variable.isStored,
          variable.declaration?.parent?.is(MemberBlockItemSyntax.self) != true
        {
          // Every language mode objects to a captured `var`.
          guard isChecked || variable.declaration?.bindingSpecifier.text == "var",
            !variable.node.isInside(line.node), done.insert(variable.node.id).inserted
          else {
            continue
          }
          allow(variable, named: name.baseName.text)
        } else if meansSelf(use, in: file),
          let owner = line.call.enclosing(MemberBlockSyntax.self)?.parent.flatMap(file.declaration(for:)),
          done.insert(owner.node.id).inserted
        {
          allowSelf(of: owner, in: line, isChecked: isChecked)
        }
      }
    }
  }

  private func meansSelf(_ use: ExprSyntax, in file: SourceFile) -> Bool {
    use.lastName == "self"
      || app.types.declarations(use, in: file).contains {
        $0.parent != nil && !$0.isStatic && !$0.kind.isType
      }
  }

  private func allow(_ variable: Variable, named name: String) {
    let edits: FileEdits = findings.conversion.edits(variable.file)
    let isConstant: Bool = variable.declaration?.bindingSpecifier.text != "var"
    let isPlain: Bool =
      variable.value?.isPlainLiteral == true || app.types.type(of: variable).map(isSendable) == true
    guard !isConstant || !isPlain else { return }
    if let declaration = variable.declaration {
      guard !declaration.modifiers.hasToken(among: ["nonisolated"]) else { return }
      edits.insert("nonisolated(unsafe) ", at: declaration.bindingSpecifier.span.lowerBound)
    } else if variable.node.is(FunctionParameterSyntax.self), let code = variable.node.enclosingCode,
      let body = code.as(FunctionDeclSyntax.self)?.body ?? code.as(InitializerDeclSyntax.self)?.body,
      let first = body.statements.first
    {
      let isAlone: Bool = first.leadingTrivia.contains(where: \.isNewline)
      let line: String = "nonisolated(unsafe) let \(name) = \(name)"
      edits.replace(
        body.leftBrace, with: isAlone ? "{\n\(edits.indentation(of: first))\(line)" : "{ \(line);")
    }
  }

  /// An assembly is only a list, so the word does no harm there. Any other type is its owner's to judge.
  private func allowSelf(of owner: Declaration, in line: SwinjectRegistration, isChecked: Bool) {
    guard let type = app.index.declaredType(of: owner), !saysSendable(type) else { return }
    let isAssembly: Bool = app.index.supertypes(of: type).contains { SwinjectType($0) == .assembly }
    if isAssembly, !isSendable(type), let declaration = app.index.declaration(of: type),
      declaration.kind != .protocol,
      let group = declaration.node.asProtocol((any DeclGroupSyntax).self),
      let end = group.inheritanceClause?.span.upperBound
        ?? group.memberBlock.leftBrace.previous?.span.upperBound
    {
      let edits: FileEdits = findings.conversion.edits(declaration.file)
      edits.insert((group.inheritanceClause == nil ? ": " : ", ") + "@unchecked Sendable", at: end)
    } else if isChecked, !isSendable(type) {
      findings.decide(
        line, "this closure captures `self`, which is not `Sendable`, and Tenon's closures must be",
        write:
          "`@MainActor` or `Sendable` on its type, or an `Instance` for each value that the closure reads")
    }
  }

  private func saysSendable(_ type: CanonicalType) -> Bool {
    ([type] + app.index.supertypes(of: type)).compactMap(\.nominal).contains { nominal in
      (app.index.declarations(of: nominal) + app.index.extensions(of: nominal)).contains { declaration in
        declaration.kind == .actor || declaration.hasAttribute("MainActor")
          || declaration.inheritedTypes.contains { $0.hasToken(among: ["Sendable"]) }
      }
    }
  }

  private func isSendable(_ type: CanonicalType) -> Bool {
    guard type.parts.allSatisfy(isSendable) else { return false }
    if let name = type.externalName { return SystemAPI.valueTypes.contains(name) }
    guard let declaration = app.index.declaration(of: type) else { return false }
    return saysSendable(type)
      || declaration.kind == .enum
      || declaration.kind == .struct
        && declaration.members.filter(\.isInstanceProperty).allSatisfy { property in
          // A struct that holds only the system's values is Sendable by itself.
          property.annotation.map {
            app.index.type(of: $0, in: property.file).externalName.map(SystemAPI.valueTypes.contains) == true
          }
            ?? (property.binding?.initializer?.value.isPlainLiteral == true)
        }
  }
}
