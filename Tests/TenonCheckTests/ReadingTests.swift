import TenonCheck
import TenonSource
import Testing

/// Values that the compiler writes, or that a few statements put together.
@Suite struct ReadingTests {
  @Test func rawValuesAreKnown() {
    expectMarks(
      """
      enum Name: String { case avatars, covers = "art" }
      enum Level: Int { case low = 3, high }
      struct Config: Sendable { var level = Level.low }
      struct Log: Sendable { let threshold: Int }
      extension ServiceKey<Mailer> { static let first = Self(Name.covers.rawValue); static let second = Self("art") }
      struct Letter: Sendable { let mailer: Mailer }
      func run() throws {
        _ = try Container {
          Instance(Config()); Singleton(Log.init).using(\\Config.level.rawValue)
          Singleton(Mailer.init).named(.first); Singleton(Letter.init).using(.second)
          Singleton(Clock.init).inDictionary(as: Name.avatars.rawValue)
          Transient(Clock.init).inDictionary(as: "avatars")  // error: duplicate
          if Level.high.rawValue != 4 { Instance(Config()) }
        }
      }
      """)
  }

  @Test func anAssociatedTypeIsThatOfTheConformingType() {
    expectMarks(
      """
      protocol Screen { associatedtype Model; var model: Model { get } }
      struct Named: Screen { typealias Model = Clock; var model: Model }
      struct Inferred: Screen { let model: Mailer }
      struct Generic<Model>: Screen { let model: Model }
      struct Host<S: Screen> { let model: S.Model }
      func run() throws {
        _ = try Container {
          Singleton(Clock.init); Transient(Host<Named>.init)
          Transient(Host<Inferred>.init)  // error: missing
          Transient(Host<Generic<User>>.init)  // error: missing
        }
      }
      """)
  }

  @Test func aTypeIsTheSameHoweverItIsSpelled() {
    expectMarks(
      """
      struct Post: Identifiable { let id: UUID }
      enum Level: Int { case low }
      struct Oops: Error {}
      typealias Failure = Oops
      struct Page { let id: Post.ID, level: Level.RawValue, load: @Sendable () throws(Failure) -> (), save: @Sendable () throws(any Error) -> Void }
      func run() throws {
        _ = try Container {
          Instance(UUID()); Instance(1); Transient(Page.init)
          Instance((@Sendable () throws(Oops) -> Void).self, {}); Instance((@Sendable () throws -> ()).self, {})
        }
      }
      """)
  }

  @Test func aMemberwiseInitialiserThatIsOutOfReachIsNoCandidate() {
    let report = withDeepStack {
      Checker().check(
        SourceIndex(sources: [
          (
            "App", "Page.swift",
            "struct Page { fileprivate let title: String }\nextension Page { init(id: Int) { title = String(id) } }"
          ),
          (
            "App", "main.swift", "import Tenon\nlet app = try Container { Instance(1); Transient(Page.init) }"
          ),
        ]))
    }
    #expect(report.outline == [] && report.checkedCount == 2)
  }

  @Test func casesAndStaticMethodsAreConstructors() {
    expectMarks(
      """
      enum Session: Sendable { case guest, member(User) }
      struct Store<Item>: Sendable {
        static var live: Store { Store() }
        static func live(mailer: Mailer) -> Store { Store() }
      }
      func run() throws {
        _ = try Container {
          Transient(Session.member)  // error: missing
          Singleton(Store<Int>.live(mailer:))  // error: missing
        }
      }
      """)
  }

  @Test func aPreconditionRulesOutABranch() {
    expectMarks(
      """
      struct Letter: Sendable { let mailer: Mailer }
      enum Stage: CaseIterable { case dev, test, live }
      struct Config { let stage: Stage; init(stage: Stage) { self.stage = stage; if stage == .test { fatalError() } } }
      struct Core: Assembly {
        let config: Config
        init(config: Config) { self.config = config; validate() }
        func validate() { precondition(config.stage != .dev) }
        var body: Registrations { Singleton(Letter.init); if config.stage == .live { Singleton(Mailer.init) } }
      }
      struct Lax: Assembly {
        let stage: Stage
        init(stage: Stage) { precondition(stage != .dev); self.stage = stage }
        var body: Registrations { Singleton(Letter.init); if stage == .live { Singleton(Mailer.init) } }  // error: missing
      }
      func run() throws {
        _ = try Container(Core(config: Config(stage: Stage.allCases.randomElement()!)))
        _ = try Container(Lax(stage: Stage.allCases.randomElement()!))
      }
      """)
  }

  @Test func comparisonsOfOneNumberExcludeEachOther() {
    expectMarks(
      """
      struct Letter: Sendable { let mailer: Mailer }
      func run() throws {
        let words = CommandLine.arguments
        _ = try Container {
          Singleton(Letter.init)
          if words.isEmpty { Singleton(Mailer.init) }
          if words.count > 0, 5 > words.count { Transient(Mailer.init) }
          if words.count >= 5 { Instance(Mailer()) }
        }
        _ = try Container {
          Singleton(Letter.init)  // error: missing
          if words.count < 5 { Transient(Mailer.init) }
          if words.count > 5 { Instance(Mailer()) }
        }
      }
      """)
  }

  @Test func anAssemblyIsReadAsItsEditsLeftIt() {
    expectMarks(
      """
      struct Letter: Sendable { let mailer: Mailer }
      struct Core: Assembly {
        var mails = false
        mutating func enable() { mails = true }
        func with(_ edit: (inout Self) -> Void) -> Self { var copy = self; edit(&copy); return copy }
        var body: Registrations { Singleton(Letter.init); if mails { Singleton(Mailer.init) } }
      }
      func run() throws {
        var core = Core()
        core.enable()
        _ = try Container(core)
        _ = try Container(Core().with { $0.mails = true })
        var mails = true
        if CommandLine.argc > 1 { mails = false }
        _ = try Container { Singleton(Letter.init); if mails { Singleton(Mailer.init) } }  // error: missing
      }
      """)
  }

  @Test func anEditThatMayRepeatIsNotFollowed() {
    expectMarks(
      """
      struct Letter: Sendable { let mailer: Mailer }
      func run() throws {
        var mails = false
        for _ in CommandLine.arguments { mails = true }
        _ = try Container { Singleton(Letter.init); if mails { Singleton(Mailer.init) } }  // warning: missing
      }
      """)
  }

  @Test func aUseIsCheckedInTheBranchesThatReachIt() {
    expectMarks(
      """
      func open(_ link: String, in app: Container) { if link.hasSuffix("x") { _ = app.require(Mailer.self) } }  // warning: missing
      func send(_ enabled: Bool, in app: Container) { if enabled { _ = app.require(Mailer.self) } }
      func mail(in app: Container) { _ = app.require(Mailer.self) }
      func run() throws {
        let pro = CommandLine.arguments.contains("--pro")
        let app = try Container { if pro { Singleton(Mailer.init) } }
        if pro { _ = app.require(Mailer.self); mail(in: app) }
        if !pro { _ = app.require(Mailer.self) }  // error: missing
        send(pro, in: app)
        open(readLine()!, in: app)
      }
      """)
  }

  @Test func eachCallerMustPassAFitContainer() {
    expectMarks(
      """
      func send(in scope: Container) { _ = scope.require(Mailer.self) }
      func run() throws {
        let root = try Container { Scope(User.self) { Scoped(Mailer.init) } }
        send(in: try root.enter(User()))
        send(in: root)  // error: missing
      }
      """)
  }
}
