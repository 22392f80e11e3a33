extension Stub {
  /// Records a call, and says how the mock is to answer it.
  @_spi(TenonMocks) public func answer(_ arguments: Arguments) -> Answer<Output, Failure, Handler> {
    Answer(
      reply: ledger.record(arguments), member: ledger.name, accessor: ledger.accessor, origin: ledger.origin)
  }

  /// Sets the handler for calls that have no answer. ``reset()`` keeps it.
  @_spi(TenonMocks) public func forwards(_ handler: Handler) {
    ledger.setFallback(.handler(handler))
  }
}

/// How to answer one call: by its handler if it has one, else by the real object, else by `result()`.
@_spi(TenonMocks) public struct Answer<Output, Failure: Error, Handler> {
  let reply: Reply<Output, Failure, Handler>?
  let member: String
  let accessor: String
  let origin: Origin

  public var handler: Handler? {
    guard case .handler(let handler) = reply else { return nil }
    return handler
  }

  public func forwards<Real>(to spied: Spied<Real>) -> Bool {
    reply == nil && spied.isPresent
  }

  public func result() throws(Failure) -> Output {
    try result(or: nil)
  }

  /// The stubbed value or error. Without one, fails the test and carries on if it can.
  public func result(or fallback: Output?) throws(Failure) -> Output {
    switch reply {
    case .value(let value): return value
    case .error(let error): throw error
    case .handler, nil: return try unstubbed(fallback)
    }
  }

  /// For a member that needs no stub, such as `description`.
  public func result(orQuietly fallback: Output) throws(Failure) -> Output {
    reply == nil ? fallback : try result()
  }

  /// For a generic member, whose stub holds its answers as `Any`.
  public func castResult<Value>() throws(Failure) -> Value {
    switch reply {
    case .value(let value):
      if let value = value as? Value { return value }
      return try carryOn(after: mismatch(value, Value.self), with: nil)
    case .error(let error): throw error
    case .handler, nil: return try unstubbed(nil)
    }
  }

  /// Gives a value that passed through a handler as `Any` its type back.
  public func cast<Erased, Value>(_ value: Erased) -> Value {
    if let value = value as? Value { return value }
    let message: String = mismatch(value, Value.self)
    origin.fail(message)
    guard let value = placeholder(for: Value.self) else { origin.trap(message) }
    return value
  }

  private func mismatch(_ value: Any, _ expected: Any.Type) -> String {
    "\(member) needs a value of type '\(expected)', but its stub gave '\(type(of: value))'"
  }

  private func unstubbed<Value>(_ fallback: Value?) throws(Failure) -> Value {
    if Value.self == Void.self, let nothing = () as? Value { return nothing }
    return try carryOn(
      after: "\(member) was called, but has no answer. Give it one first: mock.\(accessor).returns(…)",
      with: fallback)
  }

  private func carryOn<Value>(after message: String, with fallback: Value?) throws(Failure) -> Value {
    origin.fail(message)
    if let error = MockError(message) as? Failure { throw error }
    guard let value = fallback ?? placeholder(for: Value.self) else { origin.trap(message) }
    return value
  }
}
