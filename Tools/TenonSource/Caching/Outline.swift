import Foundation

/// A file without the bodies that its reader does not need, and with the members that it may not. Every line stays
/// where it was.
struct Outline {
  /// A part that is left out unless some code uses its name.
  struct Member {
    let name: UInt64
    /// Stands for its text, and for its place among the parts that are always kept.
    let digest: UInt64
    let start: Int
    let end: Int
    let lineBreaks: Int
  }

  /// Stands for all but the members. It does not change with the contents, or the length, of a body that is left out.
  let digest: UInt64
  /// Hashes of the names that it uses.
  let words: [UInt64]
  /// Hashes of its other words.
  let hiddenWords: [UInt64]
  let members: [Member]
  private let bytes: [UInt8]

  /// `words` are those of `text`.
  init(of text: SearchableText, words: [SearchableText.Word], without omissions: Omissions) {
    var builder: OutlineBuilder = OutlineBuilder(source: text.terminated)
    var bodies: ArraySlice<Range<Int>> = omissions.bodies[...]
    var members: [Member] = []
    var fixed: [UInt8] = []
    for member in omissions.members {
      fixed += builder.copy(upTo: member.range.lowerBound, without: &bodies)
      let start: Int = builder.bytes.count
      let own: [UInt8] = builder.copy(upTo: member.range.upperBound, without: &bodies)
      members.append(
        Member(
          name: member.name, digest: stableHash(own, seed: UInt64(fixed.count)), start: start,
          end: builder.bytes.count, lineBreaks: builder.lineBreaks(in: member.range)))
    }
    fixed += builder.copy(upTo: text.terminated.count - 1, without: &bodies)
    digest = stableHash(fixed)
    (self.words, hiddenWords) = Self.split(
      words, at: omissions.bodies + omissions.declaredNames, length: text.terminated.count)
    self.members = members
    bytes = builder.bytes
  }

  /// Its text, with only some of its members. These are its own, in order.
  func text(keeping kept: [Member]) -> [UInt8] {
    guard kept.count < members.count else { return bytes }
    var text: [UInt8] = bytes
    var length: Int = 0
    // Nothing grows, so the text is closed up where it lies.
    text.withUnsafeMutableBytes { buffer in
      guard let base = buffer.baseAddress else { return }
      var (position, index, next): (Int, Int, Int) = (0, 0, 0)
      while index < members.count {
        let member: Member = members[index]
        index += 1
        if next < kept.count, kept[next].start == member.start {
          next += 1
          continue
        }
        memmove(base + length, base + position, member.start - position)
        length += member.start - position
        memset(base + length, 0x0A, member.lineBreaks)
        length += member.lineBreaks
        position = member.end
      }
      memmove(base + length, base + position, buffer.count - position)
      length += buffer.count - position
    }
    return Array(text[..<length])
  }

  /// The words that stand outside these ranges, and the rest. Each comes once.
  private static func split(_ words: [SearchableText.Word], at ranges: [Range<Int>], length: Int)
    -> (outside: [UInt64], rest: [UInt64])
  {
    var isInside: [Bool] = Array(repeating: false, count: length)
    isInside.withUnsafeMutableBytes { bytes in
      guard let start = bytes.baseAddress else { return }
      for range in ranges { memset(start + range.lowerBound, 1, range.count) }
    }
    var (outside, rest, position): (Set<UInt64>, Set<UInt64>, Int) = ([], [], 0)
    while position < words.count {
      let word: SearchableText.Word = words[position]
      if isInside[word.offset] { rest.insert(word.hash) } else { outside.insert(word.hash) }
      position += 1
    }
    return (Array(outside), Array(rest.subtracting(outside)))
  }
}

extension Outline {
  func write(to writer: inout ByteWriter) {
    writer.write(digest)
    writer.write(words)
    writer.write(hiddenWords)
    writer.write(members)
    writer.write(bytes)
  }

  init?(from reader: inout ByteReader) {
    guard let digest = reader.number(), let words: [UInt64] = reader.elements(),
      let hiddenWords: [UInt64] = reader.elements(), let members: [Member] = reader.elements(),
      let bytes: [UInt8] = reader.elements()
    else { return nil }
    (self.digest, self.words, self.hiddenWords) = (digest, words, hiddenWords)
    (self.members, self.bytes) = (members, bytes)
  }
}

/// Copies a file from its start, and puts a loop, from which nothing can be concluded, in place of each body.
private struct OutlineBuilder {
  let source: [UInt8]
  var bytes: [UInt8] = []
  var position: Int = 0

  /// Returns what was copied, without the line breaks that stand in for the bodies.
  mutating func copy(upTo end: Int, without bodies: inout ArraySlice<Range<Int>>) -> [UInt8] {
    var copied: [UInt8] = []
    while let body = bodies.first, body.upperBound <= end {
      let before: [UInt8] = Array(source[position..<body.lowerBound]) + " while true {} ".utf8
      copied += before
      bytes += before + [UInt8](repeating: 0x0A, count: lineBreaks(in: body))
      position = bodies.removeFirst().upperBound
    }
    let rest: [UInt8] = Array(source[position..<end])
    bytes += rest
    position = end
    return copied + rest
  }

  func lineBreaks(in range: Range<Int>) -> Int {
    source.withUnsafeBytes { bytes in
      guard let base = bytes.baseAddress else { return 0 }
      var cursor: UnsafeRawPointer = base + range.lowerBound
      var count: Int = 0
      while let next = memchr(cursor, 0x0A, base + range.upperBound - cursor) {
        cursor = UnsafeRawPointer(next) + 1
        count += 1
      }
      return count
    }
  }
}
