#if canImport(SwiftUI)
  import Observation
  import SwiftUI
  import Testing

  /// Holds the suites that draw views. They take turns, since they share the display.
  @Suite(.serialized, .timeLimit(.minutes(2))) enum Hosted {}

  /// Shows a test's views, and notes what they and their services do.
  @MainActor @Observable final class Stage {
    /// Views branch on this, and a test moves it on.
    var step = 0
    @ObservationIgnored private(set) var log: [String] = []
    @ObservationIgnored private var screen: Screen?

    func record(_ event: String) { log.append(event) }
    func count(_ event: String) -> Int { log.filter { $0 == event }.count }
    func events(_ prefixes: String...) -> [String] { log.filter { prefixes.contains(where: $0.hasPrefix) } }

    /// The closure is a view's body, so it runs again when `step` changes.
    func show(@ViewBuilder _ content: @escaping () -> some View) {
      screen = Screen(VStack { Drawing(content: content) })
    }

    /// Draws frames until the event has happened.
    func wait(for event: String, sourceLocation: SourceLocation = #_sourceLocation) async throws {
      while !log.contains(event) {
        try #require(!Task.isCancelled, "'\(event)' is not in \(log)", sourceLocation: sourceLocation)
        screen?.draw()
        try? await Task.sleep(for: .milliseconds(2))
      }
    }

    /// A view that records an event whenever it is made part of a body.
    func mark(_ event: String) -> some View {
      record(event)
      return Color.clear
    }
  }

  struct Drawing<Content: View>: View {
    let content: () -> Content

    var body: some View { content() }
  }
#endif
