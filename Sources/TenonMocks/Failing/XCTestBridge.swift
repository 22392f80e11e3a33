/// Calls `XCTFail` if XCTest is loaded, without linking it.
enum XCTestBridge {
  private typealias Fail = @convention(thin) (String, StaticString, UInt) -> Void

  static func record(_ message: String, at origin: Origin) {
    guard let address = TestFunction.failXCTest.load() else { return }
    unsafeBitCast(address, to: Fail.self)(message, origin.filePath, origin.line)
  }
}
