import SwiftUI
import TenonUI

struct NotesView: View {
  @Resolved private var model: NotesModel

  var body: some View {
    List(model.titles, id: \.self) { title in
      Button(title) { model.opened = title }
    }
    .navigationDestination(item: $model.opened) { title in NoteView(title: title) }
    .task { await model.load() }
  }
}

struct NoteView: View {
  @Resolved private var model: NoteModel

  init(title: String) { _model = Resolved(with: title) }

  var body: some View { Text(model.heading) }
}
