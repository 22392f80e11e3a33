import Foundation
import SwiftSyntax
import TenonSource

extension SyntaxProtocol {
  /// Its bytes, without the comments and spaces around it.
  var span: Range<Int> {
    let start: Int = positionAfterSkippingLeadingTrivia.utf8Offset
    return start..<max(start, endPositionBeforeTrailingTrivia.utf8Offset)
  }

  var fullSpan: Range<Int> { position.utf8Offset..<endPosition.utf8Offset }

  func isInside(_ other: some SyntaxProtocol) -> Bool {
    id == other.id || ancestors.contains { $0.id == other.id }
  }

  /// The nearest node of a kind around this one.
  func enclosing<Node: SyntaxProtocol>(_ kind: Node.Type) -> Node? {
    ancestors.lazy.compactMap { $0.as(kind) }.first
  }

  /// The nodes of a kind, in source order, this one included.
  func descendants<Node: SyntaxProtocol>(_ kind: Node.Type) -> [Node] {
    (Syntax(self).as(kind).map { [$0] } ?? [])
      + children(viewMode: .sourceAccurate).flatMap { $0.descendants(kind) }
  }

  /// Whether it declares a variable or a parameter of this name anywhere inside.
  func binds(_ name: String) -> Bool {
    tokens(viewMode: .sourceAccurate).contains {
      $0.name == name
        && [.identifierPattern, .functionParameter, .closureParameter, .closureShorthandParameter].contains(
          $0.parent?.kind)
    }
  }

  /// The comments between its first token and the end of its last line.
  var innerComments: [String] {
    tokens(viewMode: .sourceAccurate).enumerated().flatMap { position, token in
      (position == 0 ? [] : token.leadingTrivia.comments) + token.trailingTrivia.comments
    }
  }

  /// The comments and blank lines above it, without indentation. Each line ends in a newline.
  var preamble: String {
    let lines: [String] = leadingTrivia.description.replacingOccurrences(of: "\r\n", with: "\n").lines
    let indentation: Int = lines[lines.count - 1].prefix(while: \.isWhitespace).count
    return lines.enumerated().compactMap { number, line in
      // The first piece ends the line before, and the last stands on the node's own.
      let isBlank: Bool = line.allSatisfy(\.isWhitespace)
      if isBlank { return number == 0 || number == lines.count - 1 ? nil : "\n" }
      return line.dropFirst(min(indentation, line.prefix(while: \.isWhitespace).count)) + "\n"
    }.joined()
  }
}

extension TokenSyntax {
  var previous: TokenSyntax? { previousToken(viewMode: .sourceAccurate) }
  var next: TokenSyntax? { nextToken(viewMode: .sourceAccurate) }
  var isAfterDot: Bool { previous?.tokenKind == .period }
}

extension Trivia {
  var comments: [String] {
    compactMap { piece in
      switch piece {
      case .lineComment(let text), .blockComment(let text), .docLineComment(let text),
        .docBlockComment(let text):
        text.replacingOccurrences(of: "\r\n", with: "\n")
      default: nil
      }
    }
  }
}

extension CodeBlockItemListSyntax {
  /// The value of a body that has one statement, with or without `return`.
  var onlyExpression: ExprSyntax? {
    guard count == 1, let item = first?.item else { return nil }
    return item.as(ReturnStmtSyntax.self)?.expression ?? item.as(ExprSyntax.self)
  }
}
