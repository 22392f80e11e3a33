import MockFixtureBase

nonisolated protocol Coder {
  func decode<T: Decodable>(_ type: T.Type, from text: String) throws -> T
  func send(_ value: some Encodable & Sendable)
  func first<T>(of values: [T]) -> T?
  func each<T>(of values: [T], _ body: (T) -> Void)
  func subscribe<T>(to type: T.Type, _ body: @escaping @Sendable (T) -> Void)
  func update<T>(_ value: inout T)
  func sum<S: Sequence>(_ values: S) -> Int where S.Element == Int
  func pack<each T>(_ values: repeat each T) -> Int
  func change<T>(_ value: T, by change: Transform<T>) -> T
}

nonisolated public protocol Repository<Item>: Sendable {
  associatedtype Item: Sendable
  func all() async throws -> [Item]
  func add(_ item: Item)
}

nonisolated protocol Cache {
  associatedtype Key: Hashable
  associatedtype Value
  typealias Entry = (key: Key, value: Self.Value)

  var newest: Value? { get set }
  mutating func insert(_ entry: Entry)
  func update(_ key: Key, _ body: (inout Value) -> Void)
  subscript(key: Key) -> Value? { get set }
  func size() -> Int
}

nonisolated protocol UserStore: Repository<User> {}

nonisolated protocol NameCache: Cache where Key == Int, Value: Collection, Value.Element == Character {}

nonisolated protocol Row: Identifiable, Hashable, CustomStringConvertible {
  var id: Int { get }
}

nonisolated protocol Record: Codable, Comparable {}

nonisolated protocol Pages: RandomAccessCollection where Element == String, Index == Int {}

nonisolated protocol Lines: Sequence<String> {}

nonisolated protocol Events: AsyncSequence where Element == Int {}
