import NotesKit
import Tenon
import TenonMocks
import Testing

@testable import Notes

@MainActor struct NotesTests {
  struct Unreadable: Error {}

  @Test func theAppsGraphStartsAndShowsItsNotes() async throws {
    let container = try Container { NotesAssembly() }
    try await container.start()
    let model = try await container.resolve(NotesModel.self)
    await model.load()
    #expect(model.titles == ["Buy glue", "Cut the mortise"])
  }

  @Test func aFailureIsShown() async {
    let (store, alerts) = (MockNoteStore(), MockAlerts())
    store.mock.titles.throws(Unreadable())
    await NotesModel(store: store, alerts: alerts).load()
    #expect(alerts.mock.show.calls == ["The notes cannot be read."])
  }
}
