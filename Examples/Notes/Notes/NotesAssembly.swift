import NotesKit
import Tenon

@MainActor struct NotesAssembly: Assembly {
  var body: Registrations {
    #if DEBUG
      Transient((any NoteStore).self, SampleNoteStore.init)
    #else
      Singleton((any NoteStore).self, MemoryNoteStore.init)
    #endif
    Singleton((any Alerts).self, ConsoleAlerts.init)
    Transient(NotesModel.init)
  }
}
