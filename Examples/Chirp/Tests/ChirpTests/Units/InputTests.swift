import ChirpData
import ChirpDomain
import Foundation
import Testing

@testable import ChirpApp

struct InputTests {
  @Test func aPostKeepsItsSpacingAndAHandleMayHaveItsAtSign() throws {
    #expect(try Command("  post  two  spaces") == .post(text: "two  spaces"))
    #expect(try Command("switch @ada") == .switchAccount(handle: "ada"))
  }

  @Test(arguments: [
    ("login ada", "Usage: login NAME PASSWORD"), ("post", "Usage: post TEXT"),
    ("shout", "There is no command 'shout'. Try 'help'."),
  ])
  func aWrongCommandSaysWhatIsExpected(line: String, message: String) {
    #expect(throws: ChirpError.refused(message)) { try Command(line) }
  }

  @Test(arguments: [["--stage"], ["--stage", "beta"], ["--verbose"], ["--server", "http://chirp.invalid"]])
  func wrongArgumentsAreRefused(arguments: [String]) {
    #expect(throws: UsageError.self) { try Options(arguments) }
  }

  @Test func eachServerHasItsOwnFolder() throws {
    let lines = [[], ["--server", "https://a.invalid"], ["--server", "https://b.invalid"]]
    #expect(Set(try lines.map { try Options($0).folder.url }).count == 3)
  }

  @Test func aDataFolderInsideAFileSaysWhatIsWrong() throws {
    let folder = TemporaryFolder()
    let inside = try folder.data.path(of: "file") + "/data"
    try folder.damage("file")
    #expect(throws: ChirpError.storage(path: inside, reason: "Not a directory")) {
      try DataFolder(url: URL(filePath: inside)).path(of: "session.json")
    }
  }

  @Test func controlCharactersNeverReachTheTerminal() {
    #expect(StandardOutput.printable("é\u{1B}[2J\n") == "é\u{FFFD}[2J\u{FFFD}")
  }
}
