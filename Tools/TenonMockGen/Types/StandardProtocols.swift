import TenonSource

/// What a mock must implement when its protocol inherits one whose source is never read.
///
/// These are read like any other protocol. Each lists only what has no default implementation. An alias
/// beside an associated type is what the mock uses unless the inheriting protocol says otherwise.
final class StandardProtocols {
  static let module: String = "(standard)"

  /// Those that ask nothing of a class, or that ``MockWriter`` implements by the mock's identity.
  private static let markers: Set<String> = [
    "Actor", "Any", "AnyObject", "Copyable", "CustomNSError", "Equatable", "Error", "Escapable", "Hashable",
    "LocalizedError", "Observable", "ObservableObject", "Sendable", "SendableMetatype",
  ]

  private static let source: String = """
    protocol Comparable: Equatable { static func < (lhs: Self, rhs: Self) -> Bool }
    protocol Identifiable<ID> { associatedtype ID: Hashable; var id: ID { get } }
    protocol CustomStringConvertible { var description: String { get } }
    protocol CustomDebugStringConvertible { var debugDescription: String { get } }
    protocol LosslessStringConvertible: CustomStringConvertible { init?(_ description: String) }
    protocol CustomReflectable { var customMirror: Mirror { get } }
    protocol TextOutputStream { mutating func write(_ string: String) }
    protocol RandomNumberGenerator { mutating func next() -> UInt64 }
    protocol Encodable { func encode(to encoder: any Encoder) throws }
    protocol Decodable { init(from decoder: any Decoder) throws }
    protocol Codable: Decodable, Encodable {}
    protocol CodingKey: Sendable, CustomStringConvertible, CustomDebugStringConvertible {
      var stringValue: String { get }
      var intValue: Int? { get }
      init?(stringValue: String)
      init?(intValue: Int)
    }
    protocol CaseIterable { static var allCases: [Self] { get } }
    protocol RawRepresentable<RawValue> {
      associatedtype RawValue
      init?(rawValue: RawValue)
      var rawValue: RawValue { get }
    }
    protocol IteratorProtocol<Element> { associatedtype Element; mutating func next() -> Element? }
    protocol Sequence<Element> { associatedtype Element; func makeIterator() -> AnyIterator<Element> }
    protocol AsyncIteratorProtocol<Element> {
      associatedtype Element
      mutating func next() async throws -> Element?
    }
    protocol AsyncSequence<Element> {
      associatedtype Element
      func makeAsyncIterator() -> AsyncThrowingStream<Element, any Error>.Iterator
    }
    protocol Collection<Element> {
      associatedtype Element
      associatedtype Index: Comparable
      var startIndex: Index { get }
      var endIndex: Index { get }
      func index(after index: Index) -> Index
      subscript(position: Index) -> Element { get }
    }
    protocol BidirectionalCollection<Element>: Collection { func index(before index: Index) -> Index }
    protocol RandomAccessCollection<Element>: BidirectionalCollection {}
    protocol MutableCollection<Element>: Collection { subscript(position: Index) -> Element { get set } }
    protocol ExpressibleByNilLiteral { init(nilLiteral: ()) }
    protocol ExpressibleByBooleanLiteral { init(booleanLiteral value: Bool) }
    protocol ExpressibleByIntegerLiteral { init(integerLiteral value: Int) }
    protocol ExpressibleByFloatLiteral { init(floatLiteral value: Double) }
    protocol ExpressibleByStringLiteral { init(stringLiteral value: String) }
    protocol ExpressibleByStringInterpolation: ExpressibleByStringLiteral {}
    protocol ExpressibleByArrayLiteral {
      associatedtype ArrayLiteralElement
      init(arrayLiteral elements: ArrayLiteralElement...)
    }
    protocol SerialExecutor: AnyObject, Sendable { func enqueue(_ job: consuming ExecutorJob) }
    protocol Clock<Duration>: Sendable {
      associatedtype Duration
      associatedtype Instant
      typealias Instant = ContinuousClock.Instant
      typealias Duration = Instant.Duration
      var now: Instant { get }
      var minimumResolution: Duration { get }
      func sleep(until deadline: Instant, tolerance: Duration?) async throws
    }
    protocol Cancellable { func cancel() }
    """

  private lazy var index: SourceIndex = SourceIndex(sources: [(Self.module, Self.module, Self.source)])
  private lazy var protocols: [String: Declaration] = Dictionary(
    uniqueKeysWithValues: index.files.flatMap(\.declarations).map { ($0.name, $0) })

  func isMarker(_ name: String) -> Bool { Self.markers.contains(name) }

  func declaration(named name: String) -> Declaration? { protocols[name] }

  func declares(_ name: String) -> Bool { isMarker(name) || protocols[name] != nil }
}
