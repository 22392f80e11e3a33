import Foundation
import SwiftParser
import SwiftSyntax

/// A file's bytes and syntax tree: the part of loading that runs in parallel.
struct ParsedText: Sendable {
  /// The text, with a closing zero for C's string search.
  let bytes: [UInt8]
  let tree: SourceFileSyntax

  init(_ contents: [UInt8], language: LanguageSettings?) {
    bytes = contents + [0]
    tree = Self.tree(ofTerminated: bytes, language: language)
  }

  /// Without a `language`, text that is not Swift 6 is tried as Swift 5.
  static func tree(ofTerminated bytes: [UInt8], language: LanguageSettings?) -> SourceFileSyntax {
    func parse(as version: Parser.SwiftVersion) -> SourceFileSyntax {
      bytes.withUnsafeBufferPointer {
        Parser.parse(
          source: UnsafeBufferPointer(start: $0.baseAddress, count: $0.count - 1),
          maximumNestingLevel: SourceLimits.nesting, swiftVersion: version)
      }
    }
    let first: SourceFileSyntax = parse(as: language?.isSwift5 == true ? .v5 : .v6)
    return language == nil && first.hasError ? parse(as: .v5) : first
  }

  init(contentsOf file: FoundFile) throws(SourceProblem) {
    self.init(try Self.contents(ofFileAt: file.path), language: file.language)
  }

  /// A file's text without its byte-order mark, if the parser can be given it.
  static func contents(ofFileAt path: String) throws(SourceProblem) -> [UInt8] {
    let bytes: [UInt8] = try readFile(at: path, limit: SourceLimits.fileSize)
    // Decoding replaces what is not UTF-8.
    var decoded: String = String(decoding: bytes, as: UTF8.self)
    let isText: Bool = decoded.withUTF8 { text in
      text.count == bytes.count && text.baseAddress.map { memcmp($0, bytes, text.count) == 0 } ?? true
    }
    guard isText, memchr(bytes, 0, bytes.count) == nil else {
      throw .unreadable(path, "it is not UTF-8 text", fix: "save it as UTF-8, which the compiler needs too")
    }
    let terminated: [UInt8] = bytes + [0]
    let excess: (offset: Int, what: String)? = terminated.withUnsafeBytes {
      $0.baseAddress.flatMap { NestingScan.excess(in: $0.assumingMemoryBound(to: CChar.self)) }
    }
    if let excess {
      let line: Int = bytes[..<excess.offset].count { $0 == UInt8(ascii: "\n") } + 1
      throw SourceProblem(
        kind: .tooLarge, place: SourcePlace(path: path, line: line),
        message: "this file nests \(excess.what), and was not read",
        fix: "give the inner parts names of their own")
    }
    return bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? Array(bytes.dropFirst(3)) : bytes
  }
}
