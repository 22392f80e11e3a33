import SwiftSyntax

/// An `import` statement.
package struct Import {
  /// The `#if` branches around it, outermost first.
  package let branches: [ConditionalBranch]
  package let isActive: Truth
  package let module: String
  /// `Store` in `import struct Core.Store`.
  package let declarationName: String?
  package let isTestable: Bool
  package let isReexported: Bool
  package let isPreconcurrency: Bool
  private let written: ImportDeclSyntax?

  /// The statement. It may be an equal one that is no part of the file's tree.
  package var node: ImportDeclSyntax {
    written ?? ImportDeclSyntax(path: [ImportPathComponentSyntax(name: .identifier(module))])
  }

  /// `import Module`, outside any `#if`.
  init(plain module: String) {
    self.module = module
    written = nil
    branches = []
    isActive = .yes
    declarationName = nil
    (isTestable, isReexported, isPreconcurrency) = (false, false, false)
  }

  init(_ node: ImportDeclSyntax, branches: [ConditionalBranch], conditions: BuildConditions) {
    let attributes: [String] = node.attributes.compactMap {
      $0.as(AttributeSyntax.self)?.attributeName.trimmedDescription
    }
    written = node
    self.branches = branches
    isActive = conditions.evaluate(branches)
    module = node.path.first?.name.name ?? ""
    declarationName = node.importKindSpecifier == nil ? nil : node.path.last?.name.name
    isTestable = attributes.contains("testable")
    isReexported = attributes.contains("_exported")
    isPreconcurrency = node.attributes.hasToken(among: ["preconcurrency"])
  }
}
