import Hosting
import Testing

extension HostingView {
  /// Draws frames until the texts and controls on screen are these, in any order.
  func wait(for expected: Set<String>, sourceLocation: SourceLocation = #_sourceLocation) async throws {
    try await wait(sourceLocation: sourceLocation) { Set(labels) == expected }
  }

  func wait(sourceLocation: SourceLocation = #_sourceLocation, until isDone: () -> Bool) async throws {
    repeat {
      try #require(!Task.isCancelled, "The screen shows \(labels)", sourceLocation: sourceLocation)
      try? await Task.sleep(for: .milliseconds(2))
      draw()
    } while !isDone()
  }
}
