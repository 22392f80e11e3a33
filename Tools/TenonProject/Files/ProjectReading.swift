import Foundation
import TenonSource

/// Reads a project's own files, and remembers which, and what could not be read.
package final class ProjectReading {
  /// The largest project file, manifest or configuration file, in bytes.
  package static let sizeLimit: Int = 64 << 20

  /// Files whose change, or whose appearing, may change the answer.
  package private(set) var consulted: Set<FilePath> = []
  package private(set) var problems: [SourceProblem] = []

  package init() {}

  /// Nil, with no problem reported, if there is no regular file within the limit there.
  func data(at path: FilePath) -> Data? {
    consulted.insert(path)
    var status: stat = stat()
    guard stat(path.text, &status) == 0, status.st_mode & S_IFMT == S_IFREG, status.st_size <= Self.sizeLimit
    else { return nil }
    return FileManager.default.contents(atPath: path.text)
  }

  func text(at path: FilePath) -> String? { data(at: path).map { String(decoding: $0, as: UTF8.self) } }

  func report(_ problem: SourceProblem) {
    if !problems.contains(problem) { problems.append(problem) }
  }
}

extension SourceProblem {
  /// Something of a project that the tools cannot see.
  package init(_ message: String, at path: FilePath, line: Int = 1, fix: String) {
    self.init(kind: .unreadable, place: SourcePlace(path: path.text, line: line), message: message, fix: fix)
  }
}

/// Why nothing at all can be read. The message is a lowercase phrase that says how to mend it.
package struct ProjectError: Error, CustomStringConvertible {
  package let description: String

  init(_ description: String) { self.description = description }
}
