import SwiftSyntax
import TenonSource

/// What a cache may leave out of the source.
package enum UnreadBodies {
  /// What every reading searches all bodies for.
  package static let alwaysSought: Set<String> = ["resolve", "require", "enter", "withScope"]

  /// The bodies that are read only if a search leads to them, in source order.
  package static func of(_ tree: SourceFileSyntax) -> [CodeBlockItemListSyntax] {
    importsTenon(Syntax(tree.statements)) ? [] : unreadBodies(in: Syntax(tree.statements))
  }
}

private func importsTenon(_ node: Syntax) -> Bool {
  if let statement = node.as(ImportDeclSyntax.self) {
    return KnownNames.tenonModules.contains(statement.path.first?.name.name ?? "")
  }
  return [.codeBlockItemList, .codeBlockItem, .ifConfigDecl, .ifConfigClauseList, .ifConfigClause].contains(
    node.kind)
    && node.children(viewMode: .sourceAccurate).contains(where: importsTenon)
}

/// In a file that does not import Tenon, only the value that a body plainly returns is read unasked.
private func unreadBodies(in node: Syntax) -> [CodeBlockItemListSyntax] {
  func unread(_ body: CodeBlockItemListSyntax?, returning type: TypeSyntax?) -> [CodeBlockItemListSyntax] {
    guard let body, !body.isEmpty else { return [] }
    guard let type else { return [body] }
    let isOpaque: Bool =
      type.as(SomeOrAnyTypeSyntax.self)?.constraint.as(IdentifierTypeSyntax.self)?.name.text == "View"
    return isOpaque || body.plainResult == nil ? [body] : []
  }
  switch node.kind {
  case .functionDecl:
    let function: FunctionDeclSyntax? = node.as(FunctionDeclSyntax.self)
    return unread(function?.body?.statements, returning: function?.signature.returnClause?.type)
  case .patternBinding:
    guard let binding = node.as(PatternBindingSyntax.self),
      case .getter(let body) = binding.accessorBlock?.accessors
    else { return [] }
    return unread(body, returning: binding.typeAnnotation?.type)
  case .codeBlockItemList, .codeBlockItem, .memberBlock, .memberBlockItemList, .memberBlockItem, .structDecl,
    .classDecl,
    .enumDecl, .actorDecl, .extensionDecl, .variableDecl, .patternBindingList, .ifConfigDecl,
    .ifConfigClauseList, .ifConfigClause:
    return node.children(viewMode: .sourceAccurate).flatMap(unreadBodies)
  default: return []
  }
}
