/// A slot, with a word whose lowest bit says whether it has been filled. Whoever owns the memory empties it.
struct FlaggedSlot: Sendable {
  static var filledBit: UInt { 1 }

  let word: AtomicWord
  let slot: Slot

  var isFilled: Bool { word.load() & Self.filledBit != 0 }

  /// The value, once it is there.
  var loan: Loan? { isFilled ? slot.loan : nil }

  /// Stores a value where no other thread is looking yet.
  func preset<Value>(_ value: consuming Value) {
    assert(!isFilled, "a slot was filled twice")
    slot.store(value)
    word.store(Self.filledBit)
  }
}

/// A cell that can be made to let go of its value.
protocol Emptiable: AnyObject, Sendable {
  /// No other thread may be reading the value.
  func empty()
}

/// Assignments are rare, so all cells share one lock for them.
private let replacementLock: Lock = Lock()

/// Room on the heap for one value, beside a header, in one allocation if the value is small.
///
/// Sendable because the engine only copies the value; the isolation rule decides who may use it.
final class ValueCell<Header>: Emptiable, @unchecked Sendable {
  /// Five words for the value, which fit any existential, its flag, and whether it has a replacement.
  /// It must be the first property.
  private var room: (UInt, UInt, UInt, UInt, UInt, UInt, UInt) = (0, 0, 0, 0, 0, 0, 0)
  @exclusivity(unchecked) private var lockedReplacement: Box? = nil
  private let type: ValueType
  private let overflow: UnsafeMutableRawPointer?
  let header: Header

  /// Set in the flag of a value whose `deinit` must run on the main actor.
  static var confinedBit: UInt { 2 }

  @inline(__always) init(_ type: ValueType, header: consuming Header) {
    let (size, alignment): (Int, Int) = type.layout
    let fits: Bool = size <= 5 * MemoryLayout<UInt>.size && alignment <= MemoryLayout<UInt>.alignment
    self.type = type
    self.header = header
    overflow = fits ? nil : type.allocate()
  }

  deinit {
    empty()
    overflow?.deallocate()
  }

  /// Valid while the cell lives.
  var place: FlaggedSlot {
    let start: UnsafeMutableRawPointer = _getUnsafePointerToStoredProperties(self)
    return FlaggedSlot(
      word: AtomicWord(at: start + 5 * MemoryLayout<UInt>.size), slot: Slot(type, at: overflow ?? start))
  }

  /// A value that has been assigned in place of the cell's own. Any thread may read and write it.
  var replacement: Box? {
    get {
      isReplaced.load() == 0 ? nil : replacementLock.withLock { lockedReplacement }
    }
    set {
      var other: Box? = newValue
      replacementLock.withLock { swap(&lockedReplacement, &other) }
      withExtendedLifetime(other) { isReplaced.store(1) }
    }
  }

  private var isReplaced: AtomicWord {
    AtomicWord(at: _getUnsafePointerToStoredProperties(self) + 6 * MemoryLayout<UInt>.size)
  }

  var isConfined: Bool { place.word.load() & Self.confinedBit != 0 }

  @inline(__always) func empty() {
    let flag: UInt = place.word.load()
    guard flag & FlaggedSlot.filledBit != 0 else { return }
    place.word.store(0)
    if flag & Self.confinedBit != 0 && !MainQueue.isCurrent { return destroyOnMainActor() }
    place.slot.destroy()
  }

  @inline(never) private func destroyOnMainActor() {
    nonisolated(unsafe) let memory: UnsafeMutableRawPointer = type.allocate()
    let moved: Slot = Slot(type, at: memory)
    place.slot.loan.copy(to: moved)
    place.slot.destroy()
    MainQueue.runLater {
      moved.destroy()
      memory.deallocate()
    }
  }
}

extension ValueCell: CustomReflectable {
  /// Shows nothing, since other threads may be filling it.
  var customMirror: Mirror { Mirror(self, children: [:]) }
}

/// One immutable value on the heap, for the paths that suspend or keep a value outside a scope's storage.
struct Box: Sendable {
  private let cell: ValueCell<Void>

  /// Fill its slot, and then call `markFilled`.
  init(unfilled type: ValueType) { cell = ValueCell(type, header: ()) }

  /// `isConfined` says that the value must be released on the main actor.
  init(_ type: ValueType, isConfined: Bool = false, fill: (Slot) throws -> Void) rethrows {
    self.init(unfilled: type)
    try fill(slot)
    markFilled(isConfined: isConfined)
  }

  init<Value>(_ value: Value, isConfined: Bool = false) {
    self.init(ValueType(Value.self), isConfined: isConfined) { $0.store(value) }
  }

  init(copying loan: Loan, isConfined: Bool) {
    self.init(loan.type, isConfined: isConfined) { loan.copy(to: $0) }
  }

  var isConfined: Bool { cell.isConfined }

  /// As for a `Slot`. Copies of a box share one slot, so they do not count.
  var isSoleReference: Bool { withExtendedLifetime(cell) { cell.place.slot.isSoleReference } }

  /// Valid while the box lives.
  var slot: Slot { cell.place.slot }
  var loan: Loan { slot.loan }

  func lend<Result>(to body: (Loan) throws -> Result) rethrows -> Result {
    defer { withExtendedLifetime(cell) {} }
    return try body(loan)
  }

  @inline(__always) func value<Value>(as type: Value.Type = Value.self) -> Value { lend { $0.value() } }

  func copy(to slot: Slot) { lend { $0.copy(to: slot) } }

  static func all<each Value>(_ values: repeat each Value) -> [Box] {
    var boxes: [Box] = []
    for value in repeat each values { boxes.append(Box(value)) }
    return boxes
  }

  func markFilled(isConfined: Bool) {
    cell.place.word.store(FlaggedSlot.filledBit | (isConfined ? ValueCell<Void>.confinedBit : 0))
  }
}
