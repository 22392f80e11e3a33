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
    let drafts: [FileDraft] = try changes.map { change in
      guard let draft = Self.draft(change.new, for: change) else { throw Self.cannotWrite(change) }
      return draft
    }
    for change in changes where (try? readFile(at: change.path, limit: .max)) != change.old {
      throw Failure(description: "'\(change.path)' changed while it was converted; no file was written")
    }
    guard let failed = drafts.firstIndex(where: { !$0.putInPlace() }) else { return }
    let stuck: [FileChange] = changes[..<failed].filter { Self.draft($0.old, for: $0)?.putInPlace() != true }
    guard !stuck.isEmpty else { throw Self.cannotWrite(changes[failed]) }
    throw Failure(
      description: "cannot write '\(changes[failed].path)', nor put back these, which stay converted: "
        + stuck.map(\.path).joined(separator: ", "))
  }

  private static func draft(_ bytes: [UInt8], for change: FileChange) -> FileDraft? {
    let file: URL = URL(filePath: change.path).resolvingSymlinksInPath()
    return FileManager.default.isWritableFile(atPath: file.path) ? FileDraft(Data(bytes), for: file) : nil
  }

  private static func cannotWrite(_ change: FileChange) -> Failure {
    Failure(
      description:
        "cannot write '\(change.path)', so no file was changed; check its permissions and its folder's. "
        + "The plugin needs 'swift package --allow-writing-to-package-directory tenon migrate'")
  }
}
