/// Takes failures in place of the test framework, while it is set.
enum FailureHandler {
  typealias Action = @Sendable (String) -> Void

  @TaskLocal static var ofTask: Action?
  static let ofThread: ThreadBinding<Action> = ThreadBinding()

  static var current: Action? { ofThread.current ?? ofTask }
}

/// Where a failure is reported: the line that made a mock, or that verifies one.
struct Origin: Sendable {
  let fileID: StaticString
  let filePath: StaticString
  let line: UInt
  /// Remembered because a detached task or a dispatch queue cannot see the test that it works for.
  private let isInSwiftTesting: Bool = LinkedFrameworks.shared?.runningTest != nil

  init(fileID: StaticString, filePath: StaticString, line: UInt) {
    self.fileID = fileID
    self.filePath = filePath
    self.line = line
  }

  /// Fails the running test. Outside a test, as in a preview, prints a warning.
  func fail(_ message: String) {
    if let handler = FailureHandler.current { return handler(message) }
    if let frameworks = LinkedFrameworks.shared {
      guard !isInSwiftTesting, frameworks.runningTest == nil else {
        return frameworks.recordIssue(message, fileID: "\(fileID)", filePath: "\(filePath)", line: Int(line))
      }
      frameworks.failXCTest(message, file: filePath, line: line)
    } else if LinkedFrameworks.isTestRun {
      trap(
        message + "\nTo have this fail one test and not end the run, add TenonMocksPlugin to the test target."
      )
    }
    // XCTest drops a failure that comes when no test is running, so it is printed as well.
    writeToStandardError("\(filePath):\(line): warning: \(message)\n")
  }

  func trap(_ message: String) -> Never {
    fatalError(message, file: filePath, line: line)
  }
}
