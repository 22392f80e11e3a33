/// One open scope's block of memory: four words about itself, its use counters, then a flag and a slot for each shared service.
struct ScopeStorage: @unchecked Sendable {
  /// Where one service's flag and slot are. It fills one word, so an enum that holds it has a tag that is quick to test.
  struct Offsets: Sendable {
    fileprivate let flag: Int32
    fileprivate let slot: Int32
  }

  struct Layout: Sendable {
    /// A power of two. A long-lived scope has several, each on a cache line of its own, so that threads do not contend.
    let counterCount: Int
    private(set) var size: Int

    init(isLongLived: Bool) {
      counterCount = isLongLived ? 16 : 1
      size =
        4 * MemoryLayout<UInt>.size
        + (isLongLived ? counterCount * ScopeStorage.counterSpacing : MemoryLayout<UInt>.size)
    }

    mutating func reserve(_ type: ValueType) -> Offsets {
      Offsets(
        flag: Int32(ValueType(UInt.self).reserve(after: &size)), slot: Int32(type.reserve(after: &size)))
    }
  }

  private static var counterSpacing: Int { 128 }

  private let memory: UnsafeMutableRawPointer
  private let counterMask: Int
  #if DEBUG
    private let size: Int
  #endif

  /// It lies in the room of the scope's lock, which must have the layout's size. Every counter and flag starts at zero.
  @inline(__always) init<State: ~Copyable>(_ layout: Layout, behind owner: borrowing Locked<State>) {
    memory = owner.room
    counterMask = layout.counterCount &- 1
    #if DEBUG
      size = layout.size
    #endif
    memory.initializeMemory(as: UInt8.self, repeating: 0, count: layout.size)
  }

  /// One more than its seat in its parent's list, and its number in the order of opening.
  var position: AtomicWord { AtomicWord(at: memory) }
  var serial: AtomicWord { AtomicWord(at: memory + MemoryLayout<UInt>.size) }

  /// How far a start has come.
  var startWord: AtomicWord { AtomicWord(at: memory + 2 * MemoryLayout<UInt>.size) }

  /// Where its table of cells is, once it has one.
  var cellsWord: AtomicWord { AtomicWord(at: memory + 3 * MemoryLayout<UInt>.size) }

  var counterCount: Int { counterMask &+ 1 }

  /// Any number picks one of the counters.
  func counter(_ number: Int) -> AtomicWord {
    AtomicWord(
      at: memory + 4 * MemoryLayout<UInt>.size + (number & counterMask) &* Self.counterSpacing)
  }

  func slot(at offsets: Offsets, of type: ValueType) -> FlaggedSlot {
    #if DEBUG
      assert(
        Int(offsets.slot) + type.layout.size <= size, "a service was looked for in another scope's storage")
    #endif
    return FlaggedSlot(
      word: AtomicWord(at: memory + Int(offsets.flag)), slot: Slot(type, at: memory + Int(offsets.slot)))
  }
}
