import TenonCheck
import TenonSource
import Testing

/// An error is sure to occur, and doubt reaches no further than its cause.
@Suite struct CertaintyTests {
  @Test func anUnreadLineSoftensOnlyWhatItCouldExplain() {
    let report = expectMarks(
      """
      extension ServiceKey<Clock> { static let local = Self(TimeZone.current.identifier) }
      struct Alarm: Sendable { let clock: Clock }
      struct Letter: Sendable { let mailer: Mailer }
      struct Box<Value>: Sendable { init(_ value: Value) {} }
      struct Shelf: Sendable { let box: Box<Int> }
      func run() throws {
        _ = try Container {
          Singleton(Clock.init).named(.local)  // warning: unchecked
          Instance(Box(unread()))  // warning: unchecked
          Singleton(Alarm.init)  // error: missing
          Singleton(Letter.init)  // error: missing
          Singleton(Shelf.init)  // warning: missing
        }
      }
      """)
    #expect(report.text.contains("the wiring at App.swift:9 was not read"))
  }

  @Test func aBranchThatTrapsMakesNoContainer() {
    expectMarks(
      """
      struct Letter: Sendable { let mailer: Mailer }
      func run() throws {
        _ = try Container {
          Singleton(Letter.init)
          if CommandLine.argc > 1 { Singleton(Mailer.init) } else { fatalError("name a server") }
        }
      }
      """)
  }

  @Test(arguments: [
    (".live", "warning"), (".staging", "error"), ("Stage.allCases.randomElement()!", "error"),
  ])
  func aValueThatNoCallerPassesIsNoError(argument: String, severity: String) {
    expectMarks(
      """
      enum Stage: CaseIterable { case live, staging }
      struct Letter: Sendable { let mailer: Mailer }
      func make(_ stage: Stage) throws -> Container {
        try Container {
          Singleton(Letter.init)  // \(severity): missing
          if stage == .live { Singleton(Mailer.init) }
        }
      }
      func run() throws { _ = try make(\(argument)) }
      """)
  }

  @Test func aCaughtErrorAndALineThatNeverRunsAreNoErrors() {
    expectMarks(
      """
      func spare(_ container: Container) { _ = container.require(Mailer.self) }  // warning: missing
      func run() throws {
        let container = try Container { Singleton(Clock.init) }
        _ = try? container.resolve(Mailer.self)
        do { _ = try container.resolve(Mailer.self) } catch { print("no mail") }  // warning: missing
        let sendsMail = false
        if sendsMail { _ = container.require(Mailer.self) }
      }
      """)
  }

  @Test(arguments: [
    ("print(first ?? Container {})", "warning"), ("if let first { print(first) }", "warning"),
    ("guard let first else { fatalError() }", "error"), ("print(first!)", "error"),
  ])
  func aContainerThatMayBeAbsentIsNoError(use: String, severity: String) {
    expectMarks(
      """
      struct Letter: Sendable { let mailer: Mailer }
      func run() throws {
        let first = try? Container { Singleton(Letter.init) }  // \(severity): missing
        \(use)
      }
      """)
  }

  @Test func anExistentialMetatypeDoesNotAskForItsProtocol() {
    expectMarks(
      """
      protocol Part {}
      extension Clock: Part {}
      func load<T>(_ type: T.Type, in container: Container) { _ = container.require(type) }
      func run() throws {
        let container = try Container { Singleton(Clock.init) }
        let types: [any Part.Type] = [Clock.self]
        for type in types { load(type, in: container); _ = container.require(type) }
        let others: [any Sendable.Type] = [Clock.self]
        for type in others { load(type, in: container) }
        load((any Part).self, in: container)  // error: missing
      }
      """)
  }

  @Test func anInitialiserThatAProtocolRequiresMayBeCalled() {
    expectMarks(
      """
      protocol Wired { init(container: Container) }
      struct Post: Wired { init(container: Container) { _ = container.require(Mailer.self) } }  // error: missing
      func make<T: Wired>(_ type: T.Type, _ container: Container) -> T { T(container: container) }
      func run() throws { _ = make(Post.self, try Container { Singleton(Clock.init) }) }
      """)
  }

  @Test func arraysAndParametersOfAssembliesAreRead() {
    let report = expectMarks(
      """
      struct Letter: Sendable { let mailer: Mailer, clock: Clock }
      struct Core: Assembly { var body: Registrations { Singleton(Clock.init) } }
      struct Post: Assembly { var body: Registrations { Singleton(Letter.init) } }  // error: missing
      func make(_ extra: some Assembly) throws -> Container {
        let parts: [any Assembly] = [Core()]
        return try Container { for part in parts { part.body }; [extra] }
      }
      func run() throws { _ = try make(Post()) }
      """)
    #expect((report.checkedCount, report.uncheckedCount) == (2, 0))
  }

