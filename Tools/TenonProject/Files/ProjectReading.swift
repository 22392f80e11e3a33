import Foundation
import TenonSource

/// Reads a project's own files, and remembers which, and what could not be read.
package final class ProjectReading {
  /// The largest project file, manifest or configuration file, in bytes.
  private static let sizeLimit: Int = 64 << 20

  /// Files whose change, or whose appearing, may change the answer.
  private(set) var consulted: Set<FilePath> = []
  private(set) var problems: [SourceProblem] = []

  package init() {}

  /// Nil if there is no such file. A stray byte, as in a comment saved as Latin-1, does not stop a build or this.
  func text(at path: FilePath) throws(ProjectError) -> String? {
    consulted.insert(path)
    guard path.exists else { return nil }
    let data: Data
    do {
      data = Data(try readFile(at: path.text, limit: Self.sizeLimit))
    } catch {
      throw ProjectError(error.message, at: path, fix: error.fix)
    }
    guard data.range(of: Data([0])) == nil else {
      throw ProjectError(
        "this file cannot be read: it is not UTF-8 text", at: path,
        fix: "save it as UTF-8, which the build needs too")
    }
    return String(String(decoding: data, as: UTF8.self).trimmingPrefix("\u{FEFF}"))
  }

  func report(_ problem: SourceProblem) {
    if !problems.contains(problem) { problems.append(problem) }
  }
}
