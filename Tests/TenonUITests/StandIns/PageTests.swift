// Uses the views of docs/ui.md as their user would. It is compiled with that page's code, as a program of its own,
// since a process has only one default container.

import Hosting
import SwiftUI
import Tenon
import TenonUI
import Testing

nonisolated struct EmptyNoteStore: NoteStore {}

@MainActor @Suite(.serialized, .timeLimit(.minutes(1))) struct PageTests {
  private let search: Set<String> = ["Search", "First note"]

  // The previews come first, so that the later tests show that they leave the default container alone.

  @Test func thePreviewsShowTheirContent() async throws {
    let signedIn = PreviewContainer(AppAssembly()) {
      Instance((any NoteStore).self, EmptyNoteStore())
    } content: {
      SignedInView(user: User(name: "ada"))
    }
    try await HostingView(signedIn).wait(for: search)

    let alone = PreviewContainer {
      try Container {
        Instance((any NoteStore).self, EmptyNoteStore())
        Transient(SearchModel.init)
      }
    } content: {
      NavigationStack { SearchView() }
    }
    try await HostingView(alone).wait(for: search)
  }

  @Test func aPreviewShowsALiveServiceAsAnError() async throws {
    let screen = HostingView(PreviewContainer(AppAssembly()) { SignedInView(user: User(name: "ada")) })
    try await screen.wait { screen.labels.contains { $0.contains("[live-in-test]") } }
  }

  @Test func theAppLaunchesLogsInAndLogsOut() async throws {
    let launch = Launch()
    let screen = HostingView(MainView())
    try await screen.wait { launch.result != nil }
    try launch.result?.get()
    #expect(Container.current?.phase == .running)
    for _ in 0..<10 {
      try await screen.wait(for: ["Log in"])
      screen.press("Log in")
      try await screen.wait(for: search.union(["Log out"]))
      let query = try #require(screen.text(of: "Search"))
      #expect(query.wrappedValue == "")
      query.wrappedValue = "glue"
      screen.press("First note")
      try await screen.wait { screen.labels.contains("Title") }
      screen.press("Log out")
    }
    try await screen.wait(for: ["Log in"])
  }

  @Test func aScopeViewEntersTheDefaultContainer() async throws {
    let screen = HostingView(SignedInView(user: User(name: "ada")))
    try await screen.wait(for: search)
    screen.press("First note")
    try await screen.wait { screen.labels.contains("Title") }
  }

  private struct Greeting: View {
    @Environment(\.container) private var container
    @Resolved private var user: User

    var body: some View { Text("\(user.name), \(container?.require(User.self).name ?? "nobody")") }
  }

  @Test func aViewWithNoContainerUsesTheCurrentOne() async throws {
    let screen = HostingView(Greeting())
    try await Container { Instance(User(name: "current")) }.withCurrent {
      try await screen.wait(for: ["current, current"])
    }
  }
}
