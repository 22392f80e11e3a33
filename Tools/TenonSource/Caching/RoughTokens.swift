import Foundation

/// A word, a string literal or one mark of punctuation.
struct RoughToken {
  static let word: UInt8 = 1
  /// A string, or a name in backticks.
  static let quoted: UInt8 = 2

  /// One of the two kinds above, or else the mark itself.
  let mark: UInt8
  let start: Int
  let end: Int
  /// The first line break between it and the token before, leaving aside those in comments.
  let lineBreak: Int?
  /// The position of the next token, or for an opening bracket that of the one after its partner.
  var next: Int
}

/// Splits a file into tokens, and pairs its brackets. That takes a small part of the time that parsing does.
///
/// The loops are plain and work on pointers, since a plugin's tool is often built without optimisation.
struct RoughScanner {
  private let text: UnsafePointer<UInt8>
  private var cursor: Int = 0
  private var tokens: [RoughToken] = []

  /// `text` ends with its only zero. The last token stands for its end.
  ///
  /// Nil if brackets or quotes do not pair up, or if the text may have a regex literal, which only a parser can tell
  /// from an operator.
  static func tokens(of text: UnsafePointer<UInt8>) -> [RoughToken]? {
    var scanner: RoughScanner = RoughScanner(text: text)
    return scanner.scan(until: 0, depth: 0) ? scanner.tokens : nil
  }

  private mutating func scan(until closer: UInt8, depth: Int) -> Bool {
    guard depth < SourceLimits.nesting / 2 else { return false }
    while true {
      var lineBreak: Int? = nil
      guard skipSpace(noting: &lineBreak) else { return false }
      let start: Int = cursor
      guard let mark = skipToken(depth: depth) else { return false }
      let position: Int = tokens.count
      tokens.append(
        RoughToken(
          mark: mark, start: start, end: cursor, lineBreak: mark == 0 ? start : lineBreak, next: position + 1)
      )
      if mark == closer { return true }
      if mark == 0 || mark == .closeBrace || mark == .closeParen || mark == .closeSquare { return false }
      if mark == .openBrace || mark == .openParen || mark == .openSquare {
        let partner: UInt8 =
          mark == .openBrace ? .closeBrace : mark == .openParen ? .closeParen : .closeSquare
        guard scan(until: partner, depth: depth + 1) else { return false }
        tokens[position].next = tokens.count
      }
    }
  }

  /// Skips comments too. False if one has no end.
  private mutating func skipSpace(noting lineBreak: inout Int?) -> Bool {
    while true {
      let byte: UInt8 = text[cursor]
      if byte != 0, byte <= 0x20 {
        if byte == .lineFeed, lineBreak == nil { lineBreak = cursor }
        cursor += 1
      } else if byte == .slash, text[cursor + 1] == .slash {
        cursor += distance(toAnyOf: "\n")
      } else if byte == .slash, text[cursor + 1] == .star {
        var open: Int = 0
        repeat {
          guard text[cursor] != 0 else { return false }
          let step: Int = has("/*") ? 1 : has("*/") ? -1 : 0
          open += step
          cursor += step == 0 ? 1 : 2
          if open > 0 { cursor += distance(toAnyOf: "/*") }
        } while open > 0
      } else {
        return true
      }
    }
  }

  /// Returns its mark.
  private mutating func skipToken(depth: Int) -> UInt8? {
    let byte: UInt8 = text[cursor]
    if byte >= 0x80 || byte.isWordByte {
      while text[cursor] >= 0x80 || text[cursor].isWordByte { cursor += 1 }
      return RoughToken.word
    }
    var hashes: Int = 0
    while text[cursor + hashes] == .hash { hashes += 1 }
    if text[cursor + hashes] == .quote {
      cursor += hashes
      return skipString(hashes: hashes, depth: depth) ? RoughToken.quoted : nil
    }
    if text[cursor + hashes] == .slash, hashes > 0 || mayStartRegex { return nil }
    cursor += byte == 0 ? 0 : max(1, hashes)
    guard byte == .backtick else { return byte }
    cursor += distance(toAnyOf: "`\n")
    guard text[cursor] == .backtick else { return nil }
    cursor += 1
    return RoughToken.quoted
  }

  /// A division has a value directly before it, or a space after it.
  private var mayStartRegex: Bool {
    let before: UInt8 = cursor == 0 ? 0x20 : text[cursor - 1]
    let followsValue: Bool = before.isWordByte || before == .closeParen || before == .closeSquare
    return !followsValue && text[cursor + 1] > 0x20 && !has("/= ")
  }

  private mutating func skipString(hashes: Int, depth: Int) -> Bool {
    let isMultiline: Bool = has("\"\"\"\n") || has("\"\"\"\r")
    let fence: String = String(repeating: "#", count: hashes)
    let (closing, escape): (String, String) = ((isMultiline ? "\"\"\"" : "\"") + fence, "\\" + fence)
    cursor += isMultiline ? 3 : 1
    while true {
      cursor += distance(toAnyOf: isMultiline ? "\"\\" : "\"\\\n")
      if has(closing) {
        cursor += closing.utf8.count
        return true
      }
      let isEscaped: Bool = has(escape)
      if isEscaped { cursor += hashes + 1 }
      let byte: UInt8 = text[cursor]
      guard byte != 0, byte != .lineFeed || isMultiline else { return false }
      cursor += 1
      if isEscaped, byte == .openParen {
        let count: Int = tokens.count
        guard scan(until: .closeParen, depth: depth + 1) else { return false }
        tokens.removeLast(tokens.count - count)
      }
    }
  }

  private var rest: UnsafePointer<CChar> {
    UnsafeRawPointer(text + cursor).assumingMemoryBound(to: CChar.self)
  }
  private func has(_ prefix: String) -> Bool { strncmp(rest, prefix, prefix.utf8.count) == 0 }
  private func distance(toAnyOf marks: String) -> Int { Int(strcspn(rest, marks)) }
}

extension UInt8 {
  static var lineFeed: UInt8 { 0x0A }
  static var quote: UInt8 { 0x22 }
  static var hash: UInt8 { 0x23 }
  static var openParen: UInt8 { 0x28 }
  static var closeParen: UInt8 { 0x29 }
  static var star: UInt8 { 0x2A }
  static var slash: UInt8 { 0x2F }
  static var openSquare: UInt8 { 0x5B }
  static var closeSquare: UInt8 { 0x5D }
  static var backtick: UInt8 { 0x60 }
  static var openBrace: UInt8 { 0x7B }
  static var closeBrace: UInt8 { 0x7D }
}
