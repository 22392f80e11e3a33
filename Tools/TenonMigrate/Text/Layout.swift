import Foundation
import SwiftSyntax

extension String {
  var lines: [String] { components(separatedBy: "\n") }

  /// Puts `indentation` before each line that is not empty.
  func indented(by indentation: String) -> String {
    lines.map { $0.isEmpty ? $0 : indentation + $0 }.joined(separator: "\n")
  }

  /// Takes up to `count` spaces or tabs from the start of each line but the first.
  ///
  /// All lose the same, so that a string literal of several lines keeps its value.
  func outdented(by count: Int) -> String {
    let shift: Int = Swift.min(count, leastIndentation ?? count)
    return (lines.prefix(1) + lines.dropFirst().map { String($0.dropFirst(shift)) }).joined(separator: "\n")
  }

  /// The least indentation among the lines after the first; nil if they are all blank.
  var leastIndentation: Int? {
    lines.dropFirst().filter { !$0.allSatisfy(\.isWhitespace) }.map { $0.prefix(while: \.isWhitespace).count }
      .min()
  }

  var capitalizingFirst: String { prefix(1).uppercased() + dropFirst() }

  /// `HTTPClient` gives `httpClient`.
  var lowercasingFirstWord: String {
    let capitals: Int = prefix(while: \.isUppercase).count
    let count: Int = capitals > 1 && capitals < self.count ? capitals - 1 : capitals
    return prefix(count).lowercased() + dropFirst(count)
  }

  /// The name, in backticks if it is a keyword.
  var asIdentifier: String { Self.keywords.contains(self) ? "`\(self)`" : self }

  /// The name itself, or else the first of `name2`, `name3`… that is free.
  func numbered(until isFree: (String) -> Bool) -> String {
    var (name, number): (String, Int) = (self, 1)
    while !isFree(name) {
      number += 1
      name = "\(self)\(number)"
    }
    return name
  }

  private static let keywords: Set<String> = Set(
    """
    as associatedtype break case catch class continue default defer deinit do else enum extension fallthrough false
    fileprivate for func guard if import in init inout internal is let nil operator private protocol public repeat
    rethrows return self static struct subscript super switch throw throws true try typealias var where while
    """.split(whereSeparator: \.isWhitespace).map(String.init))
}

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
