import NotesKit
import SwiftUI
import Tenon

@main struct NotesApp: App {
  private let container: Container
  private let model: NotesModel

  init() {
    do {
      container = try Container { NotesAssembly() }
      model = try container.resolve(NotesModel.self)
    } catch {
      fatalError("\(error)")
    }
  }

  var body: some Scene {
    WindowGroup {
      List(model.titles, id: \.self) { Text($0) }.task { await model.load() }
    }
  }
}
