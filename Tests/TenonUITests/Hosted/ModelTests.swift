#if canImport(SwiftUI)
  import Combine
  import Observation
  import SwiftUI
  import Tenon
  import TenonUI
  import Testing

  @MainActor private protocol Editing: AnyObject { var text: String { get set } }

  @MainActor @Observable private final class Draft: Editing {
    var text: String
    init(text: String) { self.text = text }
  }

  @MainActor private final class CombineDraft: ObservableObject, Editing {
    nonisolated(unsafe) let objectWillChange = ObservableObjectPublisher()
    var text = "combine" { willSet { objectWillChange.send() } }
  }

  private nonisolated struct Note: Identifiable, Equatable {
    let id: Int
    var title = ""
  }

  @MainActor private final class NoteModel {
    let note: Note
    init(note: Note) { self.note = note }
  }

  /// What the views have handed out, oldest first.
  @MainActor private final class Captured {
    var bindings: [SwiftUI.Binding<String>] = []
    var actions: [() -> Draft] = []
    var notes: [NoteModel] = []
  }

  extension Hosted {
    @MainActor struct ModelTests {
      private let stage = Stage()
      private let captured = Captured()

      private func makeContainer(_ text: String) throws -> Container {
        try Container {
          Instance(text)
          Instance("keyed").named(ServiceKey<String>("title"))
          Transient(Draft.init)
          Transient(NoteModel.init).taking(Note.self)
        }
      }

      private struct OwnModel: View {
        let stage: Stage
        @StateObject private var model = CombineDraft()
        var body: some View { stage.mark("own \(model.text)") }
      }

      private struct EveryForm: View {
        let stage: Stage
        @Resolved private var draft: Draft
        @Resolved(ServiceKey<String>("title")) private var title: String
        @Resolved(optional: true) private var absent: Int?
        @Resolved(optional: true) private var present: String?
        @Resolved(with: Note(id: 1)) private var model: NoteModel

        var body: some View {
          stage.mark("every \(draft.text) \(title) \(absent ?? -1) \(present ?? "nil") \(model.note.id)")
        }
      }

      @Test func aParentsRedrawRunsABodyNoMoreOftenThanWithStateObject() async throws {
        let container = try makeContainer("a")
        stage.show {
          VStack {
            OwnModel(stage: stage)
            EveryForm(stage: stage)
            stage.mark("step \(stage.step)")
          }
          .container(container)
        }
        for step in 0...20 {
          stage.step = step
          try await stage.wait(for: "step \(step)")
        }
        #expect(Set(stage.events("every")) == ["every a keyed -1 a 1"])
        #expect(stage.events("every").count <= stage.count("own combine"))
        #expect(stage.count("own combine") < 20)
      }

      private struct NoteView: View {
        let stage: Stage
        let captured: Captured
        @Resolved private var model: NoteModel

        init(_ note: Note, stage: Stage, captured: Captured) {
          (self.stage, self.captured) = (stage, captured)
          _model = Resolved(with: note)
        }

        var body: some View {
          let _ = captured.notes.append(model)
          stage.mark("note at \(stage.step)")
        }
      }

      @Test func anotherIdGivesAnotherModelAndAnEditDoesNot() async throws {
        let container = try makeContainer("a")
        let notes = [Note(id: 1), Note(id: 1, title: "edited"), Note(id: 2)]
        stage.show { NoteView(notes[stage.step], stage: stage, captured: captured).container(container) }
        var models: [NoteModel] = []
        for step in notes.indices {
          stage.step = step
          try await stage.wait(for: "note at \(step)")
          models.append(try #require(captured.notes.last))
        }
        #expect(models[0] === models[1])
        #expect(models[2].note.id == 2)
      }

      private struct Editor: View {
        let stage: Stage
        let captured: Captured
        @Resolved private var model: any Editing

        var body: some View {
          let _ = captured.bindings.append($model.text)
          stage.mark("shows \(model.text)")
        }
      }

      @Test(arguments: [false, true]) func aBindingWritesAndTheViewIsRedrawn(usesCombine: Bool) async throws {
        let container = try Container {
          Transient { () -> any Editing in usesCombine ? CombineDraft() : Draft(text: "combine") }
        }
        stage.show { Editor(stage: stage, captured: captured).container(container) }
        try await stage.wait(for: "shows combine")
        captured.bindings[0].wrappedValue = "typed"
        try await stage.wait(for: "shows typed")
      }

      private struct DraftView: View {
        let stage: Stage
        let captured: Captured
        @Resolved private var draft: Draft

        var body: some View {
          let _ = captured.bindings.append($draft.text)
          let _ = captured.actions.append { draft }
          stage.mark("shows \(draft.text)")
        }
      }

      /// Shows a draft from one container, and then the same view under another.
      private func swapContainers() async throws {
        let containers = [try makeContainer("first"), try makeContainer("second")]
        stage.show { DraftView(stage: stage, captured: captured).container(containers[stage.step]) }
        try await stage.wait(for: "shows first")
        stage.step = 1
        try await stage.wait(for: "shows second")
      }

      @Test func aBindingNeverWritesToAnotherContainersModel() async throws {
        try await swapContainers()
        captured.bindings[0].wrappedValue = "late"
        #expect(captured.actions.last?().text == "second")
        #expect(captured.actions[0]().text == "late")
      }

      @Test func anOldActionKeepsItsModelAndLeavesTheNewOneAlone() async throws {
        try await swapContainers()
        let shown = try #require(captured.actions.last?())
        #expect(captured.actions[0]().text == "first")
        shown.text = "typed"
        #expect(captured.actions.last?() === shown)
        try await stage.wait(for: "shows typed")
      }
    }
  }
#endif
