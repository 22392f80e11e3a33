import Foundation
import TenonSource

/// An `.xcconfig` file, with the files that it includes in their places.
struct ConfigurationFile {
  private(set) var assignments: [BuildSettings.Assignment] = []
  private(set) var problems: [SourceProblem] = []

  private let reading: ProjectReading
  private var linesLeft: Int = 100_000

  /// `project` is where to report the file if it is not there.
  init(at path: FilePath, namedBy project: FilePath, reading: ProjectReading) {
    self.reading = reading
    if !read(path, inside: []) { report(path, namedBy: project, line: 1) }
  }

  /// Returns false if the file is not there.
  private mutating func read(_ path: FilePath, inside includers: [FilePath]) -> Bool {
    guard !includers.contains(path), includers.count < 64 else { return true }
    guard let text = reading.text(at: path) else { return false }
    var pending: String = ""
    for (offset, whole) in text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
      .enumerated()
    {
      linesLeft -= 1
      guard linesLeft > 0 else { break }
      let code: Substring = whole.firstRange(of: "//").map { whole[..<$0.lowerBound] } ?? whole
      let line: String = pending + code.trimmingCharacters(in: .whitespaces)
      pending = line.hasSuffix("\\") ? line.dropLast() + " " : ""
      guard pending.isEmpty else { continue }
      if line.hasPrefix("#include") {
        guard let name = line.split(separator: "\"").dropFirst().first, !name.hasPrefix("<") else { continue }
        let included: FilePath = path.parent.joined(String(name))
        if !read(included, inside: includers + [path]), !line.hasPrefix("#include?") {
          report(included, namedBy: path, line: offset + 1)
        }
      } else if let assignment = Self.assignment(line) {
        assignments.append(assignment)
      }
    }
    return true
  }

  private static func assignment(_ line: String) -> BuildSettings.Assignment? {
    var isInCondition: Bool = false
    let sign: String.Index? = line.firstIndex { character in
      if character == "[" || character == "]" { isInCondition = character == "[" }
      return character == "=" && !isInCondition
    }
    guard let sign else { return nil }
    let value: String = line[sign...].dropFirst().trimmingCharacters(in: .whitespaces)
    return BuildSettings.Assignment(
      String(line[..<sign]), value.hasSuffix(";") ? String(value.dropLast()) : value)
  }

  private mutating func report(_ missing: FilePath, namedBy file: FilePath, line: Int) {
    problems.append(
      SourceProblem(
        "'\(missing.text)' cannot be read, so its build settings are not known", at: file, line: line,
        fix: "create it, as the build needs it too"))
  }
}
