import Foundation
import SwiftSyntax

/// Keeps an ``Outline`` of each file. Parsing is nearly all of the cost of an index, and bodies are most of the text.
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

  /// A number that changes with any edit to these modules' files, except one inside a body that is left out.
  ///
  /// Nil if a file cannot be read or has a syntax error.
  package func fingerprint(of inputs: [ModuleInput]) -> UInt64? {
    var finder: SourceFinder = SourceFinder()
    let found: [FoundFile] = finder.files(ofAll: inputs)
    let digests: [UInt64?] = mapInParallel(found) { file in
      outline(at: file.path).map {
        $0.digest ^ stableHash("\(file.module) \(file.isModuleGuessed) \(file.path)".utf8)
      }
    }
    guard finder.problems.isEmpty, !digests.contains(nil) else { return nil }
    return stableHash(digests.compactMap { $0 }.withUnsafeBytes { [UInt8]($0) })
  }

  /// Parses the files' outlines, and the whole of a file that has none.
  func texts(of files: [FoundFile]) -> [Result<ParsedText, SourceProblem>] {
    let outlines: [Outline?] = mapInParallel(files) { outline(at: $0.path) }
    let names: Set<UInt64>? =
      outlines.contains { $0 == nil } ? nil : Set(outlines.flatMap { $0?.words ?? [] })
    return mapInParallel(Array(zip(files, outlines))) { file, outline in
      Result { () throws(SourceProblem) in
        if let outline {
          ParsedText(outline.text(keepingMethodsNamed: names))
        } else {
          try ParsedText(contentsOf: file.path)
        }
      }
    }
  }

  /// Nil if the file cannot be read or has a syntax error.
  private func outline(at path: String) -> Outline? {
    // Taken before the file is read, so that an edit in between makes the entry stale, never wrong.
    guard let stamp = stamp(of: path) else { return nil }
    let entry: String = "\(folder)/\(stableHash(path.utf8)).outline"
    if let stored = FileHandle(forReadingAtPath: entry).flatMap({ try? $0.readToEnd() }),
      stored.prefix(stamp.count) == stamp, let outline = Outline(decoding: stored.dropFirst(stamp.count))
    {
      return outline
    }
    guard let text = try? ParsedText(contentsOf: path), !text.tree.hasError else { return nil }
    let outline: Outline = Outline(of: text, without: unreadBodies(text.tree))
    try? (stamp + outline.encoded).write(to: URL(fileURLWithPath: entry), options: .atomic)
    return outline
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
}
