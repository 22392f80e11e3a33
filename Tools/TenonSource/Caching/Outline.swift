import Foundation
import SwiftSyntax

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
  let members: [Member]
  private let bytes: [UInt8]
  /// Empty if the file has no summary. Most runs do not need it, so it stays encoded.
  private let encodedSummary: [UInt8]

  /// Only line feeds are put back for what is left out, so a carriage return must not end a line by itself.
  static func canBeMade(of text: ParsedText) -> Bool {
    !text.tree.hasError
      && SearchableText(terminated: text.bytes).offsets(of: "\r").allSatisfy { text.bytes[$0 + 1] == 0x0A }
  }

  init(of text: ParsedText, without omissions: Omissions) {
    var builder: OutlineBuilder = OutlineBuilder(source: text.bytes)
    var bodies: ArraySlice<Range<Int>> = omissions.bodies.map(\.byteOffsets)[...]
    var members: [Member] = []
    var fixed: [UInt8] = []
    for member in omissions.members {
      let range: Range<Int> = member.node.byteOffsets
      fixed += builder.copy(upTo: range.lowerBound, without: &bodies)
      let start: Int = builder.bytes.count
      let own: [UInt8] = builder.copy(upTo: range.upperBound, without: &bodies)
      members.append(
        Member(
          name: stableHash(ofText: member.name), digest: stableHash(own, seed: UInt64(fixed.count)),
          start: start,
          end: builder.bytes.count, lineBreaks: builder.lineBreaks(in: range)))
    }
    fixed += builder.copy(upTo: text.bytes.count - 1, without: &bodies)
    digest = stableHash(fixed)
    words = Self.words(
      in: text.bytes,
      without: omissions.bodies.map(\.byteOffsets) + omissions.declaredNames.map(\.byteOffsets))
    self.members = members
    bytes = builder.bytes
    encodedSummary = FileSummary(of: text.tree)?.encoded ?? []
  }

  /// It is also that of the whole file, since nothing is left out of the top level.
  var summary: FileSummary? { FileSummary(encoded: encodedSummary) }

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

  private static func words(in source: [UInt8], without ranges: [Range<Int>]) -> [UInt64] {
    var text: [UInt8] = source
    var found: Set<UInt64> = []
    text.withUnsafeMutableBytes { bytes in
      guard let start = bytes.baseAddress?.assumingMemoryBound(to: CChar.self) else { return }
      for range in ranges { memset(start + range.lowerBound, 0x20, range.count) }
      let letters: [CChar] = Array(
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_".utf8CString)
      var cursor: UnsafeMutablePointer<CChar> = start + Int(strcspn(start, letters))
      while cursor.pointee != 0 {
        let end: UnsafeMutablePointer<CChar> = cursor + Int(strspn(cursor, letters))
        found.insert(stableHash(UnsafeRawBufferPointer(start: cursor, count: end - cursor)))
        cursor = end + Int(strcspn(end, letters))
      }
    }
    return Array(found)
  }
}

extension Outline {
  func write(to writer: inout ByteWriter) {
    writer.write(digest)
    writer.write(words)
    writer.write(members)
    writer.write(bytes)
    writer.write(encodedSummary)
  }

  init?(from reader: inout ByteReader) {
    guard let digest = reader.number(), let words: [UInt64] = reader.elements(),
      let members: [Member] = reader.elements(),
      let bytes: [UInt8] = reader.elements(), let summary: [UInt8] = reader.elements()
    else { return nil }
    (self.digest, self.words, self.members, self.bytes) = (digest, words, members, bytes)
    encodedSummary = summary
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
