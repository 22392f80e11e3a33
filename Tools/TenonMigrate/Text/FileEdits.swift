import Foundation
import SwiftSyntax
import TenonSource

/// The edits to one file. Bytes that no edit covers stay as they are.
///
/// An edit swallows those inside it. So to move code, edit its parts, take its ``text(of:)``, and remove it.
/// Text goes in and comes out with `\n`, and is written with the file's own line ending.
final class FileEdits {
  private struct Edit {
    let range: Range<Int>
    let text: String
  }

  let file: SourceFile
  /// The file as it was read, without its byte-order mark.
  let original: [UInt8]
  private var edits: [Edit] = []

  init(_ file: SourceFile) {
    self.file = file
    original = file.tree.syntaxTextBytes
  }

  var isEmpty: Bool { edits.isEmpty }

  /// Replaces a node, and leaves the comments and spaces around it.
  func replace(_ node: some SyntaxProtocol, with text: String) { replace(node.span, with: text) }

  func replace(_ range: Range<Int>, with text: String) { edits.append(Edit(range: range, text: text)) }

  /// Insertions at one place come out in the order in which they were made.
  func insert(_ text: String, at offset: Int) { replace(offset..<offset, with: text) }

  /// Adds a line after the one on which a node ends. Removing what follows that node does not swallow it.
  func insertLine(_ text: String, below node: some SyntaxProtocol) {
    let end: Int = lineEnd(at: node.span.upperBound)
    insert("\n" + text, at: original[end - 1] == .carriageReturn ? end - 1 : end)
  }

  /// Indents by one level each line that starts in a range, and is not empty.
  func indent(_ range: Range<Int>) {
    for offset in range.dropLast()
    where original[offset] == .newline && ![.newline, .carriageReturn].contains(original[offset + 1]) {
      insert(indentUnit, at: offset + 1)
    }
  }

  /// Removes a statement or a member, with the comments and blank lines before it.
  func remove(_ node: some SyntaxProtocol) { replace(node.fullSpan, with: "") }

  /// Removes the lines of a node, and leaves the comments above it. Anything else on those lines stays.
  func removeLines(of node: some SyntaxProtocol) {
    let (start, end): (Int, Int) = (lineStart(at: node.span.lowerBound), lineEnd(at: node.span.upperBound))
    let isAlone: Bool = (original[start..<node.span.lowerBound] + original[node.span.upperBound..<end])
      .allSatisfy { [.space, .tab, .carriageReturn].contains($0) }
    replace(isAlone ? start..<min(end + 1, original.count) : node.span, with: "")
  }

  /// Whether an edit has replaced or removed the node.
  func isReplaced(_ node: some SyntaxProtocol) -> Bool {
    let span: Range<Int> = node.span
    return edits.contains { $0.range.lowerBound <= span.lowerBound && span.upperBound <= $0.range.upperBound }
  }

  /// The node as the edits so far make it.
  func text(of node: some SyntaxProtocol) -> String { text(in: node.span) }

  func text(in range: Range<Int>) -> String {
    String(decoding: bytes(in: range) { Array($0.utf8) }, as: UTF8.self)
      .replacingOccurrences(of: "\r\n", with: "\n")
  }

  /// The whole file. Each new piece of text passes through `finish` first.
  func result(finishing finish: (String) -> String) -> [UInt8] {
    let first: Int = lineEnd(at: 0)
    let newline: String = first > 0 && original[first - 1] == .carriageReturn ? "\r\n" : "\n"
    return bytes(in: 0..<original.count) {
      Array(finish($0).replacingOccurrences(of: "\n", with: newline).utf8)
    }
  }

  /// The spaces or tabs that start the node's first line.
  func indentation(of node: some SyntaxProtocol) -> String {
    let line: ArraySlice<UInt8> = original[lineStart(at: node.span.lowerBound)...]
    return String(decoding: line.prefix { $0 == .space || $0 == .tab }, as: UTF8.self)
  }

  /// How many bytes stand before the node on its line.
  func column(of node: some SyntaxProtocol) -> Int {
    node.span.lowerBound - lineStart(at: node.span.lowerBound)
  }

  /// One level of indentation, as the file writes it.
  private(set) lazy var indentUnit: String = {
    let members: [String] = file.declarations.compactMap(\.members.first).map { indentation(of: $0.node) }
    return members.first { !$0.isEmpty } ?? "    "
  }()

  func lineStart(at offset: Int) -> Int { original[..<offset].lastIndex(of: .newline).map { $0 + 1 } ?? 0 }

  private func lineEnd(at offset: Int) -> Int {
    original[offset...].firstIndex(of: .newline) ?? original.count
  }

  private func bytes(in range: Range<Int>, encoding encode: (String) -> [UInt8]) -> [UInt8] {
    // At one place, insertions come first, then the widest replacement, and of equal ones the latest.
    func rank(_ position: Int) -> (Int, Int, Int) {
      let own: Range<Int> = edits[position].range
      return own.isEmpty ? (own.lowerBound, .min, position) : (own.lowerBound, -own.count, -position)
    }
    let inside: [Int] = edits.indices.filter {
      range.lowerBound <= edits[$0].range.lowerBound && edits[$0].range.upperBound <= range.upperBound
    }
    var result: [UInt8] = []
    var position: Int = range.lowerBound
    for edit in inside.sorted(by: { rank($0) < rank($1) }).map({ edits[$0] }) {
      if edit.range.lowerBound < position, edit.range.upperBound <= position { continue }
      // Two removals can share the end of a line.
      if position < edit.range.lowerBound { result += original[position..<edit.range.lowerBound] }
      result += encode(edit.text)
      position = edit.range.upperBound
    }
    return result + original[position..<range.upperBound]
  }
}

extension UInt8 {
  static let newline: UInt8 = UInt8(ascii: "\n")
  static let carriageReturn: UInt8 = UInt8(ascii: "\r")
  static let space: UInt8 = UInt8(ascii: " ")
  static let tab: UInt8 = UInt8(ascii: "\t")
}
