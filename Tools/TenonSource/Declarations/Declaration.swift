import SwiftSyntax

/// A type, an extension, or one of the things that they and files declare.
package final class Declaration {
  package enum Kind: Sendable {
    case `struct`, `class`, `enum`, actor, `protocol`, `typealias`, associatedType
    case `extension`, function, variable, initializer, `subscript`, enumCase
    /// A freestanding macro, which may declare anything.
    case macroExpansion

    /// Whether it gives a name to a type.
    package var isType: Bool {
      switch self {
      case .struct, .class, .enum, .actor, .protocol, .typealias, .associatedType: true
      default: false
      }
    }
  }

  package enum Access: String, Sendable {
    case `private`, `fileprivate`, `internal`, `package`, `public`, open
  }

  package let kind: Kind
  /// Without backticks or argument labels. It is `init` or `subscript` for those, and empty for an extension.
  package let name: String
  package let node: DeclSyntax
  /// For a variable, its own part of `node`, which may declare several.
  package let binding: PatternBindingSyntax?
  package unowned let file: SourceFile
  /// The type or extension that it is a member of.
  package unowned let parent: Declaration?
  /// The `#if` branches around it, outermost first, those around its parent included.
  package let branches: [ConditionalBranch]
  /// Whether it is compiled. Lookup never finds a declaration that is not.
  package let isActive: Truth
  /// Whether it stands directly in the body of a function or closure.
  package let isLocal: Bool

  /// The type that it declares or extends, once the index has worked that out.
  var nominal: Nominal?
  /// For an alias, what it stands for.
  var aliased: CanonicalType?

  init(
    kind: Kind, name: String, node: DeclSyntax, binding: PatternBindingSyntax?, file: SourceFile,
    parent: Declaration?, branches: [ConditionalBranch], isLocal: Bool
  ) {
    self.kind = kind
    self.name = name
    self.node = node
    self.binding = binding
    self.file = file
    self.parent = parent
    self.branches = branches
    self.isLocal = isLocal
    isActive = branches.isEmpty ? .yes : file.module.conditions.evaluate(branches)
  }

  package var module: SourceModule { file.module }

  /// Where its name stands.
  package var place: SourcePlace {
    if let binding { return file.place(of: binding) }
    return node.asProtocol((any NamedDeclSyntax).self).map { file.place(of: $0.name) } ?? file.place(of: node)
  }

  /// What its own braces declare, in every `#if` branch. ``SourceIndex/members(of:)`` adds extensions.
  package private(set) lazy var members: [Declaration] = {
    guard kind.isType || kind == .extension, let group = node.group else { return [] }
    var found: [Declaration] = []
    file.forEachDeclaration(in: Syntax(group.memberBlock.members), branches: branches) { node, branches in
      found += file.declare(node, parent: self, branches: branches, isLocal: false)
    }
    return found
  }()

  /// Its modifiers, such as `static` and `private`, leaving out those of a setter, such as `private(set)`.
  package private(set) lazy var modifiers: [String] = {
    guard let list = node.modifierList, list.count > 0 else { return [] }
    return list.compactMap { $0.detail?.detail.text == "set" ? nil : $0.name.text }
  }()

  /// Its attributes, leaving out those inside `#if`.
  package private(set) lazy var attributes: [AttributeSyntax] = {
    guard let list = node.attributeList, list.count > 0 else { return [] }
    return list.compactMap { $0.as(AttributeSyntax.self) }
  }()

  /// The access level that is written on it, or that it takes from its extension, protocol or enum.
  package private(set) lazy var access: Access = findAccess()

  private func findAccess() -> Access {
    for modifier in modifiers {
      if let written = Access(rawValue: modifier) { return written }
    }
    guard let parent, parent.kind == .extension || parent.kind == .protocol || kind == .enumCase else {
      return .internal
    }
    return parent.access == .private ? .fileprivate : parent.access
  }

  package var isStatic: Bool {
    kind == .enumCase || modifiers.contains("static") || modifiers.contains("class")
  }

  /// The names of its own generic parameters.
  package private(set) lazy var genericParameters: [String] =
    Syntax(node).genericParameterClause?.parameters.map(\.name.name) ?? []

  /// The types after its colon, as written.
  package private(set) lazy var inheritedTypes: [TypeSyntax] =
    node.group?.inheritanceClause?.inheritedTypes.map { $0.type } ?? []

  /// Whether code in `other` may name it. `private` is treated as `fileprivate`.
  package func isVisible(from other: SourceFile) -> Bool {
    if other === file { return true }
    switch access {
    case .private, .fileprivate: return false
    case .internal:
      return other.module === module || other.imports.contains { $0.isTestable && $0.module == module.name }
    case .package, .public, .open: return true
    }
  }

  static func names(in node: DeclSyntax) -> [(Kind, String, PatternBindingSyntax?)] {
    switch node.as(DeclSyntaxEnum.self) {
    case .structDecl(let type): [(.struct, type.name.name, nil)]
    case .classDecl(let type): [(.class, type.name.name, nil)]
    case .enumDecl(let type): [(.enum, type.name.name, nil)]
    case .actorDecl(let type): [(.actor, type.name.name, nil)]
    case .protocolDecl(let type): [(.protocol, type.name.name, nil)]
    case .typeAliasDecl(let type): [(.typealias, type.name.name, nil)]
    case .associatedTypeDecl(let type): [(.associatedType, type.name.name, nil)]
    case .extensionDecl: [(.extension, "", nil)]
    case .functionDecl(let function): [(.function, function.name.name, nil)]
    case .initializerDecl: [(.initializer, "init", nil)]
    case .subscriptDecl: [(.subscript, "subscript", nil)]
    case .macroExpansionDecl: [(.macroExpansion, "", nil)]
    case .enumCaseDecl(let cases): cases.elements.map { (.enumCase, $0.name.name, nil) }
    case .variableDecl(let variable):
      variable.bindings.flatMap { binding in binding.pattern.boundNames.map { (.variable, $0, binding) } }
    default: []
    }
  }
}

extension PatternSyntax {
  /// The names that the pattern declares.
  package var boundNames: [String] {
    if let single = self.as(IdentifierPatternSyntax.self) { return [single.identifier.name] }
    return tokens(viewMode: .sourceAccurate).filter { $0.parent?.is(IdentifierPatternSyntax.self) == true }
      .map(\.name)
  }
}
