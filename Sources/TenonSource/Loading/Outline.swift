import Foundation
import SwiftSyntax

/// A file without the bodies that its user never reads. Every line stays where it was.
struct Outline {
  /// A method whose body is left out, and which therefore matters only if some code names it.
  private struct Method {
    let name: UInt64
    let bytes: Range<Int>
  }

  /// It does not change with the contents, or the length, of a body that is left out.
  let digest: UInt64
  /// Hashes of its words, apart from the names of functions where they are declared.
  let words: [UInt64]
  private let methods: [Method]
  private let bytes: [UInt8]

  /// Each body becomes a loop, from which nothing can be concluded. They are in source order.
  init(of text: ParsedText, without bodies: [CodeBlockItemListSyntax]) {
    var outline: [UInt8] = []
    var kept: [UInt8] = []
    var methods: [Method] = []
    var position: Int = 0
    for body in bodies {
      let (start, end): (Int, Int) = (body.position.utf8Offset, body.endPosition.utf8Offset)
      let before: [UInt8] = Array(text.bytes[position..<start]) + " while true {} ".utf8
      let shift: Int = outline.count - position
      kept += before
      outline += before + Self.lineBreaks(in: text.bytes[start..<end])
      position = end
      if let (name, member) = Self.method(with: body) {
        let last: Int = outline.count + member.endPosition.utf8Offset - end
        methods.append(Method(name: stableHash(name.utf8), bytes: member.position.utf8Offset + shift..<last))
      }
    }
    let rest: ArraySlice<UInt8> = text.bytes[position..<text.bytes.count - 1]
    kept += rest
    digest = stableHash(kept)
    words = Self.words(in: kept)
    self.methods = methods
    bytes = outline + rest
  }

  /// Its text. Given the `words` of every file, it also leaves out the methods that none of them names.
  func text(keepingMethodsNamed names: Set<UInt64>?) -> [UInt8] {
    var text: [UInt8] = []
    var position: Int = 0
    for method in methods where names?.contains(method.name) == false {
      text += bytes[position..<method.bytes.lowerBound]
      text += Self.lineBreaks(in: bytes[method.bytes])
      position = method.bytes.upperBound
    }
    return text + bytes[position...]
  }

  /// Operators and `callAsFunction` are called without their names.
  private static func method(with body: CodeBlockItemListSyntax) -> (name: String, member: Syntax)? {
    guard let function = body.parent?.parent?.as(FunctionDeclSyntax.self), let member = function.parent,
      member.kind == .memberBlockItem, function.name.text.utf8.allSatisfy(isWordByte),
      function.name.text != "callAsFunction"
    else { return nil }
    return (function.name.text, member)
  }

  private static func isWordByte(_ byte: UInt8) -> Bool {
    byte == 0x5F || byte < 0x80 && isalnum(Int32(byte)) != 0
  }

  private static func words(in text: [UInt8]) -> [UInt64] {
    let keyword: UInt64 = stableHash("func".utf8)
    var found: Set<UInt64> = []
    var declaredAt: Int = -1
    for word in text.split(whereSeparator: { !isWordByte($0) }) {
      let hash: UInt64 = stableHash(word)
      if word.startIndex != declaredAt || text[word.startIndex - 1] != UInt8(ascii: " ") {
        found.insert(hash)
      }
      if hash == keyword { declaredAt = word.endIndex + 1 }
    }
    return found.sorted()
  }

  private static func lineBreaks(in text: ArraySlice<UInt8>) -> [UInt8] {
    text.withUnsafeBytes { bytes in
      guard var cursor = bytes.baseAddress else { return [] }
      let end: UnsafeRawPointer = cursor + bytes.count
      var count: Int = 0
      while let next = memchr(cursor, 0x0A, end - cursor) {
        cursor = UnsafeRawPointer(next) + 1
        count += 1
      }
      return [UInt8](repeating: 0x0A, count: count)
    }
  }
}

// Stored as 64-bit numbers (the digest, three counts, three for each method, the words), then the text.
extension Outline {
  var encoded: Data {
    let numbers: [UInt64] =
      [digest] + [methods.count, words.count, bytes.count].map(UInt64.init)
      + methods.flatMap { [$0.name, UInt64($0.bytes.lowerBound), UInt64($0.bytes.upperBound)] } + words
    return numbers.withUnsafeBytes { Data($0) } + bytes
  }

  /// Nil if the data is damaged.
  init?(decoding data: Data) {
    var rest: Data = data
    func take(_ count: UInt64) -> [UInt64]? {
      guard count <= rest.count / 8 else { return nil }
      var numbers: [UInt64] = Array(repeating: 0, count: Int(count))
      rest = rest.dropFirst(numbers.withUnsafeMutableBytes { rest.copyBytes(to: $0) })
      return numbers
    }
    guard let head = take(4), head[1] <= data.count, let fields = take(head[1] * 3),
      let words = take(head[2]),
      head[3] == rest.count
    else { return nil }
    var methods: [Method] = []
    for index in stride(from: 0, to: fields.count, by: 3) {
      let (start, end): (UInt64, UInt64) = (fields[index + 1], fields[index + 2])
      guard methods.last?.bytes.upperBound ?? 0 <= start, start <= end, end <= rest.count else { return nil }
      methods.append(Method(name: fields[index], bytes: Int(start)..<Int(end)))
    }
    digest = head[0]
    self.words = words
    self.methods = methods
    bytes = [UInt8](rest)
  }
}

/// FNV-1a, since Swift's own hash changes from run to run.
func stableHash(_ bytes: some Sequence<UInt8>) -> UInt64 {
  bytes.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
}
