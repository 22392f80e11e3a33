import TenonSource

/// Why a mock was not generated.
package struct MockProblem: Hashable, CustomStringConvertible {
  package enum Severity: String {
    case error, warning
  }

  package enum Code: String {
    case unmockable
    case ambiguousMock = "ambiguous-mock"
    case unknownMock = "unknown-mock"
  }

  package let severity: Severity
  package let code: Code
  package let place: SourcePlace
  package let message: String
  package let fix: String

  /// In the form that compilers print and editors read.
  package var description: String {
    "\(place): \(severity.rawValue): \(message) [\(code.rawValue)]\n  fix: \(fix)"
  }
}

/// Thrown where reading finds that a type cannot be mocked.
struct Refusal: Error {
  /// The member or ancestor at fault, if it is not the protocol itself.
  let place: SourcePlace?
  let reason: String
  let fix: String

  init(_ reason: String, at declaration: Declaration? = nil, fix: String = "write a fake by hand") {
    // The source of a standard protocol is not a file that anyone can open.
    place = declaration?.isStandard == true ? nil : declaration?.place
    self.reason = reason
    self.fix = fix
  }

  func problem(mocking type: Declaration, as severity: MockProblem.Severity) -> MockProblem {
    let own: SourcePlace = type.place
    let cause: String = place.flatMap { $0 == own ? nil : " (\($0.path):\($0.line))" } ?? ""
    return MockProblem(
      severity: severity, code: .unmockable, place: own,
      message: "cannot mock '\(type.name)': \(reason)\(cause)", fix: fix)
  }
}
