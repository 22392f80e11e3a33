/// The parts of a file that can be left out without changing what a reading finds. Ranges are of bytes.
///
/// A reading reaches a body only by a search, unless that plainly returns a value, and it reaches a member only by
/// its name. So whatever has a text that is sought is kept. So is whatever is written in an unusual way.
struct Omissions {
  /// A part that matters only if some code uses its name.
  struct Member {
    let range: Range<Int>
    let name: UInt64
  }

  /// In source order. A body may lie inside a member.
  var bodies: [Range<Int>] = []
  var members: [Member] = []
  /// The parts whose words declare names, and do not use them.
  var declaredNames: [Range<Int>] = []
}

extension Omissions {
  /// `hits` are the offsets of the sought texts, in order. An extension of `wholeType` is kept as it is.
  init(in text: SearchableText, hits: [Int], wholeType: String) {
    // Only line feeds are put back for what is left out, so a carriage return must not end a line by itself.
    guard text.offsets(of: "\r").allSatisfy({ text.terminated[$0 + 1] == .lineFeed }) else {
      self.init()
      return
    }
    self = text.terminated.withUnsafeBufferPointer { bytes in
      guard let start = bytes.baseAddress, let tokens = RoughScanner.tokens(of: start) else {
        return Omissions()
      }
      var finder: OmissionFinder = OmissionFinder(
        syntax: RoughSyntax(tokens: tokens, text: start), hits: hits, wholeType: wholeType)
      finder.visit(0..<tokens.count - 1, in: .file)
      return finder.found
    }
  }
}

private struct OmissionFinder {
  enum Scope {
    case file, type
    /// A class or an actor that writes its own initialiser, and whose name is not sought. Nothing depends on its
    /// stored properties as a whole.
    case object
  }

  let syntax: RoughSyntax
  let hits: [Int]
  let wholeType: String
  var found: Omissions = Omissions()

  mutating func visit(_ range: Range<Int>, in scope: Scope) {
    var start: Int = range.lowerBound
    while start < range.upperBound {
      guard syntax.startsStatement(start) else {
        start = syntax.tokens[start].next
        continue
      }
      let keyword: Int = syntax.keyword(from: start, before: range.upperBound)
      guard keyword < range.upperBound else { return }
      start = visit(keyword, from: start, before: range.upperBound, in: scope) ?? syntax.tokens[keyword].next
    }
  }

  /// Returns where to go on; nil if no declaration that matters has this keyword.
  private mutating func visit(_ keyword: Int, from start: Int, before limit: Int, in scope: Scope) -> Int? {
    let word: Substring = syntax.word(keyword)
    let isType: Bool = ["struct", "class", "enum", "actor", "protocol", "extension"].contains(word)
    guard isType || ["func", "init", "var", "let"].contains(word), keyword + 1 < limit,
      !syntax.startsLine(keyword + 1)
    else { return nil }
    let brace: Int = syntax.endOfHeader(keyword, before: limit)
    let hasBody: Bool = brace < limit && syntax.has("{", at: brace)
    let item: Range<Int> = start..<(hasBody ? syntax.tokens[brace].next : brace)
    let header: [Int] = syntax.outermost(keyword + 1..<brace)
    switch word {
    case "func":
      if hasBody {
        add(body: brace, of: item, header: header, returns: header.contains(where: syntax.isArrow))
      }
      // Operators and `callAsFunction` are called without their names.
      if scope != .file, syntax.word(keyword + 1) != "callAsFunction", add(member: item, named: keyword + 1) {
        found.declaredNames.append(bytes(of: keyword + 1..<keyword + 2))
      }
    case "var", "let":
      // What follows a variable at the top level may be any statement.
      guard header.count > 2, syntax.has(":", at: header[1]),
        !header.contains(where: { syntax.has("=", at: $0) || syntax.startsLine($0) })
      else { return nil }
      if hasBody {
        add(body: brace, of: item, header: header, returns: true)
      } else if scope == .object, syntax.word(keyword + 1) != "wrappedValue",
        !syntax.outermost(item).contains(where: { syntax.has("@", at: $0) || syntax.has(",", at: $0) }),
        add(member: item, named: keyword + 1)
      {
        found.declaredNames.append(bytes(of: item))
      }
    case "init":
      if hasBody, scope == .object { add(initializer: brace, header: header) }
    default:
      guard hasBody, syntax.tokens[keyword + 1].mark == RoughToken.word else { return nil }
      if word == "extension", header.contains(where: { syntax.word($0) == wholeType }) { break }
      let isObject: Bool =
        (word == "class" || word == "actor") && isClear(keyword + 1..<keyword + 2)
        && syntax.outermost(syntax.inside(brace)).contains {
          syntax.word($0) == "init" && !syntax.has(".", at: $0 - 1)
        }
      visit(syntax.inside(brace), in: isObject ? .object : .type)
    }
    return item.upperBound
  }

  private mutating func add(body brace: Int, of item: Range<Int>, header: [Int], returns: Bool) {
    let isView: Bool = header.suffix(2).map(syntax.word) == ["some", "View"]
    // With more on the last line, its columns would move.
    guard !syntax.inside(brace).isEmpty, syntax.startsLine(item.upperBound), isClear(item),
      !returns || isView || syntax.hasControlFlow(inBody: brace)
    else { return }
    found.bodies.append(syntax.tokens[brace].end..<syntax.tokens[item.upperBound - 1].start)
  }

  /// `self.name = name` goes with its property.
  private mutating func add(initializer brace: Int, header: [Int]) {
    guard let list = header.first(where: { syntax.has("(", at: $0) }) else { return }
    for label in syntax.outermost(syntax.inside(list))
    where label == list + 1 || syntax.has(",", at: label - 1) {
      found.declaredNames.append(bytes(of: label..<label + 1))
    }
    let body: Range<Int> = syntax.inside(brace)
    for start in syntax.outermost(body) where start + 5 <= body.upperBound && syntax.word(start) == "self" {
      guard syntax.has(".", at: start + 1), syntax.has("=", at: start + 3),
        syntax.word(start + 2) == syntax.word(start + 4),
        start + 5 == body.upperBound || !["", "as", "is"].contains(syntax.word(start + 5)),
        add(member: start..<start + 5, named: start + 2)
      else { continue }
      found.declaredNames.append(bytes(of: start..<start + 5))
    }
  }

  /// False if it must be kept. It goes with the comments above it, and only if it has its lines to itself.
  private mutating func add(member item: Range<Int>, named position: Int) -> Bool {
    let name: Substring = syntax.word(position)
    // An `#if` before it may hold its attributes.
    guard let start = syntax.tokens[item.lowerBound].lineBreak, syntax.startsLine(item.upperBound),
      isClear(item),
      !name.isEmpty, name.utf8.allSatisfy(\.isWordByte), syntax.word(item.lowerBound - 1) != "endif"
    else { return false }
    found.members.append(
      Omissions.Member(range: start..<bytes(of: item).upperBound, name: stableHash(ofText: String(name))))
    return true
  }

  private func bytes(of range: Range<Int>) -> Range<Int> {
    syntax.tokens[range.lowerBound].start..<syntax.tokens[range.upperBound - 1].end
  }

  /// Whether nothing that is sought starts among these tokens.
  private func isClear(_ item: Range<Int>) -> Bool {
    let range: Range<Int> = bytes(of: item)
    let low: Int = hits.count(whileSorted: { $0 < range.lowerBound })
    return low == hits.count || hits[low] >= range.upperBound
  }
}
