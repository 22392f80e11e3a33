import SwiftSyntax
import TenonSource

/// Respells the types of one declaration for the mock: names qualified, `Self` and the protocol's own
/// aliases replaced.
struct TypeWriter {
  let scope: TypeScope
  /// The protocol, alias or member in which the types are written.
  let owner: Declaration
  /// The generic parameters of the member, or of the superclass that declares it, by their written names.
  var generics: [String: WrittenType] = [:]

  private static let marks: Set<String> = [
    "inout", "borrowing", "consuming", "__owned", "__shared", "sending", "isolated", "_const", "@escaping",
    "@autoclosure",
  ]

  func write(_ type: TypeSyntax) -> WrittenType {
    if let type = type.as(IdentifierTypeSyntax.self) {
      if let module = type.selectedModule { return write(type, selectedFrom: module) }
      return write(name: type.name.name, arguments: type.genericArgumentClause)
    }
    if let type = type.as(OptionalTypeSyntax.self) { return optional(type.wrappedType, isImplicit: false) }
    if let type = type.as(ArrayTypeSyntax.self) {
      let element: WrittenType = write(type.element)
      return WrittenType(text: "[\(element.text)]", mentions: element.mentions, shape: .array(element))
    }
    if let type = type.as(AttributedTypeSyntax.self) { return write(attributed: type) }
    if let type = type.as(FunctionTypeSyntax.self) { return write(function: type, attributes: []) }
    if let type = type.as(MemberTypeSyntax.self) { return write(member: type) }
    if let type = type.as(ImplicitlyUnwrappedOptionalTypeSyntax.self) {
      return optional(type.wrappedType, isImplicit: true)
    }
    if let tuple = type.as(TupleTypeSyntax.self), let only = tuple.elements.first {
      guard tuple.elements.count == 1 else { return write(tuple: tuple) }
      var inner: WrittenType = write(only.type)
      inner.text = "(\(inner.text))"
      return inner
    }
    var written: WrittenType = write(anyNode: Syntax(type))
    if let opaque = type.as(SomeOrAnyTypeSyntax.self), opaque.someOrAnySpecifier.text == "some" {
      written.mentions.insert(.memberGeneric)
      written.shape = .variable(existential: existential(for: [opaque.constraint]))
    } else if let metatype = type.as(MetatypeTypeSyntax.self), metatype.metatypeSpecifier.text == "Type" {
      written.shape = .metatype
    } else if type.is(PackExpansionTypeSyntax.self) {
      written.shape = .pack
    } else if written.text == "()" {
      return .void
    }
    return written
  }

  /// The type in parentheses, where `?` or `.Type` after it would otherwise belong to its last part.
  func writeAsOperand(_ type: TypeSyntax) -> WrittenType {
    var written: WrittenType = write(type)
    if [.functionType, .attributedType, .someOrAnyType, .compositionType].contains(type.kind) {
      written.text = "(\(written.text))"
    }
    return written
  }

  private func write(tuple: TupleTypeSyntax) -> WrittenType {
    var elements: [WrittenType] = []
    var written: WrittenType = write(anyNode: Syntax(tuple)) { elements.append($0) }
    written.shape = .tuple(elements)
    return written
  }

  /// Copies a node token by token on one line, respelling the types in it.
  func write(anyNode node: Syntax, eachType: (WrittenType) -> Void = { _ in }) -> WrittenType {
    var written: WrittenType = WrittenType(text: "")
    var previous: String = "("
    func visit(_ node: Syntax) {
      for child in node.children(viewMode: .sourceAccurate) {
        let piece: String
        if let token = child.as(TokenSyntax.self) {
          piece = token.text
        } else if let type = child.as(TypeSyntax.self).map(write) {
          piece = type.full
          eachType(type)
          written.mentions.formUnion(type.mentions)
        } else {
          visit(child)
          continue
        }
        let isJoined: Bool =
          ["(", "[", "<", ".", "~"].contains(previous) || [")", "]", ">", ".", ",", ":"].contains(piece)
        written.text += isJoined ? piece : " " + piece
        previous = piece
      }
    }
    visit(node)
    return written
  }

