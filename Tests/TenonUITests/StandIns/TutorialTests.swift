// Uses the screen of docs/tutorial.md as its user would. It is compiled with that page's files.

import Hosting
import SwiftUI
import Testing

@MainActor @Suite(.serialized, .timeLimit(.minutes(1))) struct TutorialTests {
  @Test func thePreviewShowsTheSample() async throws {
    try await logInAndOut(of: HostingView(preview()), seeing: "A sample")
  }

  @Test func theAppShowsTheUsersMail() async throws {
    try await logInAndOut(of: HostingView(MailApp().body), seeing: "Welcome, ada")
  }

  private func logInAndOut(of screen: HostingView, seeing subject: String) async throws {
    try await screen.wait(for: ["Log in"])
    screen.press("Log in")
    try await screen.wait(for: [subject, "Log out"])
    screen.press("Log out")
    try await screen.wait(for: ["Log in"])
  }
}