  @Test func controllersWrappedPropertiesAndFoundationTypesAreRead() {
    expectMarks(
      """
      @MainActor final class Screen: UIViewController {
        init(clock: Clock, mailer: Mailer) { super.init(nibName: nil, bundle: nil) }
        required init?(coder: NSCoder) { nil }
      }
      @MainActor final class Model: ObservableObject { @Published var count = 0 }
      struct Loader: Sendable { let session: URLSession, decoder: JSONDecoder, files: FileManager }
      func run() throws {
        _ = try Container {
          Singleton(Clock.init); Transient(Model.init); Instance(URLSession.shared); Singleton(JSONDecoder.init)
          Transient(Screen.init)  // error: missing
          Singleton(Loader.init)  // error: missing
        }
      }
      """)
  }

  @Test func plainSwift5BuildsOnTheActorOfTheCodeThatRegisters() {
    expectMarks(
      """
      final class Cache {}
      final class Loader: Sendable { init(cache: Cache) {} }
      @MainActor func run() throws {
        let container = try Container { Singleton(Cache.init); Singleton(Loader.init); Singleton(Clock.init) }
        DispatchQueue.global().async { _ = container.require(Clock.self) }  // error: wrong-actor
      }
      """, language: LanguageSettings(isSwift5: true, infersSendable: false))
  }

  @Test func aRegistrationInALoopThatWasNotFollowedIsNotChecked() {
    let report = expectMarks(
      """
      func run() throws {
        _ = try Container {
          for word in CommandLine.arguments {  // warning: unchecked
            if word == "mail" { Singleton(Mailer.init).inCollection() }
          }
          if false { Singleton(Clock.init) }
        }
      }
      """)
    #expect((report.uncheckedCount, report.idleCount) == (1, 1))
  }

  @Test func aStrictCheckFailsOnWhatItDidNotCheck() {
    let strict = Checker(isStrict: true)
    let spare = "struct Spare: Assembly { var body: Registrations { Singleton(Client.init) } }"
    let container = "\nlet c = try Container { Instance(1); if false { Instance(2) } }"
    #expect(check("", with: strict).outline == ["1 error unchecked"])
    #expect(check(spare + container).outline == [])
    #expect(check(spare + container, with: strict).outline == ["1 error unchecked"])
    #expect(
      check(container, with: strict).text.hasPrefix(
        "tenon: 1 registration checked in 1 container, 0 not checked, 1 not in use;"))
  }

  @Test(arguments: [
    "print(mails && send(app.require()))", "print(!mails || send(app.require()))",
    "if mails, send(app.require()) {}",
    "for _ in 0..<2 where mails { _ = send(app.require()) }", "while mails { _ = send(app.require()) }",
    "let later = { send(app.require()) }; if mails { _ = later() }",
  ])
  func everyKindOfGuardKeepsAUseFromItsBranch(use: String) {
    expectMarks(
      """
      func send(_ mailer: Mailer) -> Bool { true }
      func run() throws {
        let mails = CommandLine.argc > 1
        let app = try Container { if mails { Singleton(Mailer.init) } }
        \(use)
      }
      """)
  }

  @Test func eachCallOfAHelperOpensItsOwnScope() {
    expectMarks(
      """
      func open(_ app: Container) throws -> Container { try app.enter(User()) }
      func run() async throws {
        let app = try Container { Scope(User.self) { Scoped(Mailer.init) } }
        let first = try open(app), second = try open(app), same = first
        try await first.close()
        _ = second.require(Mailer.self)
        _ = same.require(Mailer.self)  // error: closed
      }
      """)
  }

  @Test func anAutoclosureClosesNoLoop() {
    expectMarks(
      """
      struct Inbox: Sendable { init(sync: @autoclosure () -> Sync = Container.current!.require()) {} }
      struct Sync: Sendable { init(inbox: @autoclosure () -> Inbox) {} }
      func run() throws {
        _ = try Container {
          Singleton { Inbox() }
          Singleton { (resolver: Resolver) in Sync(inbox: resolver.require()) }
        }.require(Sync.self)
      }
      """)
  }

  @Test(arguments: [("self = Core(mails: true)", []), ("forced = true", ["6 warning missing"])])
  func anInitialiserMaySetAPropertyIndirectly(statement: String, expected: [String]) {
    let report = checkApp(
      """
      struct Mailer: Sendable {}
      struct Letter: Sendable { let mailer: Mailer }
      struct Core: Assembly {
        var mails = false
        var forced: Bool { get { mails } set { mails = newValue } }
        var body: Registrations { Singleton(Letter.init); if mails { Singleton(Mailer.init) } }
      }
      extension Core { init(all: Int) { \(statement) } }
      func run() throws { _ = try Container(Core(all: 1)) }
      """)
    #expect(report.outline == expected)
  }
}
