extension Stub {
  /// Records a call, and says how the mock is to answer it.
  @_spi(TenonMocks) public func answer(_ arguments: Arguments) -> Answer<Output, Failure, Handler> {
    let (reply, time) = ledger.record(arguments)
    var miss: (() -> String)?
    if case .none = reply { miss = { [ledger] in ledger.describeMiss(of: arguments, at: time) } }
    return Answer(reply: reply, call: PendingCall(member: ledger.member, miss: miss), recipe: recipe)
  }

  /// Sets the handler for calls that have no answer. ``reset()`` keeps it.
  @_spi(TenonMocks) public func forwards(_ handler: Handler) {
    ledger.setFallback(.handler(handler))
  }

  /// Narrows the stub to the calls that pass `test`, which applies the matchers. Each is given by its
  /// label and its text.
  @_spi(TenonMocks) public func matching(
    _ matchers: KeyValuePairs<String, (() -> String)?>, _ test: @escaping (Arguments) -> Bool
  ) -> Self {
    guard matchers.contains(where: { $0.value != nil }) else { return self }
    return narrowed(
      to: Condition(
        text: { [text = ledger.text] in
          text.call(showing: matchers.map { CallText.labelled($1?() ?? ".any", with: $0) })
        }, matches: test))
  }
}

/// How to answer one call: by its handler if it has one, else by the real object, else by the default
/// implementation, else by `result()`.
@_spi(TenonMocks) public struct Answer<Output, Failure: Error, Handler> {
  let reply: Reply<Output, Failure, Handler>?
  let call: PendingCall
  let recipe: PlaceholderMaker.Recipe<Output>?

  public var handler: Handler? {
    guard case .handler(let handler) = reply else { return nil }
    return handler
  }

  public var isUnstubbed: Bool { reply == nil }

  public var runsDefault: Bool {
    if case .defaultImplementation = reply { true } else { isUnstubbed && call.mock.policy.runsDefaults }
  }

  public func forwards<Real>(to spied: Spied<Real>) -> Bool {
    isUnstubbed && spied.isPresent
  }

  public func result() throws(Failure) -> Output {
    try isStubbed ? stubbedValue() : placeholder(or: nil)
  }

  /// The stubbed value or error. Without one, fails the test and carries on if it can.
  public func result(or fallback: Output?) throws(Failure) -> Output {
    try isStubbed ? stubbedValue() : placeholder(or: fallback.map { value in { value } })
  }

  /// The fallback is a function, since each call would have to look up the type of an optional value.
  private func placeholder(or fallback: (() -> Output)?) throws(Failure) -> Output {
    try unstubbed { maker in
      if let fallback { return fallback() }
      guard let recipe, !(Output.self is any MockPlaceholder.Type) else { return try maker.make() }
      return try maker.run(recipe)
    }
  }

  /// For a member that needs no stub, such as `description`.
  public func result(orQuietly fallback: Output) throws(Failure) -> Output {
    isUnstubbed ? fallback : try result()
  }

  /// For a member whose result cannot be copied, so that only a handler can give one.
  public func noncopyableResult() throws(Failure) -> Never {
    if case .error(let error) = reply { throw error }
    let message: String =
      call.lack
      + "\nIts result cannot be copied, so it has no placeholder, and only '.runs { … }' can give one."
    if !call.mock.policy.isRelaxed { call.mock.origin.fail(message) }
    if let error = error(saying: message) { throw error }
    call.mock.origin.trap(message)
  }

  /// For a generic member, whose stub holds its answers as `Any`.
  public func castResult<Value>() throws(Failure) -> Value {
    guard isStubbed else { return try unstubbed { try $0.make() } }
    let value: Output = try stubbedValue()
    if let value = value as? Value { return value }
    return try carryOn(after: call.mismatch(value, Value.self)) { try $0.make() }
  }

  /// Gives a value that passed through a handler as `Any` its type back.
  public func cast<Erased, Value>(_ value: Erased) -> Value {
    if let value = value as? Value { return value }
    let message: String = call.mismatch(value, Value.self)
    call.mock.origin.fail(message)
    guard let value = try? maker(isRelaxed: false).make(Value.self) else { call.mock.origin.trap(message) }
    return value
  }

  /// It has a value or an error.
  private var isStubbed: Bool {
    switch reply {
    case .value, .fresh, .error: true
    case .handler, .defaultImplementation, nil: false
    }
  }

  /// It gives no optional, whose type each call would have to look up.
  private func stubbedValue() throws(Failure) -> Output {
    switch reply {
    case .value(let value): return value
    case .fresh(let make): return make()
    case .error(let error): throw error
    case .handler, .defaultImplementation, nil: preconditionFailure("only a call that is stubbed has a value")
    }
  }

  private func unstubbed<Value>(_ make: (PlaceholderMaker) throws -> Value) throws(Failure) -> Value {
    if case .defaultImplementation = reply { return try carryOn(after: call.lack, make) }
    return try Value.self == Void.self ? unsafeBitCast((), to: Value.self) : improvise(make)
  }

  @inline(never) private func improvise<Value>(_ make: (PlaceholderMaker) throws -> Value) throws(Failure)
    -> Value
  {
    guard call.mock.policy.isRelaxed || OffTheRecord.isOn else {
      return try carryOn(after: call.lack, make)
    }
    if let value = call.member.keptPlaceholder(or: { try? make(maker(isRelaxed: true)) }) { return value }
    try giveUp(on: Value.self, after: OffTheRecord.isOn ? "\(call.name) has no answer" : call.lack)
  }

  private func carryOn<Value>(
    after message: String, _ make: (PlaceholderMaker) throws -> Value
  ) throws(Failure) -> Value {
    call.mock.origin.fail(message)
    if let error = MockError(message) as? Failure { throw error }
    if case .success(let value) = Result(catching: { try make(maker(isRelaxed: false)) }) { return value }
    try giveUp(on: Value.self, after: message)
  }

  /// Throws if the member can, and otherwise ends the process.
  private func giveUp(on type: Any.Type, after message: String) throws(Failure) -> Never {
    if let error = error(saying: message) { throw error }
    call.mock.origin.trap(
      message + "\nThe test cannot go on, since '\(type)' has no placeholder. To give it one, conform it to "
        + "MockPlaceholder.")
  }

  private func error(saying message: String) -> Failure? {
    MockError(message) as? Failure ?? (try? maker(isRelaxed: false).make(Failure.self))
  }

  private func maker(isRelaxed: Bool) -> PlaceholderMaker {
    PlaceholderMaker(table: call.mock.placeholders, isRelaxed: isRelaxed)
  }
}
