// One protocol for each family of signatures.
import MockFixtureBase

nonisolated public protocol UserRepository: Sendable {
  func fetchUser(id: Int) async throws -> User
  func save(_ user: User, force: Bool)
  func count() -> Int
  func favourite() -> User
}

nonisolated protocol Empties {
  func optional() -> User?
  func implicit(_ text: String!) -> User!
  func array() -> [User]
  func dictionary() -> [String: User]
  func set() -> Set<Int>
  func text() -> String
  func flag() -> Bool
  func number() -> Double
  func stream() -> AsyncStream<Int>
  func throwingVoid() throws
  func explicitVoid()
}

nonisolated protocol Overloads {
  func find(id: Int) -> String
  func find(name: String) -> String
  func put(_ value: Int)
  func put(_ value: [String])
  func read() -> Int
  func read() -> String?
  func load() -> Int
  func load() async -> Int
  func encode<T>(_ value: T) -> String where T: Encodable
  func encode<T: BinaryInteger>(_ value: T) -> String
  var size: Int { get }
  func size(of name: String) -> Int
}

nonisolated struct Ticket: ~Copyable { let number: Int }

nonisolated protocol Parameters {
  func bump(_ value: inout Int)
  mutating func advance(by step: Int) -> Int
  func log(_ parts: String..., level: Int) -> Int
  func unnamed(_: Int, _: String)
  func `repeat`(`in` place: String, default: Int, `self`: Int, `inout`: Bool)
  func own(_ first: consuming User, _ second: borrowing User, _ third: sending Draft)
  func make() -> sending Draft
  func punch(_ ticket: borrowing Ticket) -> Int
  func spend(_ ticket: consuming Ticket, at place: String)
  func clash(answer: Int, handler: Int, mock: Int, real: Int, error: Int) -> Int
  func isolated(to isolation: isolated (any Actor)?, _ draft: Draft) async -> Draft
}

nonisolated protocol Closures {
  typealias Handler = (String) -> Void

  func later(_ completion: @escaping (Int) -> Void)
  func now(_ body: (Int) -> Int) -> Int
  func note(_ message: @autoclosure () -> String)
  func attempt(_ value: @autoclosure () throws -> Int) rethrows -> Int
  func aliased(_ completion: Completion)
  func aliasedLater(_ completion: @escaping Completion)
  func transform(_ change: Transform<Int>) -> Int
  func local(_ handler: Handler, then next: Handler?)
  func route(_ table: [String: (Int) -> Void])
  func onMain(_ work: @escaping @MainActor @Sendable () async -> Void)
  func factory() -> () -> Int
  var onChange: (Int) -> Void { get set }
}

nonisolated protocol Throwing {
  func typed() throws(StoreError) -> Int
  func typedAsync() async throws(StoreError)
  func transaction<T>(_ body: () throws -> T) rethrows -> T
  func transactionAsync<T>(_ body: (Draft) async throws -> T) async rethrows -> T
  func generic<T, E: Error>(_ body: () throws(E) -> T) throws(E) -> T
}

nonisolated protocol Properties: AnyObject {
  var title: String { get set }
  var `default`: Int? { get set }
  var remote: Int { get async throws }
  var checked: Int { get throws(StoreError) }
  subscript(index: Int) -> String { get set }
  subscript<T>(key key: String, as type: T.Type) -> T? { get }
}

nonisolated protocol TypeLevel {
  static var version: Int { get set }
  static func make(name: String) -> Self
  static func + (lhs: Self, rhs: Int) -> Int
  init()
  init(name: String) throws
  init?(code: Int) async
  func adding(_ other: Self) -> Self
}

nonisolated protocol HasMock {
  var mock: Bool { get }
  func reset()
  func calls() -> Int
}

nonisolated protocol Conditional {
  #if os(Linux)
    func platform() -> Int
  #else
    func platform() -> String
  #endif
  #if FIXTURE_FLAG
    func flagged() -> Int
  #endif
  #if NEVER_SET
    func absent() -> NoSuchType
  #endif
  @available(macOS 26, iOS 26, *) func recent() -> Int
  @available(*, deprecated, message: "use \"recent\"") func old() -> Int
  @discardableResult func ignorable() -> Int
}

#if !NEVER_SET
  @available(macOS 15, iOS 18, *)
  nonisolated protocol Guarded {
    func run() -> Int
  }
#else
  protocol Guarded {
    func run() -> NoSuchType
  }
#endif
