/// One immutable value on the heap, for the paths that suspend or keep a value outside a scope's storage.
///
/// Sendable because the engine only copies the value; the isolation rule decides who may use it.
final class Box: @unchecked Sendable {
  let type: ValueType
  private let storage: UnsafeMutableRawPointer

  /// Takes over memory from `ValueType.allocate()` that holds a value.
  init(_ type: ValueType, adopting storage: UnsafeMutableRawPointer) {
    self.type = type
    self.storage = storage
  }

  convenience init(_ type: ValueType, fill: (UnsafeMutableRawPointer) throws -> Void) rethrows {
    let storage: UnsafeMutableRawPointer = type.allocate()
    do {
      try fill(storage)
    } catch {
      storage.deallocate()
      throw error
    }
    self.init(type, adopting: storage)
  }

  convenience init<Value>(_ value: Value) {
    self.init(ValueType(Value.self)) { $0.store(value) }
  }

  convenience init(_ type: ValueType, copying source: UnsafeRawPointer) {
    self.init(type) { type.copy(source, to: $0) }
  }

  deinit {
    type.destroy(storage)
    storage.deallocate()
  }

  func value<Value>(as type: Value.Type = Value.self) -> Value {
    defer { withExtendedLifetime(self) {} }
    return UnsafeRawPointer(storage).value()
  }

  func copy(to memory: UnsafeMutableRawPointer) { withValue { type.copy($0, to: memory) } }

  /// Valid while the box lives.
  var loan: Loan { Loan(type: type, address: storage) }

  func withValue<Result>(_ body: (UnsafeRawPointer) throws -> Result) rethrows -> Result {
    defer { withExtendedLifetime(self) {} }
    return try body(storage)
  }

  static func all<each Value>(_ values: repeat each Value) -> [Box] {
    var boxes: [Box] = []
    for value in repeat each values { boxes.append(Box(value)) }
    return boxes
  }
}
