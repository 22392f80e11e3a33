import SwiftSyntax
import TenonSource

extension Declaration {
  var isConstant: Bool { node.as(VariableDeclSyntax.self)?.bindingSpecifier.text == "let" }

  /// Whether other modules can name it.
  var isExported: Bool { access == .public || access == .open || access == .package }

  /// A computed property's getter.
  var getter: CodeBlockItemListSyntax? {
    switch binding?.accessorBlock?.accessors {
    case .getter(let body): body
    case .accessors(let list): list.first { $0.accessorSpecifier.text == "get" }?.body?.statements
    default: nil
    }
  }

  var isStoredProperty: Bool {
    guard kind == .variable, !isStatic else { return false }
    guard case .accessors(let list) = binding?.accessorBlock?.accessors else {
      return binding?.accessorBlock == nil
    }
    return list.allSatisfy { ["willSet", "didSet"].contains($0.accessorSpecifier.text) }
  }

  /// A variable's written type. In `let a, b: Int` it stands on a later binding.
  var annotation: TypeSyntax? {
    guard let binding, binding.pattern.is(IdentifierPatternSyntax.self) else { return nil }
    if binding.typeAnnotation != nil || binding.initializer != nil { return binding.typeAnnotation?.type }
    return node.as(VariableDeclSyntax.self)?.bindings.drop { $0.id != binding.id }
      .first { $0.typeAnnotation != nil }?.typeAnnotation?.type
  }

  var initialValue: ExprSyntax? {
    binding?.pattern.is(IdentifierPatternSyntax.self) == true ? binding?.initializer?.value : nil
  }

  var signatureSyntax: FunctionSignatureSyntax? {
    node.as(FunctionDeclSyntax.self)?.signature ?? node.as(InitializerDeclSyntax.self)?.signature
  }

  var parameterLabels: [String]? { signatureSyntax?.parameterClause.parameters.map(\.firstName.name) }

  /// Attributes that may be macros, global actors or property wrappers, and so may change what it means.
  var customAttributes: [AttributeSyntax] {
    attributes.filter { $0.name.first?.isUppercase == true && !KnownNames.plainAttributes.contains($0.name) }
  }

  func hasAttribute(_ name: String) -> Bool { attributes.contains { $0.name == name } }
}

extension CanonicalType {
  static func optional(_ type: CanonicalType) -> CanonicalType { .external("Optional", [type]) }

  /// `T` for `T?`; otherwise the type itself.
  var unwrapped: CanonicalType { arguments(ofExternal: "Optional")?.first ?? self }

  var isOptional: Bool { externalName == "Optional" }

  var isFunction: Bool {
    if case .function = unwrapped { true } else { false }
  }

  /// The name, if this is a type from a module that was not read, as Tenon's own are.
  var externalName: String? {
    if case .nominal(let nominal, _) = self, nominal.module == nil { nominal.name } else { nil }
  }

  /// Whether the source that was read declares it, or a part of it.
  var hasOwnPart: Bool { contains { $0.nominal?.module != nil } }

  func concrete(with generics: [String: CanonicalType]) -> CanonicalType? {
    let type: CanonicalType = substituting(generics)
    return type.isConcrete && (generics.isEmpty || !type.isOversized) ? type : nil
  }

  /// Notes what each generic parameter in this type stands for, if a value of type `actual` is to be one.
  func infer(from actual: CanonicalType, into generics: inout [String: CanonicalType]) {
    switch (self, actual) {
    case (.parameter(let name), _): generics[name] = generics[name] ?? actual
    case (.nominal, _) where isOptional && !actual.isOptional: unwrapped.infer(from: actual, into: &generics)
    case (.function(_, _, let result), .function(_, _, let other)): result.infer(from: other, into: &generics)
    case (.nominal, .nominal), (.metatype, .metatype), (.tuple, .tuple):
      guard nominal == actual.nominal else { return }
      for (part, other) in zip(parts, actual.parts) { part.infer(from: other, into: &generics) }
    default: break
    }
  }
}

extension SourceFile {
  /// The innermost type or extension around a node.
  func type(around node: some SyntaxProtocol) -> Declaration? {
    node.ancestors.first { $0.kind == .memberBlock }?.parent.flatMap { declaration(for: $0) }
  }

  /// Where the name of a call's function stands.
  func place(ofCall call: FunctionCallExprSyntax) -> SourcePlace {
    place(
      of: call.calledExpression.as(MemberAccessExprSyntax.self).map { Syntax($0.declName) }
        ?? Syntax(call.calledExpression))
  }

  /// Whether the `#if` branches around a node are compiled.
  func isActive(_ node: some SyntaxProtocol) -> Truth {
    module.conditions.evaluate(ConditionalBranch.enclosing(node))
  }
}
