import Foundation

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

  /// `=`, `+=` and their like.
  var isAssignmentOperator: Bool {
    hasSuffix("=") && !["==", "!=", "<=", ">=", "===", "!==", "~="].contains(self)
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
