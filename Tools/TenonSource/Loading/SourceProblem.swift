/// A place in a source file. Lines and columns start at 1; columns count UTF-8 bytes, as the compiler's do.
package struct SourcePlace: Sendable, Hashable, Comparable, CustomStringConvertible {
  package let path: String
  package let line: Int
  package let column: Int

  package init(path: String, line: Int = 1, column: Int = 1) {
    self.path = path
    self.line = line
    self.column = column
  }

  package var description: String { "\(path):\(line):\(column)" }

  package static func < (left: SourcePlace, right: SourcePlace) -> Bool {
    (left.path, left.line, left.column) < (right.path, right.line, right.column)
  }
}

/// A file or folder that could not be read in full.
package struct SourceProblem: Error, Hashable {
  package enum Kind: Sendable {
    case unreadable, tooLarge, syntax
    /// A project or a manifest may have source or settings that were not found.
    case project
  }

  package let kind: Kind
  package let place: SourcePlace
  /// What is wrong, as a lowercase phrase.
  package let message: String
  /// What to do about it, as a lowercase phrase.
  package let fix: String

  package init(kind: Kind, place: SourcePlace, message: String, fix: String) {
    (self.kind, self.place, self.message, self.fix) = (kind, place, message, fix)
  }
}

/// The sizes beyond which source is refused.
package enum SourceLimits {
  /// The largest file, in bytes.
  package static let fileSize: Int = 16 << 20
  /// The deepest nesting of brackets, `#if` blocks and types.
  package static let nesting: Int = 256
  /// The most square brackets that are opened directly inside one another.
  package static let squareBrackets: Int = 16
}
