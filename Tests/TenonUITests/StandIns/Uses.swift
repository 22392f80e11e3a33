// The forms of TenonUI that docs/ui.md names without a listing. They are compiled with that page's code.

import Combine
import SwiftUI
import Tenon
import TenonUI
import UIKit

extension ServiceKey<String> {
  static let greeting = Self("greeting")
}

@MainActor final class CombineModel: ObservableObject {
  nonisolated(unsafe) let objectWillChange = ObservableObjectPublisher()
  var text = ""
}

@MainActor protocol Editing: AnyObject, Observable {
  var text: String { get set }
}

struct EveryProperty: View {
  @Environment(\.container) private var container
  @Resolved(.greeting) private var greeting: String
  @Resolved(optional: true) private var absent: Int?
  @Resolved private var unwrapped: User!
  @Resolved private var combine: CombineModel
  @Resolved private var editing: any Editing
  @Resolved(with: NoteID(value: 1), "two arguments") private var note: NoteModel

  var body: some View {
    TextField(greeting, text: $combine.text)
    TextField(note.title, text: $editing.text)
    Text(container == nil ? "none" : "some")
    PreviewContainer(AppAssembly()) { SearchView() }
  }
}

@MainActor func makeControllers(
  _ storyboard: UIStoryboard, _ provider: Provider<NoteController, NSCoder>
) -> [NoteController?] {
  [
    storyboard.instantiateViewController(identifier: "Note", using: provider),
    storyboard.instantiateInitialViewController(using: provider),
  ]
}
