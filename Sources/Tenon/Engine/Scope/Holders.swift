/// Who still has a way into one scope, and the cells that hold its values outside its storage. The scope's lock guards it.
struct Holders: Blank {
  /// A value that the scope empties when it ends: a collection that it keeps, which has no owner, or that of a `Lazy`
  /// which a kept service holds, and which may refer back to that service.
  struct LazyCell {
    weak var cell: (any Emptiable)?
    let place: FlaggedSlot
    let owner: ServiceRef?
    let services: [ServiceRef]
  }

  /// How many handles each kept service has.
  var tethers: [ServiceRef?: Int] = [:]
  var claims: [Claim.Need: Int] = [:]
  /// Less may be needed than when an ended scope last let go of its values.
  var mayNeedLess: Bool = true
  /// The values of its weak services, and of those with `.per`.
  var cells: CellTable? = nil
  var lazies: [LazyCell] = []
  /// For a dropped scope that has to stay: the pause before it is looked at again, and whether a timer is set for that.
  var (pause, isTimerSet): (Duration, Bool) = (.milliseconds(5), false)
  var hasReportedOpenHooks: Bool = false

  /// Returns whether it was the last of all.
  mutating func removeTether(of owner: ServiceRef?) -> Bool {
    tethers[owner] = tethers[owner].flatMap { $0 > 1 ? $0 - 1 : nil }
    return tethers.isEmpty
  }

  mutating func removeClaim(_ need: Claim.Need) {
    claims[need] = claims[need].flatMap { $0 > 1 ? $0 - 1 : nil }
    if claims[need] == nil { mayNeedLess = true }
  }

  /// Returns the living cells that it touched, for the caller to release outside the lock.
  mutating func add(_ lazy: LazyCell) -> [any Emptiable] {
    defer { lazies.append(lazy) }
    guard lazies.count == lazies.capacity else { return [] }
    let living: [any Emptiable] = lazies.compactMap(\.cell)
    lazies.removeAll { $0.cell == nil }
    lazies.reserveCapacity(lazies.count * 2)
    return living
  }

  /// The services that the claims on a scope could ask it for; nil for all.
  func claimed(in scope: ScopeInstance) -> Set<ServiceRef>? {
    guard !claims.isEmpty else { return [] }
    func isKeptHere(_ service: ServiceRef) -> Bool {
      service.value.level == scope.level && scope.isBuilt(service)
    }
    // A value that holds a claim must not be kept by one of this scope's own, or they would keep each other for ever.
    let owners: Set<ServiceRef> = Set(
      claims.keys.compactMap(\.owner).filter { $0.value.level == scope.level })
    var claimed: Set<ServiceRef> = []
    for need in claims.keys {
      guard let wanted = need.service else { return nil }
      let services: [ServiceRef] = ServiceWalk.order(from: [wanted]) {
        isKeptHere($0) ? Buffer() : $0.value.prerequisites
      }
      let isOwn: Bool = need.owner.map(owners.contains) ?? false
      claimed.formUnion(
        isOwn ? services.filter { owners.isDisjoint(with: ServiceWalk.order(from: [$0])) } : services)
    }
    return claimed
  }
}
