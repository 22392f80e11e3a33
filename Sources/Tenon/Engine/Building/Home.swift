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
  @inline(__always) init(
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
      cell = owner.cells.object.cell(for: CellTable.Key(service, arguments: arguments), isWeak: isWeak)
    case .inRequest(let staysOnThread):
      cell = values(staysOnThread).cells.cell(for: CellTable.Key(service, in: owner), isWeak: false)
    }
    self.init(cell.place, in: cell, weak: cell.header, isConfined: service.value.isConfined)
  }

  @inline(__always) var flag: OnceFlag { OnceFlag(place) }

  /// Nil if the value has to be built.
  var existing: Existing? {
    guard let weak else { return place.isFilled ? .inHome : nil }
    return weak.object.map { .pinned(Box($0 as AnyObject, isConfined: isConfinedCell)) }
  }

  /// For the holder of the flag: lets go of it if someone else has built the weak value meanwhile, and returns that.
  @inline(never) func releaseIfAlive() -> Existing? {
    guard weak != nil, let alive = existing else { return nil }
    flag.release(failure: nil)
    return alive
  }

  /// Returns false for a weak value that conforms to its protocol only on another actor.
  func copy(_ found: Existing, to slot: Slot) -> Bool {
    if let pin = found.pin { return slot.store(instance: pin.value(as: AnyObject.self)) }
    withExtendedLifetime(cell) { place.slot.loan.copy(to: slot) }
    return true
  }

  /// Takes a value that has been built elsewhere, and wakes whoever waits for the flag.
  @inline(never) func keep(_ value: Box, of service: ServiceRef, errors: ScopeErrors) throws -> Existing {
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
    return .pinned(Box(object as AnyObject, isConfined: isConfinedCell))
  }
}

/// A value that exists.
enum Existing: Sendable {
  case inHome
  /// The object of a weak service, which lives at least as long as this does.
  case pinned(Box)

  var pin: Box? { if case .pinned(let box) = self { box } else { nil } }
}

/// What one outermost request keeps until it ends.
final class RequestValues: Sendable {
  /// The values of `.perResolve()` services.
  let cells: CellTable = CellTable()
  private let pins: Locked<[Box]> = Locked([])

  /// Keeps a weak member of a loop alive, so that the rest of the request gets the one that the others were given.
  func pin(_ value: Box) { pins.withLock { $0.append(value) } }
}
