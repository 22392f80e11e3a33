import SwiftSyntax

extension FileEdits {
  /// Takes back the edits inside a node.
  func leave(_ node: some SyntaxProtocol) {
    replace(node, with: node.trimmedDescription.replacing("\r\n", with: "\n"))
  }

  /// Removes a declaration and the lines above it, in whole lines, so that an import can be added just before them.
  func removeWholeLines(of node: some SyntaxProtocol) {
    func nextLine(after offset: Int) -> Int {
      original[offset...].firstIndex(of: .newline).map { $0 + 1 } ?? original.count
    }
    let (start, end): (Int, Int) = (
      nextLine(after: node.fullSpan.lowerBound), nextLine(after: node.fullSpan.upperBound)
    )
    let isAlone: Bool =
      start <= node.span.lowerBound && original[node.fullSpan.upperBound..<end].allSatisfy { $0 <= .space }
    replace(isAlone ? start..<end : node.span, with: "")
  }

  /// Takes an argument or a parameter out of its list, with one comma.
  func remove<List: SyntaxCollection>(element: List.Element, of list: List) {
    let all: [List.Element] = Array(list)
    guard let place = all.firstIndex(where: { $0.id == element.id }) else { return }
    if place + 1 < all.count {
      return replace(element.span.lowerBound..<all[place + 1].span.lowerBound, with: "")
    }
    let start: Int = place > 0 ? all[place - 1].span.upperBound - 1 : list.position.utf8Offset
    replace(start..<element.span.upperBound, with: "")
  }
}
