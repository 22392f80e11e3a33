import Notes
import NotesMocks
import Tenon
import Testing

@MainActor @Test func aSharedModulesMocksAreUsedAsTheyAre() throws {
  let shared: MockNotes = threeNotes()
  let spy = MockNotes(forwardingTo: shared)
  let graph = try MockGraph(NotesFeature(), fillingOpenDependencies: true)
  graph.notes.mock.count.runs { spy.count() }
  #expect(try graph.container.resolve(NoteList.self).summary == "3 notes")
  shared.mock.count.verify(times: 1)
}

@MainActor @Test func aSharedModulesMockFailsTheRunningTest() {
  withKnownIssue { _ = MockNotes().count() }
}
