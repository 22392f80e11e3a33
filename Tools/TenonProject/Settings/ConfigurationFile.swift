import Foundation
import TenonSource

/// An `.xcconfig` file, with the files that it includes in their places.
struct ConfigurationFile {
  private(set) var assignments: [BuildSettings.Assignment] = []
  private(set) var problems: [SourceProblem] = []

  private let projectFolder: FilePath
  private let reading: ProjectReading
  /// End files that each include the next twice.
  private var includesLeft: Int = 500
  private var bytesLeft: Int = 2 << 20

  /// `project` is where to report the file if it is not there.
  init(at path: FilePath, namedBy project: FilePath, projectFolder: FilePath, reading: ProjectReading) {
    self.projectFolder = projectFolder
    self.reading = reading
    if !read(path, inside: []) { report(missing: path, namedBy: project, line: 1) }
  }

  /// Returns false if the file is not there.
  private mutating func read(_ path: FilePath, inside includers: [FilePath]) -> Bool {
    guard !includers.contains(path), includesLeft >= 0, bytesLeft >= 0 else { return true }
    do throws(ProjectError) {
      guard let text = try reading.text(at: path) else { return false }
      includesLeft -= 1
      bytesLeft -= text.utf8.count
      guard includesLeft >= 0, bytesLeft >= 0 else {
        throw ProjectError(
          "the build settings up to this file are too many to read", at: path, fix: "include each file once")
      }
      for (line, statement) in Self.statements(in: text) {
        read(statement, at: line, inside: [path] + includers)
      }
    } catch {
      error.problem.map { report($0) }
    }
    return true
  }

  /// Each statement, without comments, and the line on which it starts. A backslash continues a line.
  private static func statements(in text: String) -> [(line: Int, text: String)] {
    var statements: [(line: Int, text: String)] = []
    var continues: Bool = false
    for (offset, whole) in text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
      .enumerated()
    {
      var code: String = whole.components(separatedBy: "//")[0].trimmingCharacters(in: .whitespaces)
      if !continues { statements.append((offset + 1, "")) }
      continues = code.hasSuffix("\\")
      if continues || code.hasSuffix(";") { code.removeLast() }
      statements[statements.count - 1].text +=
        code.trimmingCharacters(in: .whitespaces) + (continues ? " " : "")
    }
    return statements.filter { !$0.text.isEmpty }
  }

  /// `files` has the file that holds the statement, and then those that include it, nearest first.
  private mutating func read(_ statement: String, at line: Int, inside files: [FilePath]) {
    if let assignment = Self.assignment(statement) {
      assignments.append(assignment)
    } else if let (_, optional, name) = statement.wholeMatch(of: /#\s*include(\??)\s*"([^"]*)"/)?.output {
      // Such as <DEVELOPER_DIR>, whose files are Xcode's own.
      guard !name.hasPrefix("<") else { return }
      let endings: [String] = FilePath("/" + name).name.contains(".") ? [""] : ["", ".xcconfig"]
      let candidates: [FilePath] = (files.map(\.parent) + [projectFolder]).flatMap { folder in
        endings.map { folder.joined(name + $0) }
      }
      if !candidates.contains(where: { read($0, inside: files) }), optional.isEmpty {
        report(missing: candidates[0], namedBy: files[0], line: line)
      }
    } else {
      report(
        SourceProblem(
          "this line has a syntax error, and was not read", at: files[0], line: line,
          fix: "write NAME = value, #include \"file\", or a comment after //"))
    }
  }

  private static func assignment(_ statement: String) -> BuildSettings.Assignment? {
    guard let first = statement.first, first.isLetter || first == "_" else { return nil }
    var rest: Substring = statement.drop { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "." }
      .drop(while: \.isWhitespace)
    while rest.first == "[", let end = rest.firstIndex(of: "]") {
      rest = rest[end...].dropFirst().drop(while: \.isWhitespace)
    }
    guard rest.first == "=" else { return nil }
    return BuildSettings.Assignment(
      String(statement[..<rest.startIndex]), rest.dropFirst().trimmingCharacters(in: .whitespaces))
  }

  private mutating func report(missing: FilePath, namedBy file: FilePath, line: Int) {
    report(
      SourceProblem(
        "'\(missing.text)' does not exist, so its build settings are not known", at: file, line: line,
        fix: "create it, as the build needs it too"))
  }

  /// A file that is no configuration file at all would have a problem on every line.
  private mutating func report(_ problem: SourceProblem) {
    if problems.count < 10, !problems.contains(problem) { problems.append(problem) }
  }
}
