// Signatures that are legal and rare. Their mocks must compile, with forwarding, under every setting.
import Foundation
import MockFixtureBase

nonisolated protocol Locking { func lock() }

/// A class cannot declare both `lock` and `lock()`.
nonisolated protocol LockOwner: Locking { var lock: Int { get } }

extension LockOwner {
  nonisolated func lock() {}
}

/// The compiler cannot infer these from the members.
nonisolated protocol Dispatching {
  associatedtype Action
  associatedtype Effect = Void
  static var initial: Action { get }
  func dispatch(_ action: Action)
  func dispatch(_ effect: Effect)
  func map<Effect2>(_ change: (Action) -> Effect2) -> Effect2
}

nonisolated protocol ShadowsAction { func run<Action>(_ action: Action) }
nonisolated protocol DispatchingRunner: Dispatching, ShadowsAction {}

nonisolated protocol Voids: ExpressibleByNilLiteral {
  func take(_ nothing: Void)
  func call(_ body: (()) -> Void)
  var nothing: Void { get set }
  func stop() -> Never
  func fail() throws -> Never
  func impossible(_ value: Never)
  func neverThrows() throws(Never) -> Int
}

nonisolated protocol Compound {
  func pair() -> (code: Int, body: [String: [Int?]])
  func kinds(_ first: any Named.Type, _ second: (any Named).Type, _ third: AnyClass) -> (any Named & Closing)?
  func labelled(_ body: (_ value: Int, _ more: String...) throws -> Void) rethrows
  func element<C: Collection>(of values: C) -> C.Element where C.Index == Int
  func opaque(_ values: some Collection<Int>, _ maybe: (some Named)?, _ type: (some Named).Type)
  func keyed<T>(_ path: KeyPath<User, T>, _ table: [String: T], _ pair: (T, Int)) -> [String: T]
  func lazy<T>(_ value: @autoclosure () -> T, _ later: @escaping @autoclosure () -> T) -> T?
  func nested<T>(_ body: (@escaping (T) -> Void) -> Void, _ edit: (inout T) -> Void)
  func spread<T>(_ values: T...) -> [T]
  func bound<T: Screen>(_ screen: T, _ other: some AnyObject)
  func isolatedAny(_ work: sending @escaping @isolated(any) () async -> Void)
  func detached<T>(_ work: @escaping @Sendable () async -> T, _ done: @escaping (Draft) async -> Void)
  func pointer(_ callback: @convention(c) (Int32) -> Void, _ bytes: UnsafePointer<UInt8>!)
  func span(_ bytes: Span<UInt8>) -> Int
  func twice(value: Int, value: String)
  func `with spaces`(`a label`: Int)
  func größe(für wert: Int) -> Int
  var `self`: Int { get }
  var `init`: Int { mutating get nonmutating set }
  var implicit: (any Named)! { get set }
  var callback: Completion? { get set }
  var aliased: Completion { get set }
  static subscript(name: String) -> Int { get set }
  subscript(_ values: Int...) -> Int { get }
  static prefix func - (value: Self) -> Self
  init<T: Encodable>(encoding value: T, _ more: Int...) async throws(StoreError)
  init(_ body: () throws -> Void) rethrows
  init!(forced: Bool)
}

nonisolated protocol SelfReferring: Hashable {
  associatedtype Next: SelfReferring
  associatedtype Copy where Copy == Self
  static func == (lhs: Self, rhs: Self) -> Bool
  func next() -> Next
  func copy() -> Copy?
  func all(_ path: KeyPath<Self, Int>, _ type: Self.Type) -> [Self]
  func visit(_ body: (Self) -> Void)
}

nonisolated protocol Failure: LocalizedError { var code: Int { get } }
nonisolated protocol Stubs {
  var _recorder: Int { get }
  var _spied: Int { get }
}
nonisolated protocol Real: ~Copyable { consuming func finish() }

@available(*, deprecated, message: "gone") nonisolated protocol Retired { func run() }

@_spi(Fixtures) nonisolated public protocol Hidden { func run() }

@preconcurrency @MainActor protocol Legacy: Sendable, Equatable {
  init(draft: Draft)
  func each<T>(_ body: (T) async throws -> Void) async rethrows
  func many(_ names: String...) async
  var remote: Draft { get async }
}

protocol Mailbox<Message>: Actor, Hashable {
  associatedtype Message
  init(capacity: Int) async throws
  subscript(index: Int) -> Int { get set }
  var onChange: (Int) -> Void { get set }
  func post(_ message: Message) -> Int
  func typed() async throws(StoreError) -> Int
  func note(_ text: @autoclosure () -> String, _ draft: sending Draft) -> sending Draft
  func opaque(_ value: some Named)
  func later(_ work: @escaping @Sendable () -> Void, _ value: inout Draft) async
  @MainActor func render()
}

nonisolated protocol Channel: Sendable {
  associatedtype Item
  associatedtype Problem: Error
  var last: Item? { get async throws(Problem) }
  func send(_ item: Item, _ note: @autoclosure () -> String) throws(Problem)
  func receive() async throws(Problem) -> sending Item
  func each(_ body: (Item) throws -> Void) rethrows
  func swap(_ item: inout Item, _ other: consuming Item)
  @MainActor func show(_ item: Item)
}

nonisolated class Box<Value> {
  init(value: Value) {}
}

nonisolated protocol Boxed where Self: Box<Int> { func open() -> Int }

@MainActor class Controller {}

protocol Controlled: Controller, Equatable {
  // In Swift 5 this is nonisolated, and no subclass of `Controller` can satisfy it without a warning.
  #if swift(>=6)
    init(name: String)
  #endif
  func show()
}

nonisolated protocol Spelled {
  var delay: TimeInterval { get }
  func send(_ names: [String], to user: User?, _ done: Completion)
  func send(_ count: Int)
}

/// Restates its parent in other words, and adds one true overload.
nonisolated protocol Respelled: Spelled {
  var delay: Double { get set }
  func send(_ names: Swift.Array<String>, to user: Swift.Optional<User>, _ done: (Int) -> Void)
  func send(_ count: inout Int)
}

// A spy's closures for these use a constrained generic parameter, whose conformance may be isolated.

nonisolated protocol Listed: Identifiable, Hashable, Sendable {
  func move(to id: ID) async throws -> ID?
}

@MainActor protocol Selecting {
  associatedtype Choice: Equatable
  var choice: Choice { get set }
  func confirm(_ choice: Choice) async -> Bool
}
