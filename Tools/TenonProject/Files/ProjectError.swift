import TenonSource

/// Why a project, or one of its files, cannot be read. The description says how to mend it.
package struct ProjectError: Error, CustomStringConvertible {
  package let description: String
  /// The fault, if it lies in a file that exists.
  package let problem: SourceProblem?

  init(_ description: String) {
    self.description = description
    problem = nil
  }

  init(_ message: String, at path: FilePath, line: Int = 1, fix: String) {
    description = "\(path.text):\(line): \(message); \(fix)"
    problem = SourceProblem(message, at: path, line: line, fix: fix)
  }
}

extension SourceProblem {
  /// Something of a project that the tools cannot see.
  package init(_ message: String, at path: FilePath, line: Int = 1, fix: String) {
    self.init(kind: .project, place: SourcePlace(path: path.text, line: line), message: message, fix: fix)
  }
}
