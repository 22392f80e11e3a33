import SwiftSyntax

extension Declaration {
  package var isConstant: Bool { node.as(VariableDeclSyntax.self)?.bindingSpecifier.text == "let" }

  /// Whether other modules can name it.
  package var isExported: Bool { access == .public || access == .open || access == .package }

  /// A computed property's getter.
  package var getter: CodeBlockItemListSyntax? {
    switch binding?.accessorBlock?.accessors {
    case .getter(let body): body
    case .accessors(let list): list.first { $0.accessorSpecifier.text == "get" }?.body?.statements
    default: nil
    }
  }

  /// Whether it is a variable with storage of its own, and perhaps observers.
  package var isStoredProperty: Bool {
    guard kind == .variable else { return false }
    guard case .accessors(let list) = binding?.accessorBlock?.accessors else {
      return binding?.accessorBlock == nil
    }
    return list.allSatisfy { ["willSet", "didSet"].contains($0.accessorSpecifier.text) }
  }

  /// Whether it is stored, and not static.
  package var isInstanceProperty: Bool { isStoredProperty && !isStatic }

  package var isUnavailable: Bool {
    attributes.contains { $0.arguments?.compactText.hasPrefix("*,unavailable") == true }
  }

  /// A variable's written type. In `let a, b: Int` it stands on a later binding.
  package var annotation: TypeSyntax? {
    guard let binding, binding.pattern.is(IdentifierPatternSyntax.self) else { return nil }
    if binding.typeAnnotation != nil || binding.initializer != nil { return binding.typeAnnotation?.type }
    return node.as(VariableDeclSyntax.self)?.bindings.drop { $0.id != binding.id }
      .first { $0.typeAnnotation != nil }?.typeAnnotation?.type
  }

  package var initialValue: ExprSyntax? {
    binding?.pattern.is(IdentifierPatternSyntax.self) == true ? binding?.initializer?.value : nil
  }

  package var signatureSyntax: FunctionSignatureSyntax? {
    node.as(FunctionDeclSyntax.self)?.signature ?? node.as(InitializerDeclSyntax.self)?.signature
  }

  package var parameterLabels: [String]? { signatureSyntax?.parameterClause.parameters.map(\.firstName.name) }

  /// Its attributes that are macros, property wrappers or global actors.
  package var customAttributes: [AttributeSyntax] { attributes.filter { $0.name.first?.isUppercase == true } }

  /// Those of its custom attributes that may change what it means.
  package var unknownAttributes: [AttributeSyntax] {
    customAttributes.filter { !SystemAPI.plainAttributes.contains($0.name) }
  }

  package func hasAttribute(_ name: String) -> Bool { attributes.contains { $0.name == name } }
}

extension AttributeSyntax {
  /// Its name, without a module or generic arguments.
  package var name: String {
    (attributeName.as(IdentifierTypeSyntax.self)?.name ?? attributeName.as(MemberTypeSyntax.self)?.name)?.name
      ?? ""
  }
}

extension SyntaxProtocol {
  /// The names that it uses, as against those that it declares.
  package var identifiers: Set<String> {
    Set(tokens(viewMode: .sourceAccurate).filter { $0.parent?.kind == .declReferenceExpr }.map(\.name))
  }
}
