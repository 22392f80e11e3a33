/// Calls `XCTFail` if XCTest is loaded, without linking it.
enum XCTestBridge {
  private typealias Fail = @convention(thin) (String, StaticString, UInt) -> Void

  static func record(_ message: String, at origin: Origin) {
    guard let symbol = Process.function(named: "$s6XCTest7XCTFail_4file4lineySS_s12StaticStringVSutF")
    else { return }
    unsafeBitCast(symbol, to: Fail.self)(message, origin.filePath, origin.line)
  }
}
