/// Takes failures in place of the test framework, while it is set.
enum FailureHandler {
  @TaskLocal static var current: (@Sendable (String) -> Void)?
}

/// Where a failure is reported: the line that made a mock, or that verifies one.
struct Origin: Sendable {
  let fileID: StaticString
  let filePath: StaticString
  let line: UInt
  /// Remembered because a detached task or a dispatch queue cannot see the test that it works for.
  private let isInSwiftTesting: Bool = SwiftTestingBridge.isRunningTest

  init(fileID: StaticString, filePath: StaticString, line: UInt) {
    self.fileID = fileID
    self.filePath = filePath
    self.line = line
  }

  /// Fails the running test. Outside a test, as in a preview, prints a warning.
  func fail(_ message: String) {
    if let handler = FailureHandler.current { return handler(message) }
    if isInSwiftTesting || SwiftTestingBridge.isRunningTest, SwiftTestingBridge.record(message, at: self) {
      return
    }
    // XCTest drops a failure that comes when no test is running, so it is printed as well.
    XCTestBridge.record(message, at: self)
    writeToStandardError("\(filePath):\(line): warning: \(message)\n")
  }

  func trap(_ message: String) -> Never {
    fatalError(message, file: filePath, line: line)
  }
}
