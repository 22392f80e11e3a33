import Testing

struct SwinjectBridgeTests {
  private let registerLog = "container.register(Log.self) { _ in Log() }.inObjectScope(.container)"
  private let registerFeed = "container.register(Feed.self) { r in Feed(log: r.resolve(Log.self)!) }"

  private func modules(feature: String..., app: String = "", rest: String = "") -> [String: String] {
    [
      "Feature/Feature.swift": """
      import Swinject

      public final class Log { public init() {} }
      public final class Feed { init(log: Log) {} }
      public final class Page { init(feed: Feed) {} }

      public struct FeatureAssembly: Assembly {
        public func assemble(container: Container) {
          \(feature.joined(separator: "\n    "))
        }
      }
      \(rest)
      """,
      "App/main.swift": """
      import Feature
      import Swinject

      struct AppAssembly: Assembly {
        func assemble(container: Container) {
          \(registerLog)
          \(app)
        }
      }
      let assembler = Assembler([FeatureAssembly(), AppAssembly()])
      """,
    ]
  }

  @Test func aMovedAssemblyBorrowsAndLends() throws {
    let source = modules(feature: registerFeed)
    let result = try Converted(source, only: ["Feature"])
    #expect(result["App/main.swift"] == source["App/main.swift"] && result.reasons == [])
    #expect(result.has("public var body: Registrations {", "Transient(Feed.init).perResolve()"))
    #expect(
      result.has(
        "Singleton(Log.self) { old.resolve(Log.self)! }", "self", "}.uncheckedSendable())",
        "container.register(Feed.self) { _ in new.require(Feed.self) }.inObjectScope(.graph)"))
  }

  @Test(arguments: [[], ["App"]] as [Set<String>])
  func theBridgeGoesWhenTheContainerMoves(only: Set<String>) throws {
    let first = try Converted(modules(feature: registerFeed), only: ["Feature"])
    let result = try Converted(first.files, only: only)
    #expect(!result.files.values.contains { $0.contains("Swinject") } && result.reasons == [])
    #expect(result.has("FeatureAssembly()", "AppAssembly()") && result.migration?.convertedCount == 1)
  }

  @Test func aContainerWaitsForTheModulesThatItLists() throws {
    let result = try Converted(modules(feature: registerFeed), only: ["App"])
    #expect(result.has("let assembler = Assembler([FeatureAssembly(), AppAssembly()])"))
    #expect(result.has("Singleton(Log.init)") && result.reasons.count == 1)
    #expect(result.migration?.decisions.first?.fix.contains("--only Feature") == true)
  }

  @Test(arguments: [
    ("container.register(Feed.self) { r in make(r) }", "a resolver or a handle"),
    ("if flag { container.register(Feed.self) { _ in make() } }", "more than list"),
    ("container.register(Feed.self, name: title()) { _ in make() }", "does not show"),
    ("container.register(Page.self) { r in Page(feed: r.resolve(Feed.self)!) }", "seen to provide"),
  ])
  func anAssemblyThatNoBridgeCanServeStays(line: String, reason: String) throws {
    let source = modules(feature: line)
    let result = try Converted(source, only: ["Feature"])
    #expect(result.files == source && result.reasons.count == 1 && result.reasons[0].contains(reason))
  }

  @Test(arguments: [
    ("container.register(Feed.self) { _ in make() }", "do not see that"),
    ("container.register(Int.self) { r in count(r.resolve(Feed.self)!, r.resolve(Page.self)!) }", "twice"),
  ])
  func whatTheBridgeChangesIsReported(line: String, reason: String) throws {
    let page = "container.register(Page.self) { r in Page(feed: r.resolve(Feed.self)!) }"
    let result = try Converted(modules(feature: registerFeed, page, app: line), only: ["Feature"])
    #expect(result.reasons.count == 1 && result.reasons[0].contains(reason), "\(result.reasons)")
  }

  @Test func codeThatIsGivenSwinjectsResolverStays() throws {
    let function = "public func feed(_ resolver: Resolver) -> Feed { resolver.resolve(Feed.self)! }"
    let result = try Converted(modules(feature: registerFeed, rest: function), only: ["Feature"])
    #expect(result.has(function) && result.has("import protocol Swinject.Resolver"))
    #expect(result.reasons.count == 1 && result.reasons[0].contains("outside its assemblies"))
  }
}
