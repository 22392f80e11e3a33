import Foundation

/// New contents, written beside their file, so that a failure loses nothing. It is deleted unless it is put in place.
///
/// Foundation's atomic write goes through a folder of the system's, which a plugin's sandbox may refuse.
final class FileDraft {
  private let file: URL
  private let draft: URL

  /// Nil if it cannot be written. It gets the file's permissions and, where that is allowed, its owner.
  init?(_ data: Data, for file: URL) {
    (self.file, draft) = (file, file.deletingLastPathComponent().appending(path: ".tenon-\(UUID())"))
    guard (try? data.write(to: draft)) != nil else { return nil }
    let attributes: [FileAttributeKey: Any] =
      (try? FileManager.default.attributesOfItem(atPath: file.path)) ?? [:]
    for key in [FileAttributeKey.ownerAccountID, .groupOwnerAccountID, .posixPermissions] {
      try? FileManager.default.setAttributes(attributes.filter { $0.key == key }, ofItemAtPath: draft.path)
    }
  }

  deinit { unlink(draft.path) }

  /// Returns whether it could.
  func putInPlace() -> Bool { rename(draft.path, file.path) == 0 }
}
