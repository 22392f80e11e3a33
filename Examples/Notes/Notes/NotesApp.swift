import SwiftUI
import Tenon
import TenonUI

// swift-format-ignore: AvoidRetroactiveConformances
extension Container: @retroactive DefaultContainer {
  /// Tenon calls this the first time that a view, or an `@Injected` property, wants a container.
  public static func makeDefault() throws -> Container { try Container(NotesAssembly()) }
}

@main struct NotesApp: App {
  var body: some Scene {
    WindowGroup {
      ScopeView(Notebook(name: "Workshop")) {
        // Inside the scope, since a pushed screen gets its environment from the stack.
        NavigationStack { NotesView() }
      } loading: {
        ProgressView()
      } failure: { error, retry in
        Text(String(describing: error))
        Button("Try again", action: retry)
      }
    }
  }
}
