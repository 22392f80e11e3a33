import NotesKit
import Observation

nonisolated struct Notebook: Equatable, Sendable { let name: String }

// The target's default isolation puts the rest on the main actor.

protocol Alerts {
  func show(_ message: String)
}

final class ConsoleAlerts: Alerts {
  func show(_ message: String) { print(message) }
}

@Observable final class NotesModel {
  private(set) var titles: [String] = []
  var opened: String?

  private let store: any NoteStore
  private let alerts: any Alerts

  init(store: any NoteStore, alerts: any Alerts) {
    self.store = store
    self.alerts = alerts
  }

  func load() async {
    do {
      titles = try await store.titles()
    } catch {
      alerts.show("The notes cannot be read.")
    }
  }
}

final class NoteModel {
  let heading: String

  init(title: String, notebook: Notebook) { heading = "\(notebook.name): \(title)" }
}
