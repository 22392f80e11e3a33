/// Values that come from outside a build: its run-time arguments, and what was made for it asynchronously.
struct Inputs {
  private var arguments: UnsafePointer<Loan>? = nil
  /// One for each unshared step among the links that will be read, in order.
  private var prepared: UnsafeBufferPointer<Loan> = UnsafeBufferPointer(start: nil, count: 0)

  @inline(__always) init() {}

  @inline(__always) var hasPrepared: Bool { !prepared.isEmpty }

  @inline(__always) func argument(_ position: Int) -> Loan { arguments.unsafelyUnwrapped[position] }

  mutating func nextPrepared() -> Loan? {
    defer { prepared = UnsafeBufferPointer(rebasing: prepared.dropFirst()) }
    return prepared.first
  }

  static func lending<Result>(arguments: [Box], prepared: [Box], to body: (Inputs) throws -> Result) rethrows
    -> Result
  {
    defer { withExtendedLifetime((arguments, prepared)) {} }
    return try (arguments + prepared).map(\.loan).withUnsafeBufferPointer { loans in
      var inputs: Inputs = Inputs()
      inputs.arguments = loans.baseAddress
      inputs.prepared = UnsafeBufferPointer(rebasing: loans[arguments.count...])
      return try body(inputs)
    }
  }

  /// Lends copies of the arguments, which are on the stack.
  ///
  /// It has no `for` over a pack: Swift 6.3 miscompiles one that is followed by a `defer`, into an endless loop.
  @inline(__always) static func lending<each Value>(
    _ values: repeat each Value, to body: (Inputs) throws -> Void
  ) rethrows {
    var (count, bytes): (Int, Int) = (0, 0)
    func measure(_ type: Any.Type) {
      count += 1
      _ = ValueType(type).place(after: &bytes)
    }
    repeat measure((each Value).self)
    let start: Int = count * MemoryLayout<Loan>.stride
    try withUnsafeTemporaryAllocation(byteCount: start + bytes + 1, alignment: ValueType.largestAlignment) {
      buffer in
      let frame: UnsafeMutableRawPointer = buffer.baseAddress.unsafelyUnwrapped
      let loans: UnsafeMutablePointer<Loan> = frame.bindMemory(to: Loan.self, capacity: count)
      var (position, end): (Int, Int) = (0, start)
      func add<One>(_ value: One) {
        let memory: UnsafeMutableRawPointer = frame + ValueType(One.self).place(after: &end)
        memory.store(value)
        (loans + position).initialize(to: Loan(type: ValueType(One.self), address: memory))
        position += 1
      }
      repeat add(each values)
      defer {
        for index in 0..<count {
          loans[index].type.destroy(UnsafeMutableRawPointer(mutating: loans[index].address))
        }
      }
      var inputs: Inputs = Inputs()
      inputs.arguments = UnsafePointer(loans)
      try body(inputs)
    }
  }
}
