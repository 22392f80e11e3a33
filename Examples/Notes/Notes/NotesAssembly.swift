import NotesKit
import Tenon

@MainActor struct NotesAssembly: Assembly {
  var body: Registrations {
    #if DEBUG
      Singleton((any NoteStore).self, SampleNoteStore.init)
    #else
      Singleton((any NoteStore).self, MemoryNoteStore.init)
    #endif
    Singleton((any Alerts).self, ConsoleAlerts.init)
    Transient(NotesModel.init)
    Scope(Notebook.self) {
      Transient(NoteModel.init).taking(String.self)
    }
  }
}
