import Foundation

/// A file that a command writes. Every output goes through this, so that none replaces what Tenon did not write.
struct OutputFile {
  private let path: String
  private let kind: OutputKind

  /// Refuses a path that must not be written, before the command has done its work.
  init(_ path: String, holding kind: OutputKind) throws {
    self.path = path
    self.kind = kind
    let suffix: String = OutputKind.fileExtension(of: path)
    guard kind.extensions.contains(suffix) || !OutputKind.formatExtensions.contains(suffix) else {
      throw UsageError(
        "'\(path)' ends in .\(suffix), which is not the format of \(kind.name); "
          + "name a file that ends in .\(kind.extensions[0])")
    }
    _ = try replaceableContents()
  }

  /// A file that already has this text is left alone, so that builds which depend on it do not run again.
  func write(_ text: String) throws {
    let data: Data = Data(text.utf8)
    guard try replaceableContents() != data else { return }
    // Replacing a device or a pipe would leave a file in its place.
    let isWritten: Bool =
      type == nil || type == .typeRegular
      ? FileDraft(data, for: url)?.putInPlace() == true : (try? data.write(to: url)) != nil
    guard isWritten else {
      throw UsageError("cannot write '\(path)': check that its folder exists and can be written to")
    }
  }

  private var url: URL { URL(filePath: path).resolvingSymlinksInPath() }
  private var type: FileAttributeType? {
    (try? FileManager.default.attributesOfItem(atPath: url.path))?[.type] as? FileAttributeType
  }

  /// What the file holds now; nil if there is none. An empty file has nothing to lose.
  private func replaceableContents() throws -> Data? {
    guard type != .typeDirectory else { throw UsageError("'\(path)' is a folder; name a file") }
    guard type == .typeRegular else { return nil }
    // Git may have changed the ends of lines.
    guard let data = try? Data(contentsOf: url),
      data.isEmpty
        || kind.isOwn(String(decoding: data, as: UTF8.self).replacingOccurrences(of: "\r\n", with: "\n"))
    else {
      throw UsageError("'\(path)' is not \(kind.name) that Tenon wrote; delete it, or name another file")
    }
    return data
  }
}
