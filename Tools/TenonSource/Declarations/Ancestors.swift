import SwiftSyntax

/// The nodes around a node, innermost first. An opaque sequence would be slow in a build without optimisation.
package struct Ancestors: Sequence, IteratorProtocol {
  private var node: Syntax

  init(of node: Syntax) { self.node = node }

  package mutating func next() -> Syntax? {
    guard let parent = node.parent else { return nil }
    node = parent
    return parent
  }
}
