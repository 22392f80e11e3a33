/// Calls Swift Testing if it is loaded, without linking it.
///
/// Toolchains build it with library evolution, so its structs are passed by address, just as a generic
/// value is. Each call below is therefore made from a function that is generic over those structs, and
/// that is kept from being specialised by getting its types at run time.
enum SwiftTestingBridge {
  static var isRunningTest: Bool { Library.loaded?.isRunningTest() ?? false }

  /// Returns false if Swift Testing is not there to take the issue.
  static func record(_ message: String, at origin: Origin) -> Bool {
    Library.loaded?.record(message, at: origin) != nil
  }
}

/// Unchecked because the pointers are to code.
private struct Library: @unchecked Sendable {
  static let loaded: Library? = Library()

  let currentTest: UnsafeMutableRawPointer
  let makeLocation: UnsafeMutableRawPointer
  let recordIssue: UnsafeMutableRawPointer
  let testType: Any.Type
  let locationType: Any.Type
  let issueType: Any.Type
  let commentType: any ExpressibleByStringLiteral.Type

  init?() {
    guard let currentTest = TestFunction.currentTest.load(),
      let makeLocation = TestFunction.makeSourceLocation.load(),
      let recordIssue = TestFunction.recordIssue.load(),
      let testType = _typeByName("7Testing4TestV"),
      let locationType = _typeByName("7Testing14SourceLocationV"),
      let issueType = _typeByName("7Testing5IssueV"),
      let commentType = _typeByName("7Testing7CommentV") as? any ExpressibleByStringLiteral.Type
    else { return nil }
    (self.currentTest, self.makeLocation, self.recordIssue) = (currentTest, makeLocation, recordIssue)
    (self.testType, self.locationType, self.issueType) = (testType, locationType, issueType)
    self.commentType = commentType
  }

  func isRunningTest() -> Bool {
    func ask<Test>(_: Test.Type) -> Bool {
      unsafeBitCast(currentTest, to: (@convention(thin) () -> Test?).self)() != nil
    }
    return _openExistential(testType, do: ask)
  }

  func record(_ message: String, at origin: Origin) {
    func withComment<Comment: ExpressibleByStringLiteral>(_: Comment.Type) {
      func withLocation<Location>(_: Location.Type) {
        func withIssue<Issue>(_: Issue.Type) {
          typealias Make = @convention(thin) (__owned String, __owned String, Int, Int) -> Location
          typealias Record = @convention(thin) (Comment?, Location) -> Issue
          let location: Location = unsafeBitCast(makeLocation, to: Make.self)(
            "\(origin.fileID)", "\(origin.filePath)", Int(origin.line), 1)
          let comment: Comment? = (message as? Comment.StringLiteralType).map(Comment.init(stringLiteral:))
          _ = unsafeBitCast(recordIssue, to: Record.self)(comment, location)
        }
        _openExistential(issueType, do: withIssue)
      }
      _openExistential(locationType, do: withLocation)
    }
    withComment(commentType)
  }
}
