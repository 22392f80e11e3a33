/// Finds a scope's step by type and key, without hashing a string or counting a reference.
///
/// An open-addressed table that is at most half full. Sendable because it does not change after planning.
struct StepTable: ~Copyable, @unchecked Sendable {
  private struct Entry {
    var type: UInt = 0
    /// Zero for no key.
    var digest: UInt = 0
    var step: Ref<Step>? = nil
  }

  private let entries: UnsafeMutablePointer<Entry>
  private let mask: Int

  init(capacity: Int) {
    var size: Int = 2
    while size < capacity * 2 { size *= 2 }
    mask = size - 1
    entries = .allocate(capacity: size)
    entries.initialize(repeating: Entry(), count: size)
  }

  deinit { entries.deallocate() }

  func insert(_ step: Step, for service: ServiceID) {
    let digest: UInt = service.key.map { KeyName($0).digest | 1 } ?? 0
    var position: Int = start(service.type, digest)
    while entries[position].step != nil { position = (position + 1) & mask }
    entries[position] = Entry(type: service.type.rawValue, digest: digest, step: Ref(step))
  }

  @inline(__always) func step(_ type: TypeID) -> Ref<Step>? { probe(type, 0) { _ in true } }

  func step(_ type: TypeID, key: KeyName) -> Ref<Step>? {
    probe(type, key.digest | 1) { $0.object.node.declaration.service.key == key.text }
  }

  @inline(__always) private func probe(_ type: TypeID, _ digest: UInt, matches: (Ref<Step>) -> Bool) -> Ref<
    Step
  >? {
    var position: Int = start(type, digest)
    while let step = entries[position].step {
      if entries[position].type == type.rawValue && entries[position].digest == digest && matches(step) {
        return step
      }
      position = (position &+ 1) & mask
    }
    return nil
  }

  @inline(__always) private func start(_ type: TypeID, _ digest: UInt) -> Int {
    Int(truncatingIfNeeded: (UInt64(type.rawValue ^ digest) &* 0x9E37_79B9_7F4A_7C15) >> 32) & mask
  }
}
