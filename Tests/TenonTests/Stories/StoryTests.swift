import Foundation
import Tenon
import Testing

/// However a scope is opened and closed, it commits exactly when its owner hears of success. `Audit` has the rest.
///
/// The stories run in a process of their own, so that the test can read the errors that go to standard error.
@Suite(.timeLimit(.minutes(60))) struct StoryTests {
  /// Set TENON_FAULT_STORIES for a longer run.
  static let stories =
    ProcessInfo.processInfo.environment["TENON_FAULT_STORIES"].flatMap(Int.init) ?? (isShortRun ? 10 : 60)

  @Test func oneScopeSurvivesEachFaultAtEachStep() async throws {
    let result = await #expect(processExitsWith: .success, observing: Self.streams) {
      for opening in Story.Opening.allCases {
        var story = Story(levels: [opening == .replacedSlot ? .replaced : Story.Level(opening: opening)])
        try await StoryTests.check(story, name: "\(opening)") { $0 }
        // A second error, behind that of the fault, is the one that could get lost.
        story.failingStep = Story.Step(.closeLink, 1)
        try await StoryTests.check(story, name: "\(opening), failing") {
          $0.filter { $0.strike?.step.kind == .firstWrite }
        }
      }
    }
    expectNoLostError(in: try #require(result))
  }

  @Test func nestedScopesSurviveRandomFaults() async throws {
    let result = await #expect(processExitsWith: .success, observing: Self.streams) {
      for seed in 0..<StoryTests.stories {
        var random = Seeded(seed)
        try await StoryTests.check(Story(using: &random), name: "seed \(seed)") {
          Array($0.shuffled(using: &random).prefix(15))
        }
      }
    }
    expectNoLostError(in: try #require(result))
  }

  private static var streams: [any PartialKeyPath<ExitTest.Result> & Sendable] {
    [\.standardOutputContent, \.standardErrorContent]
  }

  /// Runs the story as it is, to learn which steps it takes, and then with the chosen faults at those steps.
  private static func check(_ story: Story, name: String, choosing: ([Story]) -> [Story]) async throws {
    let events = try await run(story, name: name)
    let steps = story.depths.flatMap { level in Story.Step.Kind.allCases.map { Story.Step($0, level) } }
    let variants = story.variants(at: steps.filter { events.contains(.began($0)) })
    for (number, variant) in choosing(variants).enumerated() {
      _ = try await run(variant, name: "\(name).\(number)")
    }
  }

  /// Prints a line for each error that no caller got.
  private static func run(_ story: Story, name: String) async throws -> [Stage.Event] {
    let stage = Stage(story, name: name)
    let watchdog = Task {
      try await Task.sleep(for: .seconds(120))
      Issue.record("It hangs, or leaks a value: \(story): \(stage.record.value.events)")
      exit(EXIT_FAILURE)
    }
    defer { watchdog.cancel() }
    let record = try await stage.perform()
    let audit = Audit(story: story, record: record)
    if case let breaches = audit.breaches, !breaches.isEmpty {
      Issue.record("Not so: \(breaches), in \(story): \(record.events)")
      // One fault breaks hundreds of stories.
      exit(EXIT_FAILURE)
    }
    for failure in audit.unheard { print("\(failure.name)\t\(story): \(record.events)") }
    try await eventually { record.values.allSatisfy { $0.object == nil } }
    return record.events
  }

  private func expectNoLostError(in result: ExitTest.Result) {
    let printed = Set(result.standardErrorContent.split(separator: UInt8(ascii: "\"")))
    let unheard = result.standardOutputContent.split(separator: UInt8(ascii: "\n"))
    #expect(!unheard.isEmpty)
    for line in unheard where !printed.contains(line.prefix { $0 != UInt8(ascii: "\t") }) {
      Issue.record("An error was lost: \(String(decoding: line, as: UTF8.self))")
    }
  }
}
