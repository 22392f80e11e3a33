// Classes to subclass.
import Foundation
import MockFixtureBase
import Observation

nonisolated class Gateway: CustomStringConvertible {
  let key: String
  var retries = 3
  var label: String
  private(set) var sent: [String] = []
  weak var delegate: AnyObject?
  var banner: String { "gateway \(key)" }
  var description: String { "a gateway" }

  init(key: String, label: String = "main") {
    (self.key, self.label) = (key, label)
    self.label += decorate()
    connect()
  }

  convenience init?(number: Int) { self.init(key: "\(number)") }

  class func version() -> Int { 1 }
  static func fixed() -> Int { 2 }
  final func sealed() -> Int { 3 }
  private func decorate() -> String { suffix() }

  func suffix() -> String { "!" }
  func connect() { sent.append("hello") }
  func post(_ text: String, urgent: Bool = false) throws -> Int {
    sent.append(text)
    return text.count
  }

  func postTwice(_ text: String) throws -> Int { try post(text) + post(text) }
  func fetch(_ draft: Draft) async -> Draft { draft }
  func log(_ parts: String...) -> Int { parts.count }
  func own(_ user: consuming User, _ other: borrowing User, _ draft: sending Draft) {}
  func map<T>(_ body: () throws -> T) rethrows -> T { try body() }
  func copy() -> Self { self }
  func opaque() -> some Equatable { 1 }
  @available(*, unavailable) func gone() {}
  subscript(index: Int) -> String {
    get { "item" }
    set {}
  }
}

nonisolated class Unshareable { func run() {} }

@available(*, unavailable) extension Unshareable: Sendable {}

nonisolated extension Unshareable {
  var mock: Bool { false }
}

nonisolated class UserService: Service<User> {
  override func name() -> String { "users" }
  func count() -> Int { 1 }
}

nonisolated class Stack<Element: Equatable> where Element: Sendable {
  struct Entry { let element: Element }

  func push(_ element: Element) -> Entry? { Entry(element: element) }
  func merge(_ other: Stack) {}
}

@MainActor class Navigator {
  var path: [String] = []

  func show(_ draft: Draft) async -> Bool { true }
  nonisolated func identifier() -> Int { 1 }
}

/// On the main actor only where that is the module's default.
class Importer: NSObject {
  var draft: Draft?
  lazy var cache: [String: Int] = [:]

  func run(_ draft: Draft) async -> Draft { draft }
}

@MainActor protocol Screenlike {}

/// On the main actor by its conformance.
class InferredScreen: Screenlike {
  func load(_ draft: Draft) async {}
}

@Observable nonisolated class Profile {
  var name = "real"
  var initials: String { "R" }
}
