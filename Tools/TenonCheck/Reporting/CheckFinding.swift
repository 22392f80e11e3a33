import TenonGraph
import TenonSource
import TenonWiring

/// A diagnostic, and whether it fails the build.
package struct CheckFinding: Sendable {
  package enum Severity: Sendable, Comparable {
    case note, warning, error

    package var name: String { "\(self)" }
  }

  package let diagnostic: Diagnostic
  package let severity: Severity

  private static let doubtMark: String = "this is not certain: "

  /// There is a reason to doubt that it occurs at run time.
  package var isUncertain: Bool { diagnostic.notes.contains { $0.hasPrefix(Self.doubtMark) } }

  init(_ diagnostic: Diagnostic, severity: Severity) {
    self.diagnostic = diagnostic
    self.severity = severity
  }

  /// A finding of the rules. It is an error unless there is a reason to doubt that it occurs at run time.
  init(_ diagnostic: Diagnostic, branch: String?, doubt: String?) {
    self.init(
      diagnostic.noting(branch.map { "this happens \($0)" }).noting(
        doubt.map { Self.doubtMark + $0 }),
      severity: doubt == nil ? .error : .warning)
  }

  init(_ problem: SourceProblem) {
    let code: Diagnostic.Code = problem.kind == .tooLarge ? .checkLimit : .unreadableFile
    self.init(
      Diagnostic(code, problem.message, at: problem.place.location, fix: problem.fix),
      // The rest of a file with a syntax error is read, and the syntax may only be newer than the parser.
      severity: problem.kind == .unreadable || problem.kind == .tooLarge ? .error : .warning)
  }

  var place: SourcePlace {
    SourcePlace(
      path: diagnostic.location.file, line: diagnostic.location.line, column: diagnostic.location.column ?? 1)
  }
}

extension Diagnostic {
  func noting(_ note: String?) -> Diagnostic {
    note.map { Diagnostic(code, message, at: location, path: path, notes: notes + [$0], fix: fix) } ?? self
  }
}