  func write(effects: (some EffectSpecifiersSyntax)?) -> (Effects, WrittenType.Mentions) {
    guard let effects else { return (Effects(), []) }
    let isAsync: Bool = effects.asyncSpecifier != nil
    guard let clause = effects.throwsClause else { return (Effects(isAsync: isAsync), []) }
    guard let type = clause.type.map(write) else {
      let isRethrows: Bool = clause.throwsSpecifier.tokenKind == .keyword(.rethrows)
      return (Effects(isAsync: isAsync, throwing: isRethrows ? .rethrows : .untyped), [])
    }
    let throwing: Effects.Throwing =
      type.isGeneric ? .generic(type.text) : type.text == "Never" ? .never : .typed(type.text)
    return (Effects(isAsync: isAsync, throwing: throwing), type.mentions)
  }

  /// `any A & B`, if each constraint is certainly a plain protocol.
  func existential(for constraints: [TypeSyntax]) -> String? {
    let parts: [TypeSyntax] = constraints.flatMap(\.compositionParts)
    let written: [WrittenType] = parts.map(write)
    let arePlain: Bool = written.allSatisfy { type in
      guard case .named(let name, let declaration) = type.shape, !type.text.contains("<") else {
        return false
      }
      return declaration.map { $0.kind == .protocol } ?? scope.context.standard.declares(name)
    }
    return arePlain && !parts.isEmpty ? "any " + written.map(\.text).joined(separator: " & ") : nil
  }

  private func optional(_ type: TypeSyntax, isImplicit: Bool) -> WrittenType {
    let wrapped: WrittenType = write(type)
    return WrittenType(
      text: wrapped.text + (isImplicit ? "!" : "?"), mentions: wrapped.mentions,
      shape: .optional(wrapped, isImplicit: isImplicit))
  }

  private func write(name: String, arguments: GenericArgumentClauseSyntax?) -> WrittenType {
    if let generic = generics[name] { return generic }
    var written: WrittenType = scope.type(named: name, in: owner)
    if let arguments {
      append(arguments, to: &written)
    } else if case .named(_, let named) = written.shape, let (subject, clause) = scope.genericSubject,
      named === subject
    {
      written.text += clause
    }
    return written
  }

  /// A module selector means the same in every scope, so it stays as it is written.
  private func write(_ type: IdentifierTypeSyntax, selectedFrom module: String) -> WrittenType {
    let declaration: Declaration? =
      scope.context.declarations(for: TypeSyntax(type), around: owner.parent, in: owner.file).first
    var written: WrittenType = WrittenType(
      text: module + "::" + type.name.text, mentions: scope.mentions(behind: declaration),
      shape: .named(type.name.name, declaration))
    if let arguments = type.genericArgumentClause { append(arguments, to: &written) }
    return written
  }

  private func append(_ arguments: GenericArgumentClauseSyntax, to written: inout WrittenType) {
    let list: WrittenType = write(anyNode: Syntax(arguments))
    written.text += list.text
    written.mentions.formUnion(list.mentions)
  }

  private func write(member type: MemberTypeSyntax) -> WrittenType {
    let name: String = type.name.name
    let root: String? = type.baseType.as(IdentifierTypeSyntax.self)?.name.name
    if root == "Self", scope.declares(name) {
      var written: WrittenType = scope.type(named: name, in: owner)
      if let arguments = type.genericArgumentClause { append(arguments, to: &written) }
      return written
    }
    if root == "Swift", name == "Void" { return .void }
    let base: WrittenType = write(type.baseType)
    let declaration: Declaration? =
      base.mentions.isSubset(of: .recentFunction)
      ? scope.context.declarations(for: TypeSyntax(type), around: owner.parent, in: owner.file).first : nil
    var written: WrittenType = WrittenType(
      text: base.text + "." + type.name.text,
      mentions: base.mentions.union(scope.mentions(behind: declaration)), shape: .named(name, declaration))
    // The mock's own module stays as it is written, since something in scope may hide the bare name.
    if let declaration, declaration.parent == nil, scope.context.isImported(declaration.module) {
      written.text = scope.spelling(of: declaration)
    }
    if let arguments = type.genericArgumentClause { append(arguments, to: &written) }
    return written
  }

