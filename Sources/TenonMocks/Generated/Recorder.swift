#if canImport(Combine)
  import Combine
#endif

/// The stubs of one mock, each made at its first use.
@_spi(TenonMocks) public final class Recorder: @unchecked Sendable {
  let state: MockState
  private let lock: Lock = Lock()
  /// Guarded by `lock`. Every call looks here, and comparing a few types is quicker than hashing a name.
  @exclusivity(unchecked) private var members: [Member] = []

  private typealias Signature = (ObjectIdentifier, ObjectIdentifier, ObjectIdentifier, ObjectIdentifier)

  private struct Member {
    /// The ledger's generic arguments, so that no cast can be wrong.
    let types: Signature
    let accessor: String
    let ledger: AnyObject
  }

  /// Failures are reported at this place, which is where the test made the mock.
  public init(
    _ mockName: String, _ fileID: StaticString = #fileID, _ filePath: StaticString = #filePath,
    _ line: UInt = #line, placeholders: PlaceholderTable, isObservable: Bool = false
  ) {
    state = MockState(
      name: mockName, origin: Origin(fileID: fileID, filePath: filePath, line: line),
      placeholders: placeholders, isObservable: isObservable)
  }

  /// What ``AnyMock`` asks of the mock.
  public var states: [any Sendable] { [state] }

  public func stub<Arguments, Output, Failure, Handler>(
    _ member: String, _ accessor: String = #function
  ) -> Stub<Arguments, Output, Failure, Handler> {
    typealias Book = Ledger<Arguments, Output, Failure, Handler>
    let types: Signature = (
      .init(Arguments.self), .init(Output.self), .init(Failure.self), .init(Handler.self)
    )
    return lock {
      guard let known = members.firstIndex(where: { $0.types == types && $0.accessor == accessor }) else {
        return add(MockMember(member, accessor: accessor, of: state), types: types)
      }
      return Stub(ledger: unsafeDowncast(members[known].ledger, to: Book.self))
    }
  }

  /// Call it under the lock. It is not inlined, or every call would look up the ledger's type.
  @inline(never) private func add<Arguments, Output, Failure, Handler>(_ member: MockMember, types: Signature)
    -> Stub<Arguments, Output, Failure, Handler>
  {
    let ledger: Ledger<Arguments, Output, Failure, Handler> = Ledger(of: member)
    members.append(Member(types: types, accessor: member.accessor, ledger: ledger))
    state.add(ledger)
    return Stub(ledger: ledger)
  }

  /// For a result whose placeholder cannot be found from its type, such as a tuple or a closure.
  public func stub<Arguments, Output, Failure, Handler>(
    _ member: String, _ accessor: String = #function, placeholder: @escaping PlaceholderMaker.Recipe<Output>
  ) -> Stub<Arguments, Output, Failure, Handler> {
    var stub: Stub<Arguments, Output, Failure, Handler> = stub(member, accessor)
    stub.recipe = placeholder
    return stub
  }

  /// Answers a member that has no stub on this system, which lacks the metadata of a function type in it.
  public func unavailable<Value>(_ member: String) -> Value {
    let message: String =
      "\(state.name).\(member) can be mocked only from iOS 18 and macOS 15 on, since it takes or returns "
      + "a closure that is '@isolated(any)' or has a typed error"
    if !state.policy.isRelaxed { state.origin.fail(message) }
    let maker: PlaceholderMaker = PlaceholderMaker(
      table: state.placeholders, isRelaxed: state.policy.isRelaxed)
    guard let value = try? maker.make(Value.self) else { state.origin.trap(message) }
    return value
  }

  /// Comes before a stub whose type holds a `nonisolated(nonsending)` function.
  ///
  /// Swift 6.2 makes such a type through a function that older systems lack, and would crash without a word.
  public func checkNonsendingTypes(of member: String) {
    #if compiler(<6.3)
      guard #unavailable(macOS 15, iOS 18, tvOS 18, watchOS 11, visionOS 2) else { return }
      state.origin.trap(
        "Swift 6.2 cannot mock \(state.name).\(member) before iOS 18 and macOS 15, since it is or takes a "
          + "'nonisolated(nonsending)' function. Build with Swift 6.3, or test on a newer system")
    #endif
  }

  /// Runs calls of the mock that are no part of the test, so are not recorded and never fail it.
  public func offTheRecord<Value>(_ body: () -> Value) -> Value {
    OffTheRecord.run(body)
  }

  #if canImport(Combine)
    /// Guarded by `lock`.
    private var publisher: ObservableObjectPublisher?

    /// For the mock of an `ObservableObject`. It sends before any answer changes.
    public var objectWillChange: ObservableObjectPublisher {
      lock {
        if let publisher { return publisher }
        let made: ObservableObjectPublisher = ObservableObjectPublisher()
        publisher = made
        state.onChange { made.send() }
        return made
      }
    }
  #endif

  /// The recorder of a type's static members, for the running test.
  public static func shared(by type: Any.Type, _ make: @autoclosure () -> Recorder) -> Recorder {
    StaticRecorders.recorder(of: type, or: make)
  }
}
