import ChirpData
import DemoBackend
import Tenon
import TenonMocks
import Testing

@testable import ChirpApp

/// The production wiring against the demo backend, SQLite and real files. Only the terminal is a mock.
@MainActor @Suite(.serialized) final class EndToEndTests {
  let folder = TemporaryFolder()
  let backend: DemoBackend
  let offline = "The server cannot be reached. Showing the posts saved here:"

  init() throws { backend = try DemoBackend(statePath: folder.data.path(of: "backend.json")) }

  isolated deinit { backend.stop() }

  /// Launches the app, types `lines`, quits, and returns what was printed.
  @discardableResult func type(_ lines: String...) async throws -> [String] {
    let terminal = MockTerminal()
    let server = ServerAddress(url: backend.url)
    let container = try Container(ChirpAssembly(stage: .production, server: server, folder: folder.data)) {
      Instance((any Terminal).self, terminal)
    }
    try await launch(container) { shell in
      for line in lines { await shell.run(line) }
    }
    return terminal.mock.write.calls
  }

  @Test func oneAccountNeverSeesAnothersData() async throws {
    let adaWork = "Logged in as ada, posting as @ada_work."
    try await type(
      "register ada tea-for-two", "post At home", "add ada_work", "switch ada_work", "post At work")
    #expect(
      try await type("read", "switch ada_work", "read") == ["@ada: At home", adaWork, "@ada_work: At work"])

    try backend.setReachable(false)
    #expect(
      try await type("read", "switch ada_work", "read") == [
        "\(offline) 1.", "@ada: At home", adaWork, "\(offline) 1.", "@ada_work: At work",
      ])
    try await type("post Unsent")

    try backend.setReachable(true)
    #expect(try await type("switch ada_work", "send") == [adaWork, "Nothing to send."])
    #expect(
      try await type("read", "logout", "read", "register bob open-sesame", "read", "send", "switch ada") == [
        "@ada: At home", "Logged out.", "Use 'login' or 'register' first.",
        "Logged in as bob, posting as @bob.", "No posts yet.", "Nothing to send.",
        "You have no account @ada. Yours: @bob.",
      ])

    try backend.setReachable(false)
    #expect(try await type("read") == ["\(offline) 0."])
  }

  @Test func aWrongPasswordCanBeTriedAgain() async throws {
    try await type("register ada tea-for-two", "post Hello", "logout")
    #expect(
      try await type("login ada tea-for-one", "login ada tea-for-two", "read") == [
        "That name and password do not match. Try again, or use 'register'.",
        "Logged in as ada, posting as @ada.", "@ada: Hello",
      ])
  }

  @Test func aPostWrittenOfflineSurvivesARestartAndADamagedCache() async throws {
    try await type("register ada tea-for-two", "post Online", "read")
    try backend.setReachable(false)
    #expect(
      try await type("post Offline") == [
        "The server cannot be reached. Unsent posts stay in the outbox; 'send' tries again."
      ])
    try folder.damage("cache-ada.sqlite")
    try backend.setReachable(true)

    let output = try await type("send", "read")
    #expect(output.first?.hasPrefix("! The offline cache of @ada was damaged") == true)
    #expect(output.dropFirst() == ["Sent 1 post.", "@ada: Offline", "@ada: Online"])
    #expect(try folder.text(of: "cache-ada.sqlite.damaged").hasPrefix("damaged"))
  }

  @Test func aDamagedOutboxIsReportedAndLeftAlone() async throws {
    try await type("register ada tea-for-two")
    try folder.damage("outbox-ada.json")
    let path = try folder.data.path(of: "outbox-ada.json")
    #expect(
      try await type("post Hello") == [
        "Not posted. Cannot use \(path): it is damaged. Mend it, or move it away."
      ])
    #expect(try folder.text(of: "outbox-ada.json").hasPrefix("damaged"))
  }

  @Test func theTokenIsPrivateAndGoneAfterLogout() async throws {
    try await type("register ada tea-for-two")
    #expect(try folder.permissions(of: "session.json") == 0o600)
    #expect(try folder.permissions(of: ".") == 0o700)
    try await type("logout")
    #expect(throws: (any Error).self) { try folder.text(of: "session.json") }
    #expect(try folder.text(of: "analytics.log").hasSuffix(" loggedOut\n"))
  }
}
