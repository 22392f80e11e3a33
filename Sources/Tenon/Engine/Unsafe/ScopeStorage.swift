internal import TenonAtomics

/// One open scope's block of memory: three words about itself, its use counters, then a flag and a slot for each shared service.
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
        3 * MemoryLayout<UInt>.size
        + (isLongLived ? counterCount * ScopeStorage.counterSpacing : MemoryLayout<UInt>.size)
    }

    mutating func reserve(_ type: ValueType) -> Offsets {
      Offsets(
        flag: Int32(ValueType(UInt.self).reserve(after: &size)), slot: Int32(type.reserve(after: &size)))
    }
  }

  /// The memory itself. It begins with the storage that describes it, and has room for a small scope after that.
  struct Memory: ~Copyable, @unchecked Sendable {
    private static var head: Int { Alignment.roundedUp(MemoryLayout<ScopeStorage>.size) }
    private static var room: Int { 128 }

    private let block: UnsafeMutableRawPointer = tenon_allocate(head + room)

    deinit {
      if storage.memory != block + Self.head { tenon_free(storage.memory) }
      tenon_free(block)
    }

    /// Call it once, when the object that has the memory is initialised, and before anyone else can see that.
    func lay(out layout: Layout) {
      let start: UnsafeMutableRawPointer =
        layout.size > Self.room
        ? tenon_allocate(layout.size) : block + Self.head
      block.initializeMemory(as: ScopeStorage.self, to: ScopeStorage(layout, at: start))
    }

    var storage: ScopeStorage { block.assumingMemoryBound(to: ScopeStorage.self).pointee }
  }

  @inline(__always) private static var counterSpacing: Int { 128 }

  private let memory: UnsafeMutableRawPointer
  private let counterMask: Int
  #if DEBUG
    private let size: Int
  #endif

  /// Every counter and flag starts at zero.
  @inline(__always) private init(_ layout: Layout, at start: UnsafeMutableRawPointer) {
    memory = start
    counterMask = layout.counterCount &- 1
    #if DEBUG
      size = layout.size
    #endif
    memory.initializeMemory(as: UInt8.self, repeating: 0, count: layout.size)
  }

  /// Where its parent lists it, and its number in the order of opening.
  @inline(__always) var position: AtomicWord { AtomicWord(at: memory) }
  @inline(__always) var serial: AtomicWord { AtomicWord(at: memory + MemoryLayout<UInt>.size) }

  /// How far a start has come.
  @inline(__always) var startWord: AtomicWord { AtomicWord(at: memory + 2 * MemoryLayout<UInt>.size) }

  @inline(__always) var counterCount: Int { counterMask &+ 1 }

  /// Any number picks one of the counters.
  @inline(__always) func counter(_ number: Int) -> AtomicWord {
    AtomicWord(
      at: memory + 3 * MemoryLayout<UInt>.size + (number & counterMask) &* Self.counterSpacing)
  }

  @inline(__always) func slot(at offsets: Offsets, of type: ValueType) -> FlaggedSlot {
    #if DEBUG
      assert(
        Int(offsets.slot) + type.layout.size <= size, "a service was looked for in another scope's storage")
    #endif
    return FlaggedSlot(
      word: AtomicWord(at: memory + Int(offsets.flag)), slot: Slot(type, at: memory + Int(offsets.slot)))
  }
}
