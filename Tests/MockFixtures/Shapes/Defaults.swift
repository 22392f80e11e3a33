// Protocols whose extensions implement some of their members.
import Foundation
import MockFixtureBase

nonisolated protocol Greeter: Hashable {
  var name: String { get set }
  var title: String { get }
  static func language() -> String
  func greet() -> String
  func shout(times: Int) async throws -> String
  func join(_ parts: String...) -> String
  func describe<T>(_ value: T) -> String
  func page(_ number: Int) -> Int
  mutating func rename(to name: String)
}

nonisolated extension Greeter {
  var title: String { "friend" }
  static func language() -> String { "en" }
  func greet() -> String { "Hi " + name }
  func shout(times: Int) -> String { greet() + String(repeating: "!", count: times) }
  func join(_ parts: String...) -> String { parts.joined() }
  func describe<Value>(_ value: Value) -> String { "\(value)" }
  /// Only adds a default argument.
  func page(_ number: Int = 1) -> Int { page(number) }
  mutating func rename(to name: String) { self.name = name }
}

nonisolated protocol Queue {
  associatedtype Job
  var jobs: [Job] { get }
  func first() throws -> Job?
  func isIdle() -> Bool
}

nonisolated extension Queue {
  func first() -> Job? { jobs.first }
}

/// Not a default for every conformer.
nonisolated extension Queue where Job == Int {
  func isIdle() -> Bool { true }
}

protocol Tally: Actor {
  var count: Int { get }
  func doubled() -> Int
}

extension Tally {
  func doubled() -> Int { count * 2 }
}

@MainActor protocol Coordinator: NSObjectProtocol {
  func start()
  func restart(_ draft: Draft) async
}

extension Coordinator {
  func restart(_ draft: Draft) async { start() }
}

/// Its extension is on the main actor where that is the module's default.
nonisolated protocol Loosely { func level() -> Int }

nonisolated extension Loosely {
  func level() -> Int { 1 }
}
