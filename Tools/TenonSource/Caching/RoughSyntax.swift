/// Tells where declarations and their parts lie among a file's rough tokens. Positions are those of tokens.
struct RoughSyntax {
  let tokens: [RoughToken]
  let text: UnsafePointer<UInt8>

  private static let modifiers: Set<Substring> = Set(
    """
    private fileprivate internal package public open static final override required convenience mutating \
    nonmutating nonisolated dynamic optional lazy weak unowned indirect distributed consuming borrowing prefix \
    postfix infix
    """.split(separator: " "))
  private static let keywords: Set<Substring> = Set(
    """
    func var let init deinit subscript case struct class enum actor protocol extension typealias associatedtype \
    import
    """.split(separator: " "))

  /// Empty for a token that is no word.
  func word(_ position: Int) -> Substring {
    let token: RoughToken = tokens[position]
    guard token.mark == RoughToken.word else { return "" }
    let bytes = UnsafeBufferPointer(start: text + token.start, count: token.end - token.start)
    return String(decoding: bytes, as: UTF8.self)[...]
  }

  func has(_ mark: Unicode.Scalar, at position: Int) -> Bool { tokens[position].mark == UInt8(ascii: mark) }
  func startsLine(_ position: Int) -> Bool { tokens[position].lineBreak != nil }

  func startsStatement(_ position: Int) -> Bool {
    position == 0 || startsLine(position) || has("{", at: position - 1) || has(";", at: position - 1)
  }

  /// Whether a line starts here, with a declaration or with the end of a type.
  func startsDeclaration(_ position: Int) -> Bool {
    guard startsLine(position) else { return false }
    if has("@", at: position) { return !isArrow(at: position - 2) && !has(":", at: position - 1) }
    let word: Substring = word(position)
    return has("#", at: position) || has("}", at: position) || Self.keywords.contains(word)
      || Self.modifiers.contains(word)
  }

  func isArrow(at position: Int) -> Bool {
    position >= 0 && has("-", at: position) && has(">", at: position + 1)
  }

  /// The positions in a range, without those inside brackets.
  func outermost(_ range: Range<Int>) -> [Int] {
    var (found, position): ([Int], Int) = ([], range.lowerBound)
    while position < range.upperBound {
      found.append(position)
      position = tokens[position].next
    }
    return found
  }

  /// The positions between a bracket and its partner.
  func inside(_ bracket: Int) -> Range<Int> { bracket + 1..<tokens[bracket].next - 1 }

  /// The first token after the attributes and modifiers that start here.
  func keyword(from start: Int, before limit: Int) -> Int {
    var position: Int = start
    while position < limit {
      if has("@", at: position) {
        position += 1
        while position + 2 < limit, has(".", at: position + 1) { position += 2 }
        guard position < limit, tokens[position].mark == RoughToken.word else { break }
      } else if !isModifier(position) {
        break
      }
      position += 1
      if has("<", at: position) {
        // An attribute's generic arguments end with the line, or with what follows them on it.
        while position < limit, !startsLine(position), !Self.keywords.contains(word(position)) {
          position = tokens[position].next
        }
      } else if has("(", at: position), !startsLine(position) {
        position = tokens[position].next
      }
    }
    return min(position, limit)
  }

  private func isModifier(_ position: Int) -> Bool {
    let own: Substring = word(position)
    guard own == "class" else { return Self.modifiers.contains(own) }
    return Self.keywords.contains(word(position + 1)) || Self.modifiers.contains(word(position + 1))
  }

  /// The `{` that follows a keyword or, if there is none, the first token after its declaration.
  func endOfHeader(_ keyword: Int, before limit: Int) -> Int {
    var position: Int = keyword + 1
    while position < limit, !has("{", at: position), !has(";", at: position), !startsDeclaration(position) {
      position = tokens[position].next
    }
    return position
  }

  /// Whether a body has a loop or a branch among its own statements.
  func hasControlFlow(inBody brace: Int) -> Bool {
    var position: Int = brace + 1
    while position < tokens[brace].next - 1 {
      defer { position = tokens[position].next }
      guard startsStatement(position), !has(".", at: position - 1) else { continue }
      switch word(position) {
      case "for", "while", "repeat", "guard", "defer": return true
      // These may also give a variable its value.
      case "if", "switch", "do":
        if !has("=", at: position - 1), !["try", "await", "else"].contains(word(position - 1)) {
          return true
        }
      default: break
      }
    }
    return false
  }
}
