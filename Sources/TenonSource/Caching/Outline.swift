import Foundation
import SwiftSyntax

/// A file without the bodies that its user never reads. Every line stays where it was.
struct Outline {
  /// A method whose body is left out, and which therefore matters only if some code names it.
  private struct Method {
    let name: UInt64
    let start: Int
    let end: Int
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
      outline += before + Self.lineBreaks(in: text.bytes, from: start, to: end)
      position = end
      if let (name, member) = Self.method(with: body) {
        methods.append(
          Method(
            name: stableHash(Array(name.utf8)), start: member.position.utf8Offset + shift,
            end: outline.count + member.endPosition.utf8Offset - end))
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
      text += bytes[position..<method.start]
      text += Self.lineBreaks(in: bytes, from: method.start, to: method.end)
      position = method.end
    }
    return position == 0 ? bytes : text + bytes[position...]
  }

  /// Operators and `callAsFunction` are called without their names.
  private static func method(with body: CodeBlockItemListSyntax) -> (name: String, member: Syntax)? {
    guard let function = body.parent?.parent?.as(FunctionDeclSyntax.self), let member = function.parent,
      member.kind == .memberBlockItem, function.name.text.utf8.allSatisfy(\.isWordByte),
      function.name.text != "callAsFunction"
    else { return nil }
    return (function.name.text, member)
  }

  private static func words(in text: [UInt8]) -> [UInt64] {
    let keyword: UInt64 = stableHash(Array("func".utf8))
    var found: Set<UInt64> = []
    (text + [0]).withUnsafeBytes { bytes in
      guard let start = bytes.baseAddress?.assumingMemoryBound(to: CChar.self) else { return }
      let letters: [CChar] = Array(
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_".utf8CString)
      var cursor: UnsafePointer<CChar> = start + Int(strcspn(start, letters))
      var declared: UnsafePointer<CChar>?
      while cursor.pointee != 0 {
        let end: UnsafePointer<CChar> = cursor + Int(strspn(cursor, letters))
        let hash: UInt64 = stableHash(UnsafeRawBufferPointer(start: cursor, count: end - cursor))
        if cursor != declared { found.insert(hash) }
        if hash == keyword, end.pointee == 0x20 { declared = end + 1 }
        cursor = end + Int(strcspn(end, letters))
      }
    }
    return found.sorted()
  }

  private static func lineBreaks(in text: [UInt8], from start: Int, to end: Int) -> [UInt8] {
    text.withUnsafeBytes { bytes in
      guard let base = bytes.baseAddress else { return [] }
      var cursor: UnsafeRawPointer = base + start
      var count: Int = 0
      while let next = memchr(cursor, 0x0A, base + end - cursor) {
        cursor = UnsafeRawPointer(next) + 1
        count += 1
      }
      return [UInt8](repeating: 0x0A, count: count)
    }
  }
}

extension Outline {
  func write(to writer: inout ByteWriter) {
    writer.write(digest)
    writer.write(words)
    writer.write(methods)
    writer.write(bytes)
  }

  init?(from reader: inout ByteReader) {
    guard let digest = reader.number(), let words: [UInt64] = reader.elements(),
      let methods: [Method] = reader.elements(),
      let bytes: [UInt8] = reader.elements()
    else { return nil }
    (self.digest, self.words, self.methods, self.bytes) = (digest, words, methods, bytes)
  }
}
