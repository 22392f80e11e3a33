/// Where the arguments of one call are, in the order of its parameters. The caller keeps them alive.
struct Arguments: @unchecked Sendable {
  private var loans: UnsafePointer<Loan>?
  private(set) var count: Int

  init() { (loans, count) = (nil, 0) }

  fileprivate init(_ loans: UnsafePointer<Loan>?, count: Int) {
    self.loans = loans
    self.count = count
  }

  var isEmpty: Bool { count == 0 }

  subscript(position: Int) -> Loan {
    assert(position >= 0 && position < count, "a call has fewer arguments than parameters")
    return loans.unsafelyUnwrapped[position]
  }

  mutating func removeFirst() -> Loan {
    let first: Loan = self[0]
    loans = loans.unsafelyUnwrapped + 1
    count &-= 1
    return first
  }

  /// Lends copies of the values, which are on the stack.
  ///
  /// It has no `for` over a pack: Swift 6.3 miscompiles one that is followed by a `defer`, into an endless loop.
  @inline(__always) static func lending<each Value>(
    values: repeat each Value, to body: (Arguments) throws -> Void
  )
    rethrows
  {
    var (count, bytes): (Int, Int) = (0, 0)
    func measure(_ type: Any.Type) {
      count += 1
      _ = ValueType(type).reserve(after: &bytes)
    }
    repeat measure((each Value).self)
    let start: Int = Alignment.roundedUp(count * MemoryLayout<Loan>.stride)
    try withUnsafeTemporaryAllocation(byteCount: start + bytes + 1, alignment: Alignment.greatest) {
      buffer in
      let frame: UnsafeMutableRawPointer = buffer.baseAddress.unsafelyUnwrapped
      let loans: UnsafeMutablePointer<Loan> = frame.bindMemory(to: Loan.self, capacity: count)
      var (position, end): (Int, Int) = (0, start)
      func add<One>(_ value: One) {
        let slot: Slot = Slot(ValueType(One.self), at: frame + ValueType(One.self).reserve(after: &end))
        slot.store(value)
        (loans + position).initialize(to: slot.loan)
        position += 1
      }
      repeat add(each values)
      let arguments: Arguments = Arguments(loans, count: count)
      defer { arguments.destroy() }
      try body(arguments)
    }
  }

  private func destroy() {
    for index in 0..<count { Slot(self[index].type, at: .init(mutating: self[index].address)).destroy() }
  }
}

/// The arguments of a call that may suspend. Each is kept in a box, or is lent by someone who outlasts the call.
struct HeldArguments: ~Copyable, @unchecked Sendable {
  private let loans: UnsafeMutablePointer<Loan>?
  private let count: Int
  private var boxes: [Box] = []

  /// Each must be set before the call.
  init(count: Int) { (loans, self.count) = (count == 0 ? nil : .allocate(capacity: count), count) }

  init(_ values: [Box]) {
    self.init(count: values.count)
    for position in 0..<count { keep(values[position], at: position) }
  }

  deinit { loans?.deallocate() }

  /// Valid while this lives.
  var all: Arguments { Arguments(loans, count: count) }

  func lend(_ loan: Loan, at position: Int) { loans?[position] = loan }

  mutating func keep(_ box: Box, at position: Int) {
    boxes.append(box)
    lend(box.loan, at: position)
  }
}

/// Finds or makes the values of a frame.
protocol ArgumentSupplier<Source> {
  associatedtype Source

  /// The value, if it can be lent where it is.
  func existing(_ source: Source) -> Loan?
  func fill(_ slot: Slot, from source: Source) throws
}

/// The parameters of a function, each with the source of its value, and the stack frame that they are gathered in.
struct ArgumentFrame<Source>: Sendable {
  struct Parameter {
    let source: Source
    let type: ValueType
    /// Where in the frame its value goes, if there is none to lend.
    fileprivate let offset: Int

    @_transparent fileprivate init(source: Source, type: ValueType, offset: Int) {
      (self.source, self.type, self.offset) = (source, type, offset)
    }
  }

  let parameters: Buffer<Parameter>
  /// A frame holds a loan for each parameter, then room for each value.
  private let size: Int

  @_transparent init(count: Int, in arena: Arena, parameter: (Int) -> (source: Source, type: ValueType)) {
    var size: Int = count * MemoryLayout<Loan>.stride
    parameters = arena.reserve(count)
    for index in 0..<count {
      let (source, type): (Source, ValueType) = parameter(index)
      parameters.set(Parameter(source: source, type: type, offset: type.reserve(after: &size)), at: index)
    }
    self.size = max(size, Alignment.greatest)
  }

  /// Lends the values that exist, has the supplier make the others in the frame, and releases those after the call.
  @inline(__always) func gather(
    from supplier: some ArgumentSupplier<Source>, then call: (Arguments) throws -> Void
  ) throws {
    try withUnsafeTemporaryAllocation(byteCount: size, alignment: Alignment.greatest) { buffer in
      let frame: UnsafeMutableRawPointer = buffer.baseAddress.unsafelyUnwrapped
      let loans: UnsafeMutablePointer<Loan> = frame.bindMemory(to: Loan.self, capacity: parameters.count)
      var count: Int = 0
      var ownsValues: Bool = false
      defer { if ownsValues { release(count, in: frame) } }
      // Not a `for`, which would be a fifth of the cost of a build without optimisation.
      while count < parameters.count {
        let parameter: Parameter = parameters[count]
        if let loan = supplier.existing(parameter.source) {
          assert(loan.type == parameter.type, "a parameter was bound to a service of another type")
          loans[count] = loan
        } else {
          let slot: Slot = Slot(parameter.type, at: frame + parameter.offset)
          try supplier.fill(slot, from: parameter.source)
          loans[count] = slot.loan
          ownsValues = true
        }
        count &+= 1
      }
      try call(Arguments(loans, count: count))
    }
  }

  /// Releases those of the first `count` arguments that were made in the frame, newest first.
  private func release(_ count: Int, in frame: UnsafeMutableRawPointer) {
    var index: Int = count
    while index > 0 {
      index &-= 1
      let own: UnsafeMutableRawPointer = frame + parameters[index].offset
      if frame.assumingMemoryBound(to: Loan.self)[index].address == own {
        Slot(parameters[index].type, at: own).destroy()
      }
    }
  }
}
