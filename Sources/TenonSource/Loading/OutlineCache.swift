import Foundation
import SwiftSyntax

/// Keeps a copy of each file without the bodies that its user never reads. Parsing is nearly all of the cost of an
/// index, and bodies are most of the text.
package struct OutlineCache: Sendable {
  private let folder: String
  private let version: String
  private let unreadBodies: @Sendable (SourceFileSyntax) -> [CodeBlockItemListSyntax]

  /// `unreadBodies` lists, in source order, the bodies to leave out of a file. Entries of another `version` are
  /// replaced. The cache only saves time, so a folder that cannot be written is no error.
  package init(
    folder: String, version: String,
    unreadBodies: @escaping @Sendable (SourceFileSyntax) -> [CodeBlockItemListSyntax]
  ) {
    try? FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    self.folder = folder
    self.version = version
    self.unreadBodies = unreadBodies
  }

  func text(at path: String) throws(SourceProblem) -> ParsedText {
    // Taken before the file is read, so that an edit in between makes the entry stale, never wrong.
    guard let stamp = stamp(of: path) else { return try ParsedText(contentsOf: path) }
    let entry: String = "\(folder)/\(Self.hash(path)).outline"
    if let stored = FileHandle(forReadingAtPath: entry).flatMap({ try? $0.readToEnd() }),
      stored.prefix(stamp.count) == stamp
    {
      return ParsedText([UInt8](stored.dropFirst(stamp.count)))
    }
    let text: ParsedText = try ParsedText(contentsOf: path)
    if !text.tree.hasError {
      try? (stamp + outline(of: text)).write(to: URL(fileURLWithPath: entry), options: .atomic)
    }
    return text
  }

  /// Each body becomes a loop, from which nothing can be concluded, and keeps its line breaks.
  private func outline(of text: ParsedText) -> Data {
    var outline: [UInt8] = []
    var position: Int = 0
    for body in unreadBodies(text.tree) {
      let (start, end): (Int, Int) = (body.position.utf8Offset, body.endPosition.utf8Offset)
      outline += text.bytes[position..<start]
      outline += " while true {} ".utf8
      outline += [UInt8](
        repeating: UInt8(ascii: "\n"), count: text.bytes[start..<end].withUnsafeBytes(Self.lineBreaks))
      position = end
    }
    outline += text.bytes[position..<text.bytes.count - 1]
    return Data(outline)
  }

  private func stamp(of path: String) -> Data? {
    var status: stat = stat()
    guard stat(path, &status) == 0 else { return nil }
    // The time of the last change of status, unlike that of modification, cannot be set back.
    #if canImport(Darwin)
      let changed: timespec = status.st_ctimespec
    #else
      let changed: timespec = status.st_ctim
    #endif
    return Data(
      "\(version) \(status.st_ino) \(status.st_size) \(changed.tv_sec).\(changed.tv_nsec) \(path)\n".utf8)
  }

  private static func lineBreaks(in bytes: UnsafeRawBufferPointer) -> Int {
    guard var cursor = bytes.baseAddress else { return 0 }
    let end: UnsafeRawPointer = cursor + bytes.count
    var count: Int = 0
    while let next = memchr(cursor, 0x0A, end - cursor) {
      cursor = UnsafeRawPointer(next) + 1
      count += 1
    }
    return count
  }

  /// FNV-1a, since Swift's own hash changes from run to run.
  private static func hash(_ path: String) -> UInt64 {
    path.utf8.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
  }
}
