/// What mocks need of Swift Testing and XCTest. Linking those here would keep mocks out of previews.
///
/// The generated file of a test target conforms `LinkedFrameworks` to this, through the frameworks' public API. A
/// conformance holds for the whole process, so it also serves the mocks of a library that the tests share.
@_spi(TenonMocks) public protocol TestFrameworks {
  /// Gives a text that tells the caller's Swift Testing test, or case of one, from every other. Nil outside one.
  static var runningTest: (() -> String)? { get }
  static func recordIssue(_ message: String, fileID: String, filePath: String, line: Int)
  static func failXCTest(_ message: String, file: StaticString, line: UInt)
  /// Has XCTest call `action` after each test. It is called once, on the main thread.
  static func afterEachXCTest(_ action: @escaping @Sendable () -> Void)
}

/// Stands for the test frameworks of this process. See ``TestFrameworks``.
@_spi(TenonMocks) public enum LinkedFrameworks {
  static var shared: (any TestFrameworks.Type)? { Self.self as Any as? any TestFrameworks.Type }

  /// Whether a test runner began this process, be it the package manager's or Xcode's.
  static var isTestRun: Bool {
    ["XCTestConfigurationFilePath", "XCTestBundlePath"].contains(where: isInEnvironment)
      || CommandLine.arguments.contains { $0.hasSuffix(".xctest") || $0 == "--testing-library" }
  }
}
