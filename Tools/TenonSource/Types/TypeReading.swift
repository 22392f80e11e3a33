import SwiftSyntax

extension SourceIndex {
  /// The type that `syntax`, a node of `file`, means where it stands.
  package func type(of syntax: TypeSyntax, in file: SourceFile) -> CanonicalType {
    TypeReader(index: self, file: file).read(syntax, depth: 0)
  }

  /// The type that an expression spells, as in `Store.self` or `[any Sink].self` without the `.self`.
  ///
  /// Nil if it cannot be a type. A variable's name looks like a type that was not read: rule that out first.
  package func type(spelledBy expression: ExprSyntax, in file: SourceFile) -> CanonicalType? {
    TypeReader(index: self, file: file).read(expression, arguments: [], depth: 0)
  }

  /// The type as a person would write it: `any Store`, `[Int]`.
  package func spelling(of type: CanonicalType) -> String {
    type.spelled(name: \.name) { declarations(of: $0).first?.kind == .protocol }
  }
}

/// Turns the syntax of a type into its canonical form.
struct TypeReader {
  let index: SourceIndex
  let file: SourceFile

  func read(_ syntax: TypeSyntax, depth: Int) -> CanonicalType {
    guard depth < SourceLimits.nesting else { return .unknown("…") }
    func inner(_ type: some TypeSyntaxProtocol) -> CanonicalType { read(TypeSyntax(type), depth: depth + 1) }
    switch syntax.as(TypeSyntaxEnum.self) {
    case .identifierType(let type):
      return named(type.name, in: Syntax(type), arguments: read(type.genericArgumentClause, depth: depth))
    case .memberType(let type):
      let arguments: [CanonicalType] = read(type.genericArgumentClause, depth: depth)
      let module: String? = type.baseType.as(IdentifierTypeSyntax.self)?.name.name
      return member(type.name.name, of: inner(type.baseType), orModule: module, arguments: arguments)
    case .optionalType(let type): return .external("Optional", [inner(type.wrappedType)])
    case .implicitlyUnwrappedOptionalType(let type): return .external("Optional", [inner(type.wrappedType)])
    case .arrayType(let type): return .external("Array", [inner(type.element)])
    case .dictionaryType(let type): return .external("Dictionary", [inner(type.key), inner(type.value)])
    case .metatypeType(let type): return .metatype(inner(type.baseType))
    case .classRestrictionType: return .external("AnyObject")
    case .compositionType(let type): return index.composition(of: type.elements.map { inner($0.type) })
    case .someOrAnyType(let type) where type.someOrAnySpecifier.text == "any": return inner(type.constraint)
    case .tupleType(let type):
      let elements: [CanonicalType] = type.elements.map { inner($0.type) }
      return elements.count == 1
        ? elements[0] : .tuple(elements, labels: type.elements.map(\.firstName?.name))
    case .functionType(let type):
      return .function(
        parameters: type.parameters.map { inner($0.type) },
        traits: traits(type.effectSpecifiers, depth: depth),
        result: inner(type.returnClause.type))
    case .attributedType(let type):
      let base: CanonicalType = inner(type.baseType)
      guard case .function(let parameters, let traits, let result) = base else { return base }
      let added: [String] = type.attributes.map { item in
        // A global actor may be named through its module or an alias.
        guard let name = item.as(AttributeSyntax.self)?.attributeName,
          item.compactText == "@" + name.compactText,
          name.compactText.first?.isLowercase == false
        else { return item.compactText }
        return "@" + index.spelling(of: inner(name))
      }.filter {
        $0 != "@escaping" && $0 != "@autoclosure"
      }
      return .function(parameters: parameters, traits: (traits + added).sorted(), result: result)
    default: return .unknown(syntax.trimmedDescription)
    }
  }

