import Foundation

/// A file that a command writes.
struct OutputFile {
  private let path: String

  init(_ path: String) { self.path = path }

  /// A file that already has this text is left alone, so that builds which depend on it do not run again.
  func write(_ text: String) throws {
    let data: Data = Data(text.utf8)
    let url: URL = URL(fileURLWithPath: path).resolvingSymlinksInPath()
    let attributes: [FileAttributeKey: Any]? = try? FileManager.default.attributesOfItem(atPath: url.path)
    let type: FileAttributeType? = attributes?[.type] as? FileAttributeType
    if type == .typeRegular, FileManager.default.contents(atPath: url.path) == data { return }
    // Replacing a device or a pipe would leave a file in its place.
    let isWritten: Bool =
      type == nil || type == .typeRegular
      ? replace(url.path, with: data, permissions: attributes?[.posixPermissions])
      : (try? data.write(to: url)) != nil
    guard isWritten else {
      throw UsageError("cannot write '\(path)': check that its folder exists and can be written to")
    }
  }

  /// Writes beside the file and renames, so that a failure loses nothing. Foundation's atomic write goes through a
  /// folder of the system's, which a plugin's sandbox may refuse.
  private func replace(_ path: String, with data: Data, permissions: Any?) -> Bool {
    let draft: URL = URL(fileURLWithPath: path).deletingLastPathComponent().appending(
      path: ".tenon-\(UUID())")
    defer { unlink(draft.path) }
    guard (try? data.write(to: draft)) != nil else { return false }
    if let permissions {
      try? FileManager.default.setAttributes([.posixPermissions: permissions], ofItemAtPath: draft.path)
    }
    return rename(draft.path, path) == 0
  }
}
