import Foundation
import TenonMigrate
import TenonSource

/// Changes to files on disk, which are written all together or not at all.
struct ChangeSet {
  /// With each file's byte-order mark, which the index leaves out.
  private let changes: [FileChange]

  private struct Failure: Error, CustomStringConvertible {
    let description: String
  }

  init(_ changes: [FileChange]) throws {
    let mark: [UInt8] = [0xEF, 0xBB, 0xBF]
    self.changes = try changes.map { change in
      let start: [UInt8] = try readFile(at: change.path, limit: .max).starts(with: mark) ? mark : []
      return FileChange(path: change.path, old: start + change.old, new: start + change.new)
    }
  }

  var diff: String { changes.map(\.diff).joined() }

  /// Writes every file's draft beside it first, so that only renaming is left to fail.
  func write() throws {
    var drafts: [URL] = []
    defer { for draft in drafts { unlink(draft.path) } }
    for change in changes { drafts.append(try draft(change.new, for: change)) }
    for change in changes where (try? readFile(at: change.path, limit: .max)) != change.old {
      throw Failure(description: "'\(change.path)' changed while it was converted; no file was written")
    }
    for (position, change) in changes.enumerated()
    where rename(drafts[position].path, url(of: change).path) != 0 {
      for done in changes[..<position] { rename(try draft(done.old, for: done).path, url(of: done).path) }
      throw Self.cannotWrite(change)
    }
  }

  private func url(of change: FileChange) -> URL { URL(filePath: change.path).resolvingSymlinksInPath() }

  private func draft(_ bytes: [UInt8], for change: FileChange) throws -> URL {
    let file: URL = url(of: change)
    let draft: URL = file.deletingLastPathComponent().appending(path: ".tenon-\(UUID())")
    do {
      guard FileManager.default.isWritableFile(atPath: file.path) else { throw Self.cannotWrite(change) }
      try Data(bytes).write(to: draft)
      let attributes: [FileAttributeKey: Any] = try FileManager.default.attributesOfItem(atPath: file.path)
      try FileManager.default.setAttributes(
        attributes.filter { $0.key == .posixPermissions }, ofItemAtPath: draft.path)
      return draft
    } catch {
      unlink(draft.path)
      throw Self.cannotWrite(change)
    }
  }

  private static func cannotWrite(_ change: FileChange) -> Failure {
    Failure(
      description:
        "cannot write '\(change.path)', so no file was changed; check its permissions and its folder's. "
        + "The plugin needs 'swift package --allow-writing-to-package-directory tenon migrate'")
  }
}
