import Foundation
import SwiftSyntax

/// Keeps a copy of each file without the bodies that its user never reads. Parsing is nearly all of the cost of an
/// index, and bodies are most of the text.
package struct OutlineCache: Sendable {
  /// Stored after the stamp of the file that it was made from.
  private struct Entry {
    static var digestSize: Int { MemoryLayout<UInt64>.size }

    /// Of the outline without the line breaks of its bodies.
    let digest: UInt64
    let outline: Data
  }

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

  /// A number that changes with any edit to these modules' files, except one inside a body that is left out.
  ///
  /// Nil if a file cannot be read or has a syntax error.
  package func fingerprint(of inputs: [ModuleInput]) -> UInt64? {
    var finder: SourceFinder = SourceFinder()
    let found: [FoundFile] = finder.files(ofAll: inputs)
    let digests: [UInt64?] = mapInParallel(found) { file in
      guard let entry = stored(for: file.path) ?? (try? store(file.path))?.entry else { return nil }
      return entry.digest ^ Self.hash("\(file.module) \(file.isModuleGuessed) \(file.path)".utf8)
    }
    guard finder.problems.isEmpty, !digests.contains(nil) else { return nil }
    return Self.hash(digests.compactMap { $0 }.withUnsafeBytes { [UInt8]($0) })
  }

  func text(at path: String) throws(SourceProblem) -> ParsedText {
    if let entry = stored(for: path) { return ParsedText([UInt8](entry.outline)) }
    return try store(path).text
  }

  private func stored(for path: String) -> Entry? {
    guard let stamp = stamp(of: path),
      let data = FileHandle(forReadingAtPath: entryPath(for: path)).flatMap({ try? $0.readToEnd() }),
      data.count >= stamp.count + Entry.digestSize, data.prefix(stamp.count) == stamp
    else { return nil }
    return Entry(
      digest: data.withUnsafeBytes { $0.loadUnaligned(fromByteOffset: stamp.count, as: UInt64.self) },
      outline: data.dropFirst(stamp.count + Entry.digestSize))
  }

  private func store(_ path: String) throws(SourceProblem) -> (text: ParsedText, entry: Entry?) {
    // Taken before the file is read, so that an edit in between makes the entry stale, never wrong.
    let stamp: Data? = stamp(of: path)
    let text: ParsedText = try ParsedText(contentsOf: path)
    guard let stamp, !text.tree.hasError else { return (text, nil) }
    let entry: Entry = outline(of: text)
    let data: Data = stamp + withUnsafeBytes(of: entry.digest) { Data($0) } + entry.outline
    try? data.write(to: URL(fileURLWithPath: entryPath(for: path)), options: .atomic)
    return (text, entry)
  }

  /// Each body becomes a loop, from which nothing can be concluded, and keeps its line breaks.
  private func outline(of text: ParsedText) -> Entry {
    var outline: [UInt8] = []
    var kept: [UInt8] = []
    var position: Int = 0
    for body in unreadBodies(text.tree) {
      let (start, end): (Int, Int) = (body.position.utf8Offset, body.endPosition.utf8Offset)
      let before: [UInt8] = Array(text.bytes[position..<start]) + " while true {} ".utf8
      kept += before
      outline += before
      outline += [UInt8](
        repeating: UInt8(ascii: "\n"), count: text.bytes[start..<end].withUnsafeBytes(Self.lineBreaks))
      position = end
    }
    let rest: ArraySlice<UInt8> = text.bytes[position..<text.bytes.count - 1]
    return Entry(digest: Self.hash(kept + rest), outline: Data(outline + rest))
  }

  private func entryPath(for path: String) -> String { "\(folder)/\(Self.hash(path.utf8)).outline" }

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
  private static func hash(_ bytes: some Sequence<UInt8>) -> UInt64 {
    bytes.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
  }
}
