// The check runs each of these by itself, and expects it to fail.
import Notes
import TenonTesting
import Testing
import XCTest

@MainActor final class MustFailInXCTest: XCTestCase {
  func testUnstubbed() async {
    // The failure is reported at the next line.
    _ = MockNotes().count()
  }

  func testBrokenGraph() async {
    assertValidGraph(NotesFeature())
  }
}

@Suite struct MustFail {
  @Test func unstubbedInADetachedTask() async {
    let notes = MockNotes()
    _ = await Task.detached { await notes.count() }.value
  }
}