  private func write(attributed type: AttributedTypeSyntax) -> WrittenType {
    var words: [String] = []
    for list in type.children(viewMode: .sourceAccurate) where list.id != type.baseType.id {
      for item in list.children(viewMode: .sourceAccurate) {
        let attribute: AttributeSyntax? = item.as(AttributeSyntax.self)
        words.append(attribute.flatMap { scope.globalActor($0, in: owner) } ?? item.trimmedDescription)
      }
    }
    let attributes: [String] = words.filter { !Self.marks.contains($0) }
    var written: WrittenType
    if let function = type.baseType.as(FunctionTypeSyntax.self) {
      written = write(function: function, attributes: attributes)
    } else {
      written = write(type.baseType)
      written.text = (attributes + [written.text]).joined(separator: " ")
    }
    written.marks = words.filter(Self.marks.contains) + written.marks
    return written
  }

  private func write(function type: FunctionTypeSyntax, attributes: [String]) -> WrittenType {
    var (effects, mentions) = write(effects: type.effectSpecifiers)
    let parameters: [WrittenType] = type.parameters.map { parameter in
      var written: WrittenType = write(parameter.type)
      if parameter.ellipsis != nil { written.text += "..." }
      mentions.formUnion(written.mentions)
      return written
    }
    let result: WrittenType = write(type.returnClause.type)
    var attributes: [String] = attributes
    if effects.isAsync, attributes.allSatisfy({ $0 == "@Sendable" }),
      !parameters.contains(where: { $0.marks.contains("isolated") }),
      let spelling = scope.asyncSpelling(in: owner.module)
    {
      attributes.insert(spelling, at: 0)
    }
    if case .typed = effects.throwing { mentions.insert(.recentFunction) }
    if attributes.contains("@isolated(any)") { mentions.insert(.recentFunction) }
    let list: String = parameterList(parameters.map(\.full))
    return WrittenType(
      text: attributes.map { $0 + " " }.joined() + "(\(list))\(effects.text) -> \(result.full)",
      mentions: mentions.union(result.mentions),
      shape: .function(
        .init(attributes: attributes, parameters: parameters, effects: effects, result: result)))
  }
}

extension TypeSyntax {
  /// `A` and `B`, of `any A & B`.
  var compositionParts: [TypeSyntax] {
    if let composition = self.as(CompositionTypeSyntax.self) {
      return composition.elements.flatMap(\.type.compositionParts)
    }
    if let existential = self.as(SomeOrAnyTypeSyntax.self) { return existential.constraint.compositionParts }
    if let attributed = self.as(AttributedTypeSyntax.self) { return attributed.baseType.compositionParts }
    if let tuple = self.as(TupleTypeSyntax.self), tuple.elements.count == 1, let only = tuple.elements.first {
      return only.type.compositionParts
    }
    return [self]
  }

  /// Whether any part of it is a `some` type.
  var isOpaque: Bool { tokens(viewMode: .sourceAccurate).contains { $0.tokenKind == .keyword(.some) } }

  /// The last name of `A.B<C>`, and its generic arguments.
  var lastName: (name: String, arguments: [TypeSyntax])? {
    if let simple = self.as(IdentifierTypeSyntax.self) {
      return (simple.name.name, simple.genericArgumentClause?.types.compactMap { $0 } ?? [])
    }
    guard let member = self.as(MemberTypeSyntax.self) else { return nil }
    return (member.name.name, member.genericArgumentClause?.types.compactMap { $0 } ?? [])
  }
}
