import TenonCheck
import TenonSource
import Testing

@Suite struct IsolationTests {
  @Test(arguments: [
    ("protocol Store {}", true), ("protocol Store: AnyObject {}", true),
    ("protocol Store: Sendable {}", false),
    ("protocol Store: Actor {}", false), ("protocol Store: Base {}; protocol Base: Sendable {}", false),
    ("protocol Store: UnreadProtocol {}", false),
  ])
  func aSendableServiceNeedsSendableOnes(store: String, isRefused: Bool) {
    expectMarks(
      """
      \(store)
      final class Shop: @unchecked Sendable { init(store: any Store) {} }
      func run() throws {
        _ = try Container {
          Singleton((any Store).self) { fatalError() }
          Singleton(Shop.init)  \(isRefused ? "// error: not-sendable" : "")
        }
      }
      """)
  }

  @Test func anAsyncServiceNeedsAwaitUntilItIsStarted() {
    expectMarks(
      """
      actor Database { init() async {} }
      func run() async throws {
        let container = try Container { Singleton(async: Database.init).eager() }
        _ = container.require(Database.self)  // error: needs-await
        _ = try await container.resolve(Database.self)
        try await container.start()
        _ = container.require(Database.self)
      }
      """)
  }

  @Test func aConfinedServiceIsRefusedOffTheMainActor() {
    let report = expectMarks(
      """
      final class Counter { var count = 0 }
      final class Legacy: @unchecked Sendable {
        @Injected var counter: Counter
        func refresh() {
          DispatchQueue.global().async { self.counter.count += 1 }  // warning: wrong-actor
          DispatchQueue.main.async { self.counter.count += 1 }
        }
      }
      @MainActor func run() async throws {
        let container = try Container { Singleton(Counter.init) }
        container.installAsDefault()
        Legacy().refresh()
        Task { _ = container.require(Counter.self) }
        Task.detached { _ = container.require(Counter.self) }  // error: wrong-actor
      }
      """)
    #expect(report.text.contains("the code at App.swift:5 runs off the main actor"))
  }

  @Test(arguments: [false, true]) func eachModulesLanguageModeDecides(isMainActorByDefault: Bool) {
    expectMarks(
      """
      final class Counter { var count = 0 }
      actor Worker { init(counter: Counter) {} }
      func run() throws {
        _ = try Container {
          Singleton(Counter.init)
          Singleton(Worker.init)  \(isMainActorByDefault ? "" : "// error: not-sendable")
        }
      }
      """, language: LanguageSettings(isSwift5: false, isMainActorByDefault: isMainActorByDefault))
  }

  @Test func swift5CodeThatStatesNoIsolationIsRefused() {
    let report = expectMarks(
      """
      @preconcurrency @MainActor protocol Screen {}
      struct Home: Screen { init(clock: Clock) {} }
      final class Counter {}
      struct Hidden: Assembly { var body: Registrations { Transient(Home.init) } }  // error: hidden-actor
      nonisolated struct Stated: Assembly { var body: Registrations { Singleton(Clock.init) } }
      struct Confined: Assembly { var body: Registrations { Singleton(Counter.init); Instance(1) } }
      func run() async throws { _ = try Container { Hidden(); Stated(); Confined() } }
      """, language: LanguageSettings(isSwift5: true))
    #expect(report.text.contains("as in 'nonisolated struct Hidden'"))
  }

  @Test func swift5CodeMayStateItsIsolationInManyWays() {
    expectMarks(
      """
      nonisolated struct Core {}
      extension Core: Assembly { var body: Registrations { Singleton(Clock.init) } }
      @Sendable func make() throws -> Container { try Container { Core(); Singleton(Mailer.init) } }
      var app: Container { get async throws { try Container { Singleton(User.init) } } }
      """, language: LanguageSettings(isSwift5: true))
    expectMarks(
      """
      struct Core: Assembly { var body: Registrations { Singleton(Clock.init) } }  // error: hidden-actor
      func run() throws { _ = try Container(Core()) }
      """, language: LanguageSettings(isSwift5: true, isMainActorByDefault: true))
  }

  @Test func awaitHasNoEffectInTopLevelCode() {
    let report = check(
      """
      actor Database { init() async {} }
      let container = try Container { Singleton(async: Database.init) }
      print(try await container.resolve(Database.self))
      func open() async throws { print(try await container.resolve(Database.self)) }
      try await open()
      """)
    #expect(
      report.outline == ["3 error needs-await"] && report.text.contains("fix: move it into an async function")
    )
  }

  @Test(arguments: [false, true]) func swift5SyntaxIsReadInSwift5(isSwift5: Bool) {
    let source = "func run() {}\n@available (iOS 13, *) struct Old {}"
    let report = checkApp(source, language: LanguageSettings(isSwift5: isSwift5))
    #expect(report.findings.isEmpty == isSwift5)
  }
}
