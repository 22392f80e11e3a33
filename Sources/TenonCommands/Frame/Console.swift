import Foundation

/// Where a command writes. Nothing adds a newline. Tests pass their own closures.
struct Console {
  let output: (String) -> Void
  let error: (String) -> Void

  static var standard: Console {
    Console(
      output: { try? FileHandle.standardOutput.write(contentsOf: Data($0.utf8)) },
      error: { try? FileHandle.standardError.write(contentsOf: Data($0.utf8)) })
  }

  /// Writes to the file at `path`, or to standard output if that is nil.
  ///
  /// A file that already has this text is left alone, so that builds which depend on it do not run again.
  func write(_ text: String, to path: String?) throws {
    guard let path else { return output(text) }
    let data: Data = Data(text.utf8)
    let url: URL = URL(fileURLWithPath: path).resolvingSymlinksInPath()
    let type: FileAttributeType? =
      (try? FileManager.default.attributesOfItem(atPath: url.path))?[.type] as? FileAttributeType
    if type == .typeRegular, FileManager.default.contents(atPath: url.path) == data { return }
    do {
      // An atomic write would replace a device or a pipe with a file.
      try data.write(to: url, options: type == nil || type == .typeRegular ? .atomic : [])
    } catch {
      throw UsageError("cannot write '\(path)': check that its folder exists and can be written to")
    }
  }
}
