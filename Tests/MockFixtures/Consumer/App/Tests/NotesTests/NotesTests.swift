import TenonTesting
import Testing

@testable import Notes

@MainActor @Test(.container { try MockGraph(NotesFeature(), fillingOpenDependencies: true) })
func aMainActorModuleIsMockedAndSpiedOn() async throws {
  let notes = try MockGraph.current.notes
  notes.mock.count.returns(2)
  #expect(try await testContainer().resolve(NoteList.self).summary == "2 notes")
  #expect(NoteList(notes: MockNotes(forwardingTo: notes)).summary == "2 notes")
}
