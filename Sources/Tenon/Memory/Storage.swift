import Synchronization

/// One open scope's block of memory: its gate, then a claim and a value for each shared service.
///
/// A value's bytes are initialised exactly while its claim says built, until `ScopeState.releaseValues()`.
struct Storage: @unchecked Sendable {
  struct Layout: Sendable {
    let stripes: Int
    private(set) var size: Int

    init(isLongLived: Bool) {
      stripes = isLongLived ? 16 : 1
      size = Gate.size(stripes: stripes)
    }

    mutating func reserve(_ type: ValueType) -> (claim: Int, value: Int) {
      (ValueType(UInt.self).place(after: &size), type.place(after: &size))
    }
  }

  private let memory: UnsafeMutableRawPointer
  let gate: Gate

  /// The memory has the layout's size, is aligned for any type, and belongs to the caller.
  init(_ layout: Layout, at memory: UnsafeMutableRawPointer) {
    self.memory = memory
    // A claim of zero is empty.
    memory.initializeMemory(as: UInt8.self, repeating: 0, count: layout.size)
    gate = Gate(at: memory, stripes: layout.stripes)
  }

  @inline(__always) func claim(_ step: Step) -> Claim {
    Claim(word: (memory + step.claimOffset).assumingMemoryBound(to: Atomic<UInt>.self))
  }

  @inline(__always) func value(_ step: Step) -> UnsafeMutableRawPointer { memory + step.valueOffset }
}
