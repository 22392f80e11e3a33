import Foundation
import Tenon
import TenonMocks
import Testing

@Suite struct ReleasedMockTests {
  @Test func answersAndCalls() async throws {
    var archive: any Archive = MockArchive()
    let mock = try #require(archive as? MockArchive).mock
    mock.load.throws(Full()).thenReturns("old").returns("zero", when: { $0 == 0 })
    mock.check.throws(Full())
    mock.draft.returns(Draft())
    MockArchive.mock.version.returns(3)
    archive.title = "set"
    await #expect(throws: Full.self) { try await archive.load(id: 1) }
    #expect(try await [archive.load(id: 1), archive.load(id: 0)] == ["old", "zero"])
    #expect(throws: Full.self) { try archive.check() }
    #expect(archive.title == "set" && MockArchive.version == 3 && archive.draft() === archive.draft())
    #expect(mock.load.calls == [1, 1, 0] && calledInOrder(mock.titleSetter, mock.load))
  }

  @Test func genericMembers() {
    let archive = MockArchive()
    archive.mock.decode.returns(7)
    archive.mock.transaction.runs { try $0() }
    archive.pack(1, "a")
    #expect(archive.decode(Int.self) == 7 && archive.mock.pack.calls[0].count == 2)
    #expect(throws: Full.self) { try archive.transaction { throw Full() } }
  }

  @Test func spies() async {
    let (archive, shelf, meter) = (MockArchive(), MockShelf<Int>(), MockMeter())
    archive.mock.log.runs { $0.count }
    shelf.mock.first.returns(4)
    meter.mock.add.runs { $0 + 1 }
    #expect(
      MockArchive(forwardingTo: archive).log("a", "b") == 2 && MockShelf(forwardingTo: shelf).first() == 4)
    #expect(await MockMeter(forwardingTo: meter).add(1) == 2)
  }

  @Test func anUnstubbedCallFailsTheTestAndCarriesOn() {
    let shelf = MockShelf<Int>()
    withKnownIssue { _ = shelf.copy() }
    withKnownIssue { _ = MockArchive().opened() }
    #expect("\(shelf)" == "MockShelf")
  }

  @Test func aGraph() throws {
    let graph = try MockGraph(ArchiveAssembly())
    graph.network.mock.get.returns(5)
    #expect(try graph.container.resolve((any Network).self).get() == 5)
    graph.network.mock.get.verify(times: 1)
  }
}
