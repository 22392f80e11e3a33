/// One problem with a graph, or with a use of it.
public struct Diagnostic: Sendable, Hashable, CustomStringConvertible {
  /// A place in the user's source.
  public struct Location: Sendable, Hashable, CustomStringConvertible {
    /// At run time the file's `#fileID`, such as `App/Wiring.swift`. The build check gives its path.
    public let file: String
    /// Counted from 1.
    public let line: Int
    /// Known only when the wiring was read from source.
    package let column: Int?

    package init(file: String, line: Int, column: Int? = nil) {
      self.file = file
      self.line = line
      self.column = column
    }

    /// `file:line`.
    public var description: String { "\(file):\(line)" }
  }

  /// What kind of problem this is. Codes are stable; the wording of the other fields is not.
  public let code: Code
  /// What is wrong, in one line.
  public let message: String
  /// The registration or call at fault.
  public let location: Location
  /// The way through the graph to the problem, one step a line.
  public let path: [String]
  /// Near misses and related places.
  public let notes: [String]
  /// The change most likely to mend it.
  public let fix: String

  @inline(never) package init(
    _ code: Code, _ message: String, at location: Location, path: [String] = [], notes: [String] = [],
    fix: String
  ) {
    self.code = code
    self.message = message
    self.location = location
    self.path = path
    self.notes = notes
    self.fix = fix
  }

  /// The whole diagnostic, in the form of a compiler error.
  public var description: String { rendered(severity: "error") }

  package func rendered(severity: String) -> String {
    let column: String = location.column.map { ":\($0)" } ?? ""
    let head: String = "\(location)\(column): \(severity): \(message) [\(code.rawValue)]"
    let details: [String] = path + notes.map { "note: \($0)" } + ["fix: \(fix)"]
    return ([head] + details).joined(separator: "\n  ")
  }
}

extension DefaultStringInterpolation {
  /// The generic version copies a location for each message that has one.
  @inline(never) mutating func appendInterpolation(_ location: Diagnostic.Location) {
    appendLiteral(location.description)
  }
}
