import TenonSource

/// Writes the conformance through which every mock of a test run reaches Swift Testing and XCTest.
struct FrameworksWriter {
  let context: Context

  /// Only these names are imported, so that few can be taken for a type of the mocked code.
  static let imports: [(module: String, declarations: [String])] = [
    ("Testing", ["struct Testing.Issue", "struct Testing.ConditionTrait"]),
    (
      "XCTest",
      [
        "func XCTest.XCTFail", "class XCTest.XCTestCase", "protocol XCTest.XCTestObservation",
        "class XCTest.XCTestObservationCenter", "class Foundation.NSObject",
      ]
    ),
  ]

  /// The compiler refuses to see one conformance twice. So a module that others import has none, and a target that has
  /// several generated files has it in the first.
  static func isNeeded(in context: Context) -> Bool {
    let request: MockRequest = context.request
    guard request.isTestTarget, !request.isPublic else { return false }
    guard let output = request.outputName else { return true }
    return !context.index.files.contains { file in
      file.module.name == request.target && file.isGeneratedMocks
        && file.hasText("TenonMocks.LinkedFrameworks")
        && file.path.split(separator: "/").last != output[...]
    }
  }

  func write(to code: inout CodeBuffer) {
    code.blankLine()
    for line in text.split(separator: "\n", omittingEmptySubsequences: false) {
      if line.isEmpty { code.blankLine() } else { code.line("\(String(line))") }
    }
  }

  private var text: String {
    let trait: String = context.importedName("ConditionTrait", from: "Testing")
    let issue: String = context.importedName("Issue", from: "Testing")
    let object: String = context.importedName("NSObject", from: "Foundation")
    return """
      /// Lets mocks fail the running test, and keep their static stubs for it.
      nonisolated extension TenonMocks.LinkedFrameworks: TenonMocks.TestFrameworks {
        public static var runningTest: (() -> Swift.String)? {
          #if canImport(Testing)
          // `Test` cannot be imported alone, since it is also a macro, so it is taken from a signature.
          func parameter<Test>(of _: (\(trait)) -> (Test) async throws -> Swift.Void) -> Test.Type { Test.self }
          let tests = parameter(of: \(trait).prepare)
          guard let test = tests.current else { return nil }
          // A case has no public identity, but its description holds its arguments.
          return { "\\(test.id)" + (test.isParameterized ? Swift.String(describing: tests.Case.current) : "") }
          #else
          return nil
          #endif
        }

        public static func recordIssue(_ message: Swift.String, fileID: Swift.String, filePath: Swift.String, line: Swift.Int) {
          #if canImport(Testing)
          \(issue).record(.init(rawValue: message), sourceLocation: .init(fileID: fileID, filePath: filePath, line: line, column: 1))
          #endif
        }

        public static func failXCTest(_ message: Swift.String, file: Swift.StaticString, line: Swift.UInt) {
          #if canImport(XCTest)
          XCTFail(message, file: file, line: line)
          #endif
        }

        public static func afterEachXCTest(_ action: @escaping @Sendable () -> Swift.Void) {
          #if canImport(XCTest)
          nonisolated final class Observer: \(object), XCTestObservation {
            var action: () -> Swift.Void = {}
            func testCaseDidFinish(_: XCTestCase) { action() }
          }
          let observer = Observer()
          observer.action = action
          XCTestObservationCenter.shared.addTestObserver(observer)
          #endif
        }
      }
      """
  }
}
