import TenonGraph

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
  /// A service and its `.per` arguments. It only borrows those, until the table stores it.
  struct Key: Hashable, Sendable {
    /// What a stored key keeps alive. One that is only looked up then counts no reference.
    private final class Owned: Sendable {
      let scope: ScopeInstance?
      let copies: [Box]

      init(scope: ScopeInstance?, copies: [Box]) { (self.scope, self.copies) = (scope, copies) }
    }

    let service: ServiceRef
    /// For a request's table, which serves any number of scopes.
    private let scope: Ref<ScopeInstance>?
    private let given: Arguments
    private var owned: Owned? = nil
    /// Worked out beforehand, so that the user's hashing does not run under the lock.
    private var digest: Int

    @inline(__always) init(
      _ service: ServiceRef, in scope: ScopeInstance? = nil, arguments: Arguments = Arguments()
    ) {
      (self.service, self.scope, given) = (service, scope.map(Ref.init), arguments)
      digest = TypeID(rawValue: service.value.nodeRef.bits).scattered(with: 0)
      for index in 0..<service.value.keys.count {
        digest = digest &* 31 &+ service.value.keys[index].hash(argument(index))
      }
    }

    private func argument(_ index: Int) -> Loan {
      owned?.copies[index].loan ?? given[service.value.keys[index].position]
    }

    fileprivate var owningItsArguments: Key {
      var key: Key = self
      key.owned = Owned(
        scope: scope?.object,
        copies: service.value.keys.indices.map { Box(copying: argument($0), isConfined: false) })
      return key
    }

    static func == (left: Key, right: Key) -> Bool {
      left.digest == right.digest && left.service == right.service && left.scope == right.scope
        && (0..<left.service.value.keys.count).allSatisfy {
          left.service.value.keys[$0].areEqual(left.argument($0), right.argument($0))
        }
    }

    func hash(into hasher: inout Hasher) { hasher.combine(digest) }

    /// What a `Dictionary` asks for. The digest is scattered already, and hashing it again is a tenth of a read.
    func _rawHashValue(seed: Int) -> Int { digest ^ seed }
  }

  private struct State {
    var cells: [Key: KeptCell] = Dictionary()
    /// The count at which to look for cells that hold nothing.
    var sweepCount: Int = 16
  }

  private let state: Locked<State> = Locked(State())

  @inline(__always) func cell(for key: Key, isWeak: Bool) -> KeptCell {
    state.withLock { $0.cells[key] } ?? add(key.owningItsArguments, isWeak: isWeak)
  }

  /// Returns false if there is no such value, or the slot's type cannot hold it here.
  @inline(__always) func copy(_ key: Key, to slot: Slot) -> Bool {
    guard let cell = state.withLock({ $0.cells[key] }) else { return false }
    defer { withExtendedLifetime(cell) {} }
    if let weak = cell.header { return weak.object.map(slot.store(instance:)) ?? false }
    return cell.place.loan?.copy(to: slot) != nil
  }

  @inline(never) private func add(_ key: Key, isWeak: Bool) -> KeptCell {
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
