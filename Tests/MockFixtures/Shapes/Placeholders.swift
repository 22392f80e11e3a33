// Results that an unstubbed call must make up.
import Foundation
import MockFixtureBase

nonisolated protocol SystemValues {
  func date() -> Date
  func identifier() -> UUID
  func url() -> URL
  func locale() -> Locale
  func calendar() -> Calendar
  func size() -> CGSize
  func length() -> Measurement<UnitLength>
  func range() -> ClosedRange<Date>
  func result() -> Swift.Result<Int, any Error>
  func typedResult() -> Swift.Result<(Int, User), StoreError>
  func lockedResult() -> Swift.Result<Token, StoreError>
  func task() -> Task<Int, Never>
  func anything() -> Any
  func object() -> any NSObjectProtocol
  func pair() -> (code: Int, body: (Data, User))
  func action() -> (Int, inout String) -> Void
  func mainActorAction() -> @MainActor () -> Void
  func loader() -> @Sendable (Int) async throws -> (User, Int)
}

/// On the main actor where that is the module's default, though the protocol below is not.
struct Order {
  enum Status {
    case shipped(on: Date)
    case open
  }

  let total: Money
  var status: Status
  let first, second: Int
  var note: String?
  var tags = ["new"]
  let version = 2
  let onCancel: (String) -> Bool
  var isFree: Bool { total.cents == 0 }
}

nonisolated indirect enum Tree {
  case branch(Tree, Tree)
  case leaf(User, weight: Int)
}

nonisolated struct Page<Item> {
  let current: Item
  let others: [Item]
}

nonisolated final class Options {
  let retries: Int

  init(values: [String: Int]) { retries = values["retries"] ?? 3 }
}

/// Its initialiser does work, so no placeholder may run it.
nonisolated final class Connection {
  init() { print("connecting") }
}

nonisolated struct Percentage {
  let value: Int

  init(_ value: Int) {
    precondition(value > 0)
    self.value = value
  }

  init(whole: Bool) { value = 100 }
}

nonisolated protocol Session: AnyObject {
  var user: User { get }
  func renew() -> any Session
  func inbox() -> any Inbox
}

/// No test names its mock.
nonisolated protocol Inbox { func unread() -> Int }

nonisolated protocol OwnValues {
  func order() -> Order
  func tree() -> Tree
  func page() -> Page<Page<User>>
  func options() -> Options
  func percentage() -> Percentage
  func payload() -> Payload
  func session() -> any Session
  func users() -> any Repository<User>
  func decoded<T: Decodable>(_ type: T.Type) -> T
  func typedToken() throws(StoreError) -> Token
  func thrownToken() throws -> Token
  func token() -> Token
  func connection() -> Connection
}

nonisolated protocol Source {
  associatedtype Value
  func next() -> Value
  func page() -> Page<Value>
}

nonisolated struct Reading { let celsius: Double }

// Types whose placeholders must compile or be left out. No test calls these.

@propertyWrapper nonisolated struct Clamped { var wrappedValue: Int }
struct Wrapped { @Clamped var level: Int }
nonisolated struct Secretive { private var key: Int }
nonisolated struct Endless<Value> { let next: () -> Endless<[Value]> }
@available(*, deprecated) nonisolated struct Obsolete {}
@DiskActor struct OnDisk { init(path: String) {} }
actor Worker {}

nonisolated struct Twofold {
  init(value: Int) {}
  init(value: User) {}
  init?(text: String) { nil }
  init(async: Bool) async {}
  init(some: some Named) {}
  init(change: inout Int) {}
  init(lazy: @autoclosure () -> Int) {}
  @available(*, deprecated) init() {}
  init(_ first: Int = 0, _ second: User) {}
  init(`default`: Any, body: (Int) -> Void, kind: User.Type, rest: Int...) throws {}
}

nonisolated enum Platform {
  #if NEVER_SET
    case absent
  #endif
  @available(*, deprecated) case old
  case `default`(_ code: Int)
}

nonisolated struct Varying {
  #if os(Linux)
    let descriptor: Int
  #endif
}

#if os(Linux)
  nonisolated struct Handle { let number: Int }
#else
  nonisolated struct Handle { let port: String }
#endif

nonisolated protocol AwkwardValues {
  func all() -> (Wrapped, Secretive, Endless<Int>, OnDisk, Worker, Twofold, Platform, Varying, Handle)
  func each() -> (Twofold, Platform, Handle, Worker)
  @available(*, deprecated) func obsolete() -> Obsolete
  func nested() -> () -> (User, () -> Int)
  func curried() -> (Int) -> (Int) -> Page<() -> Void>
  func fatal() -> () -> Never
  func callback() -> @convention(c) () -> Int32
}
