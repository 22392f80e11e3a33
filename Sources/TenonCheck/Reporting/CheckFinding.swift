import TenonGraph
import TenonSource

/// A diagnostic, and whether it fails the build.
package struct CheckFinding: Sendable {
  package enum Severity: Sendable, Comparable {
    case note, warning, error

    package var name: String { "\(self)" }
  }

  package let diagnostic: Diagnostic
  package let severity: Severity

  init(_ diagnostic: Diagnostic, severity: Severity) {
    self.diagnostic = diagnostic
    self.severity = severity
  }

  /// A finding of the rules. It is an error unless there is a reason to doubt that it occurs at run time.
  init(_ diagnostic: Diagnostic, branch: String?, doubt: String?) {
    self = CheckFinding(diagnostic, severity: doubt == nil ? .error : .warning)
      .noting(branch.map { "this happens \($0)" }).noting(doubt.map { "this is not certain: \($0)" })
  }

  init(_ problem: SourceProblem) {
    let code: Diagnostic.Code = problem.kind == .tooLarge ? .checkLimit : .unreadableFile
    self.init(
      Diagnostic(code, problem.message, at: problem.place.location, fix: problem.fix), severity: .warning)
  }

  var place: SourcePlace {
    SourcePlace(
      path: diagnostic.location.file, line: diagnostic.location.line, column: diagnostic.location.column ?? 1)
  }

  func noting(_ note: String?) -> CheckFinding {
    guard let note else { return self }
    return CheckFinding(
      Diagnostic(
        diagnostic.code, diagnostic.message, at: diagnostic.location, path: diagnostic.path,
        notes: diagnostic.notes + [note],
        fix: diagnostic.fix), severity: severity)
  }
}

/// The codes that only the build-time check gives.
extension Diagnostic.Code {
  /// Wiring that could not be read.
  package static let unchecked: Diagnostic.Code = Diagnostic.Code(rawValue: "unchecked")
  package static let unreadableFile: Diagnostic.Code = Diagnostic.Code(rawValue: "unreadable-file")
  package static let checkLimit: Diagnostic.Code = Diagnostic.Code(rawValue: "check-limit")
  package static let lostDefault: Diagnostic.Code = Diagnostic.Code(rawValue: "lost-default")
  package static let compilerCrash: Diagnostic.Code = Diagnostic.Code(rawValue: "compiler-crash")
  package static let unused: Diagnostic.Code = Diagnostic.Code(rawValue: "unused")
}
