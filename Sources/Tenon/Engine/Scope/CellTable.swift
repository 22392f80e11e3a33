/// The weak reference of a `.weak()` service.
final class WeakValue: Sendable {
  private struct Reference {
    weak var object: AnyObject?
  }

  private let reference: Locked<Reference> = Locked(Reference())

  var object: AnyObject? { reference.withLock { $0.object } }

  func remember(_ object: AnyObject) { reference.withLock { $0.object = object } }
}

/// Holds one value of a service that has no place in a scope's storage. A weak service uses only its flag.
typealias KeptCell = ValueCell<WeakValue?>

/// The cells of one scope, or of one request. Its size follows the number of values that are alive.
final class CellTable: Sendable {
  struct Key: Hashable, Sendable {
    let service: ServiceRef
    /// For a request's table, which serves any number of scopes.
    private let scope: ScopeInstance?
    private let arguments: [any Hashable & Sendable]
    /// Worked out beforehand, so that the user's hashing does not run under the lock.
    private let digest: Int

    init(_ service: ServiceRef, in scope: ScopeInstance? = nil, arguments: [any Hashable & Sendable] = []) {
      self.service = service
      self.scope = scope
      self.arguments = arguments
      digest = arguments.reduce(0) { $0 &* 31 &+ $1.hashValue }
    }

    static func == (left: Key, right: Key) -> Bool {
      guard left.service == right.service, left.scope === right.scope, left.digest == right.digest else {
        return false
      }
      for (first, second) in zip(left.arguments, right.arguments) where !first.isEqual(to: second) {
        return false
      }
      return true
    }

    func hash(into hasher: inout Hasher) {
      hasher.combine(service)
      hasher.combine(digest)
    }
  }

  private struct State {
    var cells: [Key: KeptCell] = [:]
    /// The count at which to look for cells that hold nothing.
    var sweepCount: Int = 16
  }

  private let state: Locked<State> = Locked(State())

  func cell(for key: Key, isWeak: Bool) -> KeptCell {
    // What a sweep touches is released after the lock.
    var touched: [Any] = []
    defer { withExtendedLifetime(touched) {} }
    return state.withLock { state in
      if let known = state.cells[key] { return known }
      if state.cells.count >= state.sweepCount { touched = Self.sweep(&state) }
      let cell: KeptCell = KeptCell(key.service.value.type, header: isWeak ? WeakValue() : nil)
      state.cells[key] = cell
      return cell
    }
  }

  /// The cells of one service.
  func cells(of service: ServiceRef) -> [KeptCell] {
    state.withLock { $0.cells.compactMap { $0.key.service == service ? $0.value : nil } }
  }

  private static func sweep(_ state: inout State) -> [Any] {
    var touched: [Any] = []
    var unused: [Key] = []
    // A loop over `indices` would keep a copy of the table, and so a second reference to every cell.
    var index: [Key: KeptCell].Index = state.cells.startIndex
    while index != state.cells.endIndex {
      defer { index = state.cells.index(after: index) }
      // A cell that someone else refers to may be about to get a value.
      guard isKnownUniquelyReferenced(&state.cells.values[index]), !state.cells.values[index].place.isFilled
      else { continue }
      if let object = state.cells.values[index].header?.object {
        touched.append(object)
      } else {
        unused.append(state.cells.keys[index])
      }
    }
    for key in unused { state.cells[key] = nil }
    state.sweepCount = max(16, state.cells.count * 2)
    return touched + [unused]
  }
}

extension Hashable {
  fileprivate func isEqual(to other: any Hashable) -> Bool { self == other as? Self }
}
