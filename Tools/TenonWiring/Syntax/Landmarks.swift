import SwiftSyntax

/// Remembers the few statements of each block that bear on the later ones, so that a long block is gone through once,
/// and not once for each of its lines.
final class Landmarks {
  private let test: (CodeBlockItemSyntax) -> Bool
  private var known: [SyntaxIdentifier: [CodeBlockItemSyntax]] = [:]

  init(where test: @escaping (CodeBlockItemSyntax) -> Bool) { self.test = test }

  func all(in block: CodeBlockItemListSyntax) -> [CodeBlockItemSyntax] {
    if let found = known[block.id] { return found }
    // As an array: filtering a syntax collection makes a new tree.
    let found: [CodeBlockItemSyntax] = Array(block).filter(test)
    known[block.id] = found
    return found
  }

  /// Those that end before a node starts.
  func before(_ node: some SyntaxProtocol, in block: CodeBlockItemListSyntax) -> ArraySlice<
    CodeBlockItemSyntax
  > {
    all(in: block).prefix { $0.endPosition <= node.position }
  }
}
