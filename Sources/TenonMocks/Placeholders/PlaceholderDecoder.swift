/// Makes a `Decodable` type whose source was not read: each value that it asks for is a placeholder.
///
/// No key is listed and no list has elements, so whatever is optional stays empty.
struct PlaceholderDecoder: Decoder, SingleValueDecodingContainer, UnkeyedDecodingContainer {
  let maker: PlaceholderMaker

  var codingPath: [any CodingKey] { [] }
  var userInfo: [CodingUserInfoKey: Any] { [:] }
  var count: Int? { 0 }
  var currentIndex: Int { 0 }
  var isAtEnd: Bool { true }

  func container<Key>(keyedBy _: Key.Type) -> KeyedDecodingContainer<Key> {
    KeyedDecodingContainer(Keyed(decoder: self))
  }

  func unkeyedContainer() -> any UnkeyedDecodingContainer { self }
  func singleValueContainer() -> any SingleValueDecodingContainer { self }
  func nestedContainer<Key>(keyedBy type: Key.Type) -> KeyedDecodingContainer<Key> {
    container(keyedBy: type)
  }
  func nestedUnkeyedContainer() -> any UnkeyedDecodingContainer { self }
  func superDecoder() -> any Decoder { self }
  func decodeNil() -> Bool { true }
  func decode<Value: Decodable>(_ type: Value.Type) throws -> Value { try maker.make(type) }

  private struct Keyed<Key: CodingKey>: KeyedDecodingContainerProtocol {
    let decoder: PlaceholderDecoder

    var codingPath: [any CodingKey] { [] }
    var allKeys: [Key] { [] }

    func contains(_: Key) -> Bool { false }
    func decodeNil(forKey _: Key) -> Bool { true }
    func decode<Value: Decodable>(_ type: Value.Type, forKey _: Key) throws -> Value {
      try decoder.decode(type)
    }
    func nestedUnkeyedContainer(forKey _: Key) -> any UnkeyedDecodingContainer { decoder }
    func superDecoder() -> any Decoder { decoder }
    func superDecoder(forKey _: Key) -> any Decoder { decoder }

    func nestedContainer<Nested>(keyedBy type: Nested.Type, forKey _: Key) -> KeyedDecodingContainer<Nested> {
      decoder.container(keyedBy: type)
    }
  }
}
