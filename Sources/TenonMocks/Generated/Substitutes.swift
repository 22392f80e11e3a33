/// The mocks of one whole graph, and which of them its container has taken.
@_spi(TenonMocks) public final class Substitutes: @unchecked Sendable {
  private let origin: Origin
  private let lock: Lock = Lock()
  /// Guarded by `lock`.
  private var mocks: [ObjectIdentifier: (mock: any Sendable, isTaken: Bool)] = [:]

  public init(_ fileID: StaticString, _ filePath: StaticString, _ line: UInt) {
    origin = Origin(fileID: fileID, filePath: filePath, line: line)
  }

  public func offer(_ mock: any Sendable, for service: Any.Type) {
    lock { mocks[ObjectIdentifier(service)] = (mock, false) }
  }

  /// Those of every mock, for the functions that take a whole graph.
  public var states: [any Sendable] {
    lock { mocks.values.map(\.mock) }.compactMap { $0 as? any AnyMock }.flatMap(\._tenonStates)
  }

  /// The container's side: the one mock that stands in for `service`, if there is one.
  public func substitute(for service: Any.Type) -> (any Sendable)? {
    lock {
      mocks[ObjectIdentifier(service)]?.isTaken = true
      return mocks[ObjectIdentifier(service)]?.mock
    }
  }

  /// The test's side. Stubbing a mock that the container never took would do nothing, so that fails.
  /// `isOpen` says whether the container would still take it, at the first read of an `@Injected` property.
  public func mock<Mock>(for service: Any.Type, isOpen: (Any.Type) -> Bool) -> Mock {
    guard let entry = lock({ mocks[ObjectIdentifier(service)] }), let mock = entry.mock as? Mock else {
      origin.trap("no \(Mock.self) was offered for '\(service)'")
    }
    if !entry.isTaken && !isOpen(service) {
      origin.fail(
        "this graph does not use \(Mock.self): its protocol is overridden, or is neither .live() nor open")
    }
    return mock
  }
}