  func read(_ written: ExprSyntax, arguments: [CanonicalType], depth: Int) -> CanonicalType? {
    guard depth < SourceLimits.nesting else { return nil }
    func inner(_ expression: ExprSyntax) -> CanonicalType? {
      read(expression, arguments: [], depth: depth + 1)
    }
    func all(_ expressions: [ExprSyntax]) -> [CanonicalType]? {
      let types: [CanonicalType] = expressions.compactMap(inner)
      return types.count == expressions.count ? types : nil
    }
    switch written.withoutParentheses.as(ExprSyntaxEnum.self) {
    case .typeExpr(let expression): return read(expression.type, depth: depth + 1)
    case .declReferenceExpr(let name) where name.argumentNames == nil:
      return named(name.baseName, in: Syntax(name), arguments: arguments)
    case .genericSpecializationExpr(let generic):
      let arguments: [CanonicalType] = read(generic.genericArgumentClause, depth: depth)
      return read(generic.expression, arguments: arguments, depth: depth + 1)
    case .memberAccessExpr(let access):
      guard let base = access.base, let type = inner(base) else { return nil }
      let name: String = access.declName.baseName.name
      let module: String? = base.as(DeclReferenceExprSyntax.self)?.baseName.name
      return name == "Type" ? .metatype(type) : member(name, of: type, orModule: module, arguments: arguments)
    case .optionalChainingExpr(let chain): return all([chain.expression]).map { .external("Optional", $0) }
    case .arrayExpr(let array) where array.elements.count == 1:
      return all(array.elements.map(\.expression)).map { .external("Array", $0) }
    case .dictionaryExpr(let dictionary):
      guard case .elements(let pairs) = dictionary.content, pairs.count == 1 else { return nil }
      return all(pairs.flatMap { [$0.key, $0.value] }).map { .external("Dictionary", $0) }
    case .tupleExpr(let tuple):
      return all(tuple.elements.map(\.expression)).map {
        .tuple($0, labels: tuple.elements.map(\.label?.name))
      }
    case .sequenceExpr(let sequence):
      // As an array: filtering a syntax collection makes a new tree, in which lookup would lose its place.
      let elements: [ExprSyntax] = Array(sequence.elements)
      guard elements.count == 3, let arrow = elements[1].as(ArrowExprSyntax.self) else {
        return all(elements.filter { $0.binaryOperator != "&" }).map(index.composition)
      }
      guard let inputs = elements[0].as(TupleExprSyntax.self),
        let parameters = all(inputs.elements.map(\.expression)), let result = inner(elements[2])
      else { return nil }
      return .function(
        parameters: parameters, traits: traits(arrow.effectSpecifiers, depth: depth), result: result)
    default: return nil
    }
  }

  private func traits(_ effects: TypeEffectSpecifiersSyntax?, depth: Int) -> [String] {
    let throwing: String? =
      switch effects?.throwsClause?.type.map({ read($0, depth: depth + 1) }) {
      case nil, .nominal(Nominal(name: "Error"), _): effects?.throwsClause?.throwsSpecifier.text
      case .nominal(Nominal(name: "Never"), _): nil
      case let error?: "throws(\(index.spelling(of: error)))"
      }
    return [effects?.asyncSpecifier?.text, throwing].compactMap { $0 }
  }

  private func read(_ clause: GenericArgumentClauseSyntax?, depth: Int) -> [CanonicalType] {
    clause?.types.map { $0.map { read($0, depth: depth + 1) } ?? .unknown("_") } ?? []
  }

  private func named(_ token: TokenSyntax, in node: Syntax, arguments: [CanonicalType]) -> CanonicalType {
    // `Module::Name` is read by its tokens, since older versions of SwiftSyntax have no node for it.
    if node.position != token.position, let module = node.firstToken(viewMode: .sourceAccurate) {
      return index.type(named: token.name, inModule: module.name, arguments: arguments, from: file)
    }
    return index.type(named: token.name, arguments: arguments, at: node, in: file)
  }

  private func member(
    _ name: String, of base: CanonicalType, orModule module: String?, arguments: [CanonicalType]
  ) -> CanonicalType {
    if let module, base == .external(module), index.isModule(module, in: file) {
      return index.type(named: name, inModule: module, arguments: arguments, from: file)
    }
    return index.type(named: name, memberOf: base, arguments: arguments, from: file)
  }
}
