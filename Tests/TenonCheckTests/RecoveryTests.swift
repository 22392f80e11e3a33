import Testing

/// A failure that the program is ready for is no error, wherever its error is caught.
@Suite struct RecoveryTests {
  @Test func anErrorIsFollowedOutOfClosuresAndTasks() {
    expectMarks(
      """
      func attempt<T>(_ work: () throws -> T) -> T? { try? work() }
      func orNil<T>(_ work: @autoclosure () throws -> T) -> T? { do { return try work() } catch { return nil } }
      func timed<T>(_ work: () throws -> T) rethrows -> T { try work() }
      func run() async throws {
        let app = try Container { Singleton(Clock.init) }
        _ = attempt { try app.resolve(Mailer.self) }  // warning: missing
        _ = orNil(try app.resolve(Mailer.self))  // warning: missing
        _ = try timed { try app.resolve(Mailer.self) }  // error: missing
        _ = try Result { try app.resolve(Mailer.self) }.get()  // error: missing
        let first = Task { try await app.resolve(Mailer.self) }  // warning: missing
        async let second = app.resolve(Mailer.self)  // warning: missing
        async let third = app.resolve(Mailer.self)  // error: missing
        _ = try? await first.value
        _ = try? await second
        _ = try await third
      }
      """)
  }

  @Test func aCallerMayHaveAnotherPlanForAContainer() {
    expectMarks(
      """
      func fails(_ work: () throws -> Void) -> Bool { do { try work(); return false } catch { return true } }
      func full() throws -> Container { try Container { Transient { (_: Mailer) in 1 } } }  // warning: missing
      func only() throws -> Container { try Container { Transient { (_: User) in 1 } } }  // error: missing
      func run() throws {
        _ = try (try? full()) ?? only()
        _ = fails { _ = try Container { Transient { (_: Clock) in 1 } } }  // warning: missing
      }
      """)
  }

  @Test func aHelperOrALoopMayKeepARequestFromRunning() {
    expectMarks(
      """
      func when(_ isOn: Bool, _ work: () -> Void) { if isOn { work() } }
      func run() throws {
        let names = CommandLine.arguments
        let app = try Container { Instance(1); if !names.isEmpty { Singleton(Mailer.init) } }
        when(!names.isEmpty) { _ = app.require(Mailer.self) }
        when(names.isEmpty) { _ = app.require(Mailer.self) }  // error: missing
        for _ in names { _ = app.require(Mailer.self) }
      }
      """)
  }

  @Test(arguments: [
    (#""https://a".hasPrefix("https")"#, []), (#""A".lowercased() == "b""#, ["2 error missing"]),
    ("[1, 2].contains { $0 > 1 }", []), ("[1, 2].allSatisfy { $0 > 1 }", ["2 error missing"]),
    ("[1, 2].count > 1", []), ("[1, 2].first == 2", ["2 error missing"]),
    (#"["a": true]["b"] ?? true"#, []), (#"["a": true]["b", default: false]"#, ["2 error missing"]),
    ("[1, 2].drop { $0 > 1 }.isEmpty", ["2 warning missing"]), (#""\(1.5)".isEmpty"#, ["2 warning missing"]),
  ])
  func onlyASettingTakesEveryValue(test: String, expected: [String]) {
    let report = checkApp(
      """
      struct Mailer: Sendable {}
      func run() throws { _ = try Container { Transient { (_: Mailer) in 1 }; if \(test) { Singleton(Mailer.init) } } }
      """)
    #expect(report.outline == expected)
  }

  @Test(arguments: ["run()", "run(draining: .seconds(1))", "run(startingWithin: .seconds(1))"])
  func runningAContainerStartsIt(call: String) {
    expectMarks(
      """
      actor Pool { init() async {} }
      func run() async throws {
        let app = try Container { Singleton(async: Pool.init).eager() }
        Task { _ = app.require(Pool.self) }
        try await app.\(call)
      }
      """)
  }
}
