// Uses Examples/Notes as its user would. It is compiled with that app's tests.

import Hosting
import SwiftUI
import Testing

@testable import Notes

@MainActor @Test(.timeLimit(.minutes(1))) func theAppLaunchesAndAPushedNoteHasItsNotebook() async throws {
  let screen = HostingView(NotesApp().body)
  try await screen.wait(for: ["Buy glue", "Cut the mortise"])
  screen.press("Buy glue")
  try await screen.wait(for: ["Workshop: Buy glue"])
}
