import TenonCheck
import Testing

@testable import TenonSource

/// A cached check parses most files only when the wiring leads to them. Each edit here is to such a file, or makes one.
@Suite struct CacheTests {
  private let app: CachedApp = CachedApp()

  init() throws {
    try app.write(
      "App/Wiring.swift",
      """
      import Tenon
      func run() throws {
        let container = try Container { Singleton(Client.init); Singleton(Feed.init) }
        _ = try container.resolve(Feed.self)
      }
      """)
    try app.write("App/Main.swift", "@main enum Main { static func main() throws { try run() } }")
    try app.write("App/Client.swift", "import Foundation\nstruct Client {}\nstruct Mailer {}")
    try app.write("App/Feed.swift", "final class Feed { init(client: Client) {} }")
    #expect(app.check() == [])
  }

  private func expect(
    _ codes: [String], after path: String, becomes text: String,
    at place: Testing.SourceLocation = #_sourceLocation
  ) throws {
    try app.write(path, text)
    for _ in 0..<2 { #expect(app.check(at: place) == codes, sourceLocation: place) }
  }

  @Test func anEditToAnInitialiserIsSeen() throws {
    try expect(
      ["missing"], after: "App/Feed.swift",
      becomes: "final class Feed { init(client: Client, mailer: Mailer) {} }")
    try expect(["cycle"], after: "App/Feed.swift", becomes: "final class Feed { init(feed: Feed) {} }")
    try expect([], after: "App/Feed.swift", becomes: "final class Feed { init() {} }")
  }

  @Test(arguments: ["\n", "\r\n", "\r"]) func everyLineEndingEndsAComment(ending: String) throws {
    let lines = ["func helper() { // note", "  print(1) }", "final class Feed { init(mailer: Mailer) {} }"]
    try expect(["missing"], after: "App/Feed.swift", becomes: lines.joined(separator: ending))
  }

  @Test func theCheckParsesOnlyTheFilesThatTheWiringLeadsTo() {
    let sources = [
      "import Tenon\nfunc run() throws { _ = try Container { Singleton(Feed.init) } }",
      "final class Feed { init(mailer: Mailer) {} }", "struct Unrelated { let count: Int }",
    ]
    withDeepStack {
      let texts = sources.compactMap { source in
        FileSummary(of: ParsedText(Array(source.utf8), language: nil).tree).map {
          DeferredText(Array(source.utf8), summary: $0, language: nil, queue: ParseQueue())
        }
      }
      let index = SourceIndex(
        texts.indices.map { FoundFile(path: "\($0).swift", module: "App", isModuleGuessed: false) },
        texts: texts.map { .success(.deferred($0)) }, inputs: [], problems: [], conditions: BuildConditions())
      _ = Checker().check(index)
      #expect(texts.map(\.isParsed) == [true, true, false])
    }
  }

  @Test func aDeclarationIsFoundAfterOthersOfEveryShape() throws {
    let text = """
      \u{FEFF}import Foundation
      let (one, two) = (1, 2), three = 3
      #Preview { 1 }
      infix operator <>
      func `default`() { print(1) }
      import Dispatch
      let _ = 4; final class `Feed` { init(mailer: Mailer) {} }
      """
    try expect(["missing"], after: "App/Feed.swift", becomes: text)
  }

  @Test func aNameIsFollowedFromFileToFile() throws {
    try expect(["missing"], after: "App/Feed.swift", becomes: "final class Feed { init(source: Source) {} }")
    try expect([], after: "App/Source.swift", becomes: "typealias Source = Client")
    try expect(["missing"], after: "App/Source.swift", becomes: "private typealias Source = Client")
    try expect([], after: "App/Other.swift", becomes: "typealias Source = Client")
    try app.remove("App/Other.swift")
    #expect(app.check() == ["missing"])
  }

  @Test func aPrivateTypeHidesAnotherOnlyInItsOwnFile() throws {
    try expect([], after: "App/Other.swift", becomes: "private struct Client {}")
    try expect(
      ["missing"], after: "App/Feed.swift",
      becomes: "private struct Client {}\nfinal class Feed { init(client: Client) {} }")
  }

  @Test func anExtensionIsSeenThoughNoNameLeadsToItsFile() throws {
    try expect([], after: "App/Other.swift", becomes: "struct Other {}")
    try expect(["missing"], after: "App/Other.swift", becomes: "extension Feed { typealias Client = Mailer }")
    try expect(
      [], after: "App/Other.swift", becomes: "#if NEVER\nextension Feed { typealias Client = Mailer }\n#endif"
    )
    try expect(
      ["missing"], after: "App/Other.swift",
      becomes: "#if !NEVER\nextension Feed { typealias Client = Mailer }\n#endif")
  }

  @Test func importsDecideWhatANameMeans() throws {
    let feed = "final class Feed { init(source: Source) {} }"
    try app.write("Core/Source.swift", "public typealias Source = Lazy<Client>")
    try app.write("Base/Client.swift", "public struct Client { public init() {} }")
    try app.write("Core/Imports.swift", "@_exported import Base")
    try app.write("App/Client.swift", "@_exported import Base")
    try expect(["missing"], after: "App/Feed.swift", becomes: feed)
    try expect([], after: "App/Feed.swift", becomes: "import Core\n" + feed)
    try expect(["missing"], after: "App/Feed.swift", becomes: feed)
    try expect([], after: "App/Other.swift", becomes: "@_exported import Core")
  }

  @Test func aSyntaxErrorIsSeenInAFileThatNothingUses() throws {
    try expect([], after: "App/Other.swift", becomes: "struct Other {}")
    try app.write("App/Other.swift", "struct Other {")
    #expect(app.check().count == 1)
    try expect([], after: "App/Other.swift", becomes: "")
  }

  @Test(arguments: 1...6) func aRequestIsFollowedBackThroughBodiesThatWereLeftOut(depth: Int) throws {
    let steps = (0..<depth).map { "func step\($0)(_: Int?) {\n  step\($0 + 1)(nil)\n}" }
    try app.write("App/Steps.swift", steps.joined(separator: "\n"))
    try app.write("App/Main.swift", "@main enum Main {\n  static func main() {\n    step0(nil)\n  }\n}")
    let last = "func step\(depth)(_: Int?) { _ = shared.require(Mailer.self) }"
    try expect(
      ["missing"], after: "App/Last.swift",
      becomes: "import Tenon\nlet shared = try! Container { Singleton(Client.init) }\n" + last)
  }

  @Test func aContainerIsFoundInANewFile() throws {
    let text = "import Tenon\nfunc other() throws { _ = try Container { Singleton(Feed.init) } }"
    try expect(["missing"], after: "App/Other.swift", becomes: text)
  }

  @Test func threadsThatShareManyFilesAgreeWithOneReading() throws {
    let numbers = 1...150
    for number in numbers {
      try app.write("App/Part\(number).swift", "struct Part\(number) { let part: Part\(number / 2) }")
    }
    let parts = numbers.map { "Singleton(Part\($0).init)" }.joined(separator: "\n")
    try expect(
      ["missing"], after: "App/Parts.swift",
      becomes: "import Tenon\nfunc parts() throws { _ = try Container { \(parts) } }")
    try expect([], after: "App/Part1.swift", becomes: "struct Part1 {}")
  }
}
