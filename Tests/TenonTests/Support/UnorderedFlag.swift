@testable import Tenon

/// A flag whose readers learn nothing about the writer's other memory, in the eyes of Thread Sanitizer too.
final class UnorderedFlag: Sendable {
  private let flag = Atomic()

  var isSet: Bool { flag.word.peek() != 0 }

  func set() { flag.set() }
}
