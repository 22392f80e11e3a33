import SwiftSyntax

/// An `import` statement.
package struct Import {
  package let node: ImportDeclSyntax
  /// The `#if` branches around it, outermost first.
  package let branches: [ConditionalBranch]
  package let isActive: Truth
  package let module: String
  /// `Store` in `import struct Core.Store`.
  package let declarationName: String?
  package let isTestable: Bool
  package let isReexported: Bool

  init(_ node: ImportDeclSyntax, branches: [ConditionalBranch], conditions: BuildConditions) {
    let attributes: [String] = node.attributes.compactMap {
      $0.as(AttributeSyntax.self)?.attributeName.trimmedDescription
    }
    self.node = node
    self.branches = branches
    isActive = conditions.evaluate(branches)
    module = node.path.first?.name.name ?? ""
    declarationName = node.importKindSpecifier == nil ? nil : node.path.last?.name.name
    isTestable = attributes.contains("testable")
    isReexported = attributes.contains("_exported")
  }
}
