import TenonMockGen
import Testing

@Suite struct SharingTests {
  let core = "public protocol Store { func load() }\npublic protocol Cache {}\npackage protocol Disk {}"

  @Test func aMockIsAsPublicAsTheDeclarationThatNamesIt() {
    let shared = """
      public typealias Shared = MockStore
      package func disk() -> MockDisk { MockDisk() }
      public func preview() { _ = MockCache() }
      struct Inner { public var cache: MockCache }
      """
    let text = generate(["Core": core, "Tests": shared], isTestTarget: false).text
    #expect(
      text.contains("\npublic nonisolated final class MockStore") && text.contains("  public func load()"))
    #expect(text.contains("\npackage nonisolated final class MockDisk"))
    #expect(text.contains("\nnonisolated final class MockCache"))
    #expect(text.contains("forwardingTo real: any Core.Store") && !text.contains("real: any Core.Cache"))
  }

  @Test func aTargetUsesThePublicMocksOfWhatItImports() {
    let output = generate([
      "Core": core, "Shared": "import Core\npublic typealias Mocks = MockStore\nlet own = MockCache()",
      "Tests": "import Core\nimport Shared\nlet a = MockStore(), b = MockCache()",
    ])
    #expect(output.mockNames == ["MockCache"] && output.problems.isEmpty)
  }

  @Test func aPublicGraphMakesItsMocksPublic() {
    let wiring = "\nlet wiring = Singleton((any Store).self, X.init).live()"
    let text = generate(["Core": core + wiring, "Tests": "public typealias Graph = MockGraph"]).text
    #expect(
      text.contains("public nonisolated struct MockGraph") && text.contains("public var store: MockStore"))
  }

  @Test func anImportWithALevelStaysFitForPublicMocks() {
    let text = generate(["Core": core, "Tests": "public import Core\npublic typealias S = MockStore"]).text
    #expect(text.contains("@_exported public import Core"))
  }
}
