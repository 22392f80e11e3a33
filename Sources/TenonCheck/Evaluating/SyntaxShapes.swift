import SwiftSyntax
import TenonSource

extension CodeBlockItemSyntax {
  /// The item's expression. The parser wraps `if` and `switch` in a statement.
  var expression: ExprSyntax? { item.as(ExpressionStmtSyntax.self)?.expression ?? item.as(ExprSyntax.self) }

  var runsStraightThrough: Bool {
    expression.map { !$0.isBranching } ?? (item.is(DeclSyntax.self) && !item.is(IfConfigDeclSyntax.self))
  }
}

extension CodeBlockItemListSyntax {
  /// The one expression that a body returns, if nothing before it can return early.
  var plainResult: ExprSyntax? {
    let returned: ExprSyntax? =
      last?.item.as(ReturnStmtSyntax.self)?.expression ?? (count == 1 ? first?.expression : nil)
    return returned?.isBranching == false && dropLast().allSatisfy(\.runsStraightThrough) ? returned : nil
  }
}

extension ExprSyntax {
  var isBranching: Bool { self.is(IfExprSyntax.self) || self.is(SwitchExprSyntax.self) }

  var isDotSelf: Bool { self.as(MemberAccessExprSyntax.self)?.declName.baseName.text == "self" }
}

extension SyntaxProtocol {
  /// The node's source on one line, cut short if it is long, to quote in a message.
  var excerpt: String {
    let text: String = trimmedDescription.prefix(200).split(whereSeparator: \.isWhitespace).joined(
      separator: " ")
    return text.count > 60 ? text.prefix(59) + "…" : text
  }
}

extension Declaration {
  var isConstant: Bool { node.as(VariableDeclSyntax.self)?.bindingSpecifier.text == "let" }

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

  /// Attributes that may be macros or property wrappers, and so may change what the declaration means.
  var customAttributes: [AttributeSyntax] {
    attributes.filter {
      let name: String = $0.attributeName.lastToken(viewMode: .sourceAccurate)?.name ?? ""
      return name.first?.isUppercase == true && !KnownNames.plainAttributes.contains(name)
    }
  }
}

extension CanonicalType {
  /// `T` for `T?`; otherwise the type itself.
  var unwrapped: CanonicalType { arguments(ofExternal: "Optional")?.first ?? self }

  var isFunction: Bool {
    if case .function = unwrapped { true } else { false }
  }

  /// The name, if this is a type from a module that was not read, as Tenon's own are.
  var externalName: String? { nominal.flatMap { $0.module == nil ? $0.name : nil } }

  func concrete(with generics: [String: CanonicalType]) -> CanonicalType? {
    let type: CanonicalType = substituting(generics)
    return type.isConcrete && (generics.isEmpty || !type.isOversized) ? type : nil
  }
}
