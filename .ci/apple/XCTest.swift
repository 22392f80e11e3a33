// Stands in for Apple's XCTest: the declarations that TenonTesting and mocks use, to compile against. Nothing here runs.

@_exported import Foundation

open class XCTestCase {
  open func record(_ issue: XCTIssue) {}
  open func addTeardownBlock(_ block: @escaping @Sendable () async throws -> Void) {}
}

public protocol XCTestObservation: NSObjectProtocol {
  func testCaseDidFinish(_ testCase: XCTestCase)
}

open class XCTestObservationCenter {
  open class var shared: XCTestObservationCenter { fatalError() }
  open func addTestObserver(_ testObserver: any XCTestObservation) {}
}

public struct XCTIssue {
  public enum IssueType {
    case assertionFailure, thrownError
  }

  public init(type: IssueType, compactDescription: String, sourceCodeContext: XCTSourceCodeContext) {}
}

open class XCTSourceCodeContext {
  public init(location: XCTSourceCodeLocation?) {}
}

open class XCTSourceCodeLocation {
  public init(filePath: String, lineNumber: Int) {}
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func XCTFail(_ message: String = "", file: StaticString = #filePath, line: UInt = #line) {}
