import TenonGraph

/// Where one value that is built once is kept: a scope's storage, a cell, or a weak reference.
///
/// Both builders find, read and fill it through this type, so that each lifetime means the same to them.
struct Home: Sendable {
  let place: FlaggedSlot
  /// Keeps `place` alive, unless that is in a scope's storage.
  let cell: (any Emptiable)?
  let weak: WeakValue?
  /// The value must be released on the main actor, which a scope's storage sees to by itself.
  let isConfinedCell: Bool

  @inline(__always) init(_ place: FlaggedSlot) {
    self.init(place, in: nil, isConfined: false)
  }

  @inline(__always) init(
    _ place: FlaggedSlot, in cell: (any Emptiable)?, weak: WeakValue? = nil, isConfined: Bool
  ) {
    self.place = place
    self.cell = cell
    self.weak = weak
    isConfinedCell = isConfined
  }

  /// The home of a service that is not transient, as seen from a scope. The caller has a pass from that scope.
  init(
    of service: ServiceRef, from scope: ScopeInstance, arguments: Arguments,
    values: (_ staysOnThread: Bool) -> RequestValues
  ) {
    let owner: ScopeInstance = scope.owner(of: service).object
    let cell: KeptCell
    switch service.value.caching {
    case .none: preconditionFailure("a transient has no home")
    case .inScope(let offsets):
      self.init(owner.storage.slot(at: offsets, of: service.value.type))
      return
    case .inCell(let isWeak):
      let keys: [any Hashable & Sendable] =
        service.value.keyedBy?.object.extras.argumentKeys.map { $0.read(arguments[$0.position]) } ?? []
      let table: CellTable = owner.state.withLock { state in
        let table: CellTable = state.work.cells ?? CellTable()
        state.work.cells = table
        return table
      }
      cell = table.cell(for: CellTable.Key(service, arguments: keys), isWeak: isWeak)
    case .inRequest(let staysOnThread):
      cell = values(staysOnThread).cells.cell(for: CellTable.Key(service, in: owner), isWeak: false)
    }
    self.init(cell.place, in: cell, weak: cell.header, isConfined: service.value.isConfined)
  }

  @inline(__always) var flag: OnceFlag { OnceFlag(place) }

  /// Nil if the value has to be built.
  var existing: Existing? {
    guard let weak else { return place.isFilled ? .inHome : nil }
    func open<Value>(_: Value.Type) -> Box? {
      (weak.object as? Value).map { Box($0, isConfined: isConfinedCell) }
    }
    return weak.object == nil ? nil : _openExistential(place.slot.type.type, do: open).map(Existing.pinned)
  }

  func copy(_ found: Existing, to slot: Slot) {
    switch found {
    case .inHome: withExtendedLifetime(cell) { place.slot.loan.copy(to: slot) }
    case .pinned(let box): box.copy(to: slot)
    }
  }

  /// Takes a value that has been built elsewhere, and wakes whoever waits for the flag.
  func keep(_ value: Box, of service: ServiceRef, errors: ScopeErrors) throws -> Existing {
    guard let weak else {
      value.copy(to: place.slot)
      flag.publish(isConfined: isConfinedCell)
      return .inHome
    }
    guard let object = value.lend(to: \.object) else {
      throw errors.error { _ in DeclarationRule.notAnObject(service.value.node) }
    }
    weak.remember(object)
    flag.release(failure: nil)
    return .pinned(value)
  }
}

/// A value that exists.
enum Existing: Sendable {
  case inHome
  /// A weak service's, which lives at least as long as this does.
  case pinned(Box)

  var pin: Box? { if case .pinned(let box) = self { box } else { nil } }
}
