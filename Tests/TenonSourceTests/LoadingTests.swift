import Foundation
import TenonSource
import Testing

@Suite final class LoadingTests {
  let root = FileManager.default.temporaryDirectory.path + "/tenon source \(UUID())"

  deinit { try? FileManager.default.removeItem(atPath: root) }

  private func write(_ path: String, _ bytes: some Sequence<UInt8>) throws {
    let url = URL(fileURLWithPath: root + "/" + path)
    try FileManager.default.createDirectory(
      at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data(bytes).write(to: url)
  }

  private func read() -> SourceIndex {
    withDeepStack { SourceIndex(reading: [ModuleInput(paths: [root])], conditions: BuildConditions()) }
  }

  @Test func linksAndLoopsLeadToEachFileOnce() throws {
    try write("b/Café.swift", "struct A {}".utf8)
    try write(".build/Hidden.swift", "struct B {}".utf8)
    try FileManager.default.createSymbolicLink(atPath: root + "/b/up", withDestinationPath: "..")
    try FileManager.default.createSymbolicLink(atPath: root + "/a.swift", withDestinationPath: "b/Café.swift")
    try FileManager.default.createSymbolicLink(atPath: root + "/self", withDestinationPath: "self")
    let index = read()
    #expect(index.files.map(\.path) == [root + "/b/Café.swift"])
    #expect(index.problems.isEmpty)
  }

  @Test func modulesAreGuessedFromAPackagesLayout() throws {
    for path in ["Package.swift", "Sources/My-Core/Deep/A.swift", "Tests/CoreTests/B.swift", "Other/C.swift"]
    {
      try write(path, [])
    }
    #expect(read().modules.map(\.name) == ["Main", "My_Core", "CoreTests"])
  }

  @Test func aByteOrderMarkAndCRLFDoNotMovePlaces() throws {
    try write("A.swift", [0xEF, 0xBB, 0xBF] + "struct A {}\r\n\r\n\tstruct B {}\r\n".utf8)
    let index = read()
    #expect(
      index.allTypes(in: index.modules[0]).map { [$0.place.line, $0.place.column] } == [[1, 8], [3, 9]])
    #expect(index.problems.isEmpty)
  }

  @Test(arguments: ["[", "[(", "A<", "#if A\n", "(", "{"])
  func nestingBeyondTheLimitsIsRefused(opening: String) throws {
    try write("Deep.swift", ("let a = " + String(repeating: opening, count: 5_000)).utf8)
    #expect(read().problems.map { $0.message.contains("nests more than") } == [true])
  }

  @Test func bracketsInCommentsAndStringsAreNotNesting() throws {
    let brackets = String(repeating: "[", count: 100)
    try write("A.swift", "// \(brackets)\nlet a = \"\(brackets)\" //".utf8)
    #expect(read().problems.isEmpty)
  }

  @Test func badFilesAreNamedAndTheRestIsRead() throws {
    try write("Broken.swift", "struct Fine {}\nfunc f( {\n".utf8)
    try write("Deep.swift", ("let a = " + String(repeating: "[", count: 5_000)).utf8)
    try write("Huge.swift", [])
    try FileHandle(forWritingAtPath: root + "/Huge.swift")?.truncate(
      atOffset: UInt64(SourceLimits.fileSize + 1))
    try write("Latin.swift", [0x2F, 0x2F, 0xE9, 0x0A])
    try write("Wide.swift", [0x61, 0, 0x62, 0])
    mkfifo(root + "/Pipe.swift", 0o600)
    let index = read()
    let kinds = Dictionary(
      uniqueKeysWithValues: index.problems.map { (String($0.place.path.dropFirst(root.count + 1)), $0.kind) })
    #expect(
      kinds == [
        "Broken.swift": .syntax, "Deep.swift": .tooLarge, "Huge.swift": .tooLarge, "Latin.swift": .unreadable,
        "Wide.swift": .unreadable, "Pipe.swift": .unreadable,
      ])
    #expect(index.problems.first { $0.place.path.hasSuffix("Broken.swift") }?.place.line == 2)
    #expect(index.allTypes(in: index.modules[0]).map(\.name) == ["Fine"])
  }
}
