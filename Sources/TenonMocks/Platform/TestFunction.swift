#if _ptrauth(_arm64e)
  import Builtin
#endif

/// A function of a test framework, by its symbol. Linking the frameworks would keep mocks out of previews.
enum TestFunction: String {
  case currentTest = "$s7Testing4TestV7currentACSgvgZ"
  case makeSourceLocation = "$s7Testing14SourceLocationV6fileID0D4Path4line6columnACSS_SSS2itcfC"
  case recordIssue = "$s7Testing5IssueV6record_14sourceLocationAcA7CommentVSg_AA06SourceE0VtFZ"
  case failXCTest = "$s6XCTest7XCTFail_4file4lineySS_s12StaticStringVSutF"

  /// Its address, ready to be called as a thin Swift function. Nil if the framework is not loaded.
  func load() -> UnsafeMutableRawPointer? {
    addressOfFunction(named: rawValue).flatMap(signedForSwift)
  }

  #if _ptrauth(_arm64e)
    /// On arm64e, `dlsym` signs an address for a call from C. A call from Swift would trap on that, since it
    /// expects a hash of the function's type in the signature.
    private func signedForSwift(_ address: UnsafeMutableRawPointer) -> UnsafeMutableRawPointer? {
      // Every value that is passed by address has one hash, so `Any` stands for the frameworks' structs.
      let hash: Builtin.Int64 =
        switch self {
        case .currentTest: Builtin.typePtrAuthDiscriminator((() -> Any).self)
        case .makeSourceLocation: Builtin.typePtrAuthDiscriminator(((String, String, Int, Int) -> Any).self)
        case .recordIssue: Builtin.typePtrAuthDiscriminator(((Any, Any) -> Any).self)
        case .failXCTest: Builtin.typePtrAuthDiscriminator(((String, StaticString, UInt) -> Void).self)
        }
      // Both signatures use the key for code, which is 0, and C's hash is 0 too.
      let signed: Builtin.Int64 = Builtin.int_ptrauth_resign(
        UInt64(UInt(bitPattern: address))._value, Builtin.zeroInitializer(), Builtin.zeroInitializer(),
        Builtin.zeroInitializer(), hash)
      return UnsafeMutableRawPointer(bitPattern: UInt(UInt64(signed)))
    }
  #else
    private func signedForSwift(_ address: UnsafeMutableRawPointer) -> UnsafeMutableRawPointer? { address }
  #endif
}
