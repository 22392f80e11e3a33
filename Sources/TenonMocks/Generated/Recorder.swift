/// The stubs of one mock, each made at its first use.
@_spi(TenonMocks) public final class Recorder: @unchecked Sendable {
  private let mockName: String
  private let origin: Origin
  private let lock: Lock = Lock()
  /// Guarded by `lock`. Keyed by type too, so that no cast can be wrong.
  private var ledgers: [Key: AnyObject] = [:]

  private struct Key: Hashable {
    let accessor: String
    let type: ObjectIdentifier
  }

  /// Failures are reported at this place, which is where the test made the mock.
  public init(
    _ mockName: String, _ fileID: StaticString = #fileID, _ filePath: StaticString = #filePath,
    _ line: UInt = #line
  ) {
    self.mockName = mockName
    self.origin = Origin(fileID: fileID, filePath: filePath, line: line)
  }

  public func stub<Arguments, Output, Failure, Handler>(
    _ member: String, _ accessor: String = #function
  ) -> Stub<Arguments, Output, Failure, Handler> {
    typealias Book = Ledger<Arguments, Reply<Output, Failure, Handler>>
    let key: Key = Key(accessor: accessor, type: ObjectIdentifier(Book.self))
    return lock {
      if let known = ledgers[key] { return Stub(ledger: unsafeDowncast(known, to: Book.self)) }
      let ledger: Book = Book(name: "\(mockName).\(member)", accessor: accessor, origin: origin)
      ledgers[key] = ledger
      return Stub(ledger: ledger)
    }
  }

  private static let sharedLock: Lock = Lock()
  /// Guarded by `sharedLock`.
  nonisolated(unsafe) private static var sharedRecorders: [ObjectIdentifier: Recorder] = [:]

  /// The recorder of a type's static members. It is kept here because a generic type cannot store one.
  public static func shared(
    by type: Any.Type, _ mockName: String, fileID: StaticString = #fileID,
    filePath: StaticString = #filePath, line: UInt = #line
  ) -> Recorder {
    sharedLock {
      if let known = sharedRecorders[ObjectIdentifier(type)] { return known }
      let recorder: Recorder = Recorder(mockName, fileID, filePath, line)
      sharedRecorders[ObjectIdentifier(type)] = recorder
      return recorder
    }
  }
}
