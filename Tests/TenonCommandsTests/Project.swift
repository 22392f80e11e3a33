import Foundation

@testable import TenonCommands

/// A folder of source files, which lasts as long as this object.
final class Project {
  let folder = FileManager.default.temporaryDirectory.path + "/tenon project \(UUID())"

  init(_ files: [String: String]) throws {
    for (name, text) in files {
      let url = URL(filePath: folder).appending(path: name)
      try FileManager.default.createDirectory(
        at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
      try text.write(to: url, atomically: true, encoding: .utf8)
    }
  }

  deinit { try? FileManager.default.removeItem(atPath: folder) }

  func read(_ name: String) throws -> String {
    try String(contentsOfFile: folder + "/" + name, encoding: .utf8)
  }
}

func tenon(_ words: String...) -> (code: Int32, output: String, error: String) { tenon(words) }

func tenon(_ words: [String]) -> (code: Int32, output: String, error: String) {
  var (output, error) = ("", "")
  let code = Tool.run(words, console: Console(output: { output += $0 }, error: { error += $0 }))
  return (code.rawValue, output, error)
}
