/// How far one open scope has come, and what must happen next. It has no lock and does no work: it returns actions.
///
/// A scope ends in one of two ways. It is closed, and released once its hooks have run. Or nobody holds it any more,
/// and it is released with no hook run; one that owes hooks then waits for its parent to close it, or to be dropped.
struct ScopeLifecycle: Equatable {
  enum Phase: Equatable {
    case open
    /// It builds nothing new, and still serves what exists. `hasUsers` says that earlier passes are still out.
    case sealed(hasUsers: Bool)
    /// Its hooks have run, and it serves nothing. Late reads may still be under way.
    case retired
    case releasing
    case released
  }

  enum Fate: Equatable {
    case undecided
    case closing
    /// The root has been dropped without `close()`.
    case abandoned
  }

  enum Event: Equatable {
    /// A container, a handle or a child that is held itself has begun to keep the scope alive.
    case held
    case letGo
    /// The container that it was opened with has gone.
    case containerDropped
    /// A `ScopeSlot` keeps it open, without keeping its parent alive.
    case heldBySlot(Bool)
    case childOpened(isPartOfBody: Bool)
    /// `letsGo` says that the child's hold on this scope ends too.
    case childEnded(letsGo: Bool)
    /// Its parent would not take it.
    case refused
    case hookOwed
    case drainBegan
    case sealed
    case usersLeft
    case lateReadBegan
    case lateReadEnded
    case closeBegan
    case hooksFinished
    case abandoned
    case released
  }

  struct Actions: OptionSet {
    let rawValue: UInt8

    static var holdParent: Actions { Actions(rawValue: 1 << 0) }
    static var letGoOfParent: Actions { Actions(rawValue: 1 << 1) }
    /// Shut the use counter, and send `usersLeft` once every pass is back.
    static var shutOutUsers: Actions { Actions(rawValue: 1 << 2) }
    static var abandonChildren: Actions { Actions(rawValue: 1 << 3) }
    /// Something has happened that the close may be waiting for.
    static var wakeCloser: Actions { Actions(rawValue: 1 << 4) }
    /// Release the values. It is returned once in a scope's life.
    static var release: Actions { Actions(rawValue: 1 << 5) }
  }

  private let isRoot: Bool
  private(set) var phase: Phase = .open
  private(set) var fate: Fate = .undecided
  /// It opens no new scope, except for a `withScope` body that is running.
  private(set) var isDraining: Bool
  private(set) var isContainerDropped: Bool = false
  private var isHeldBySlot: Bool = false
  private var owesHooks: Bool = false
  private var hasAbandonedChildren: Bool = false
  private(set) var childCount: Int = 0
  private var holdCount: Int = 1
  private var lateReadCount: Int = 0

  /// It starts with one hold, for whoever opens it.
  init(isRoot: Bool, isDraining: Bool = false) {
    self.isRoot = isRoot
    self.isDraining = isDraining
  }

  var hasEnded: Bool {
    switch phase {
    case .open, .sealed: false
    case .retired, .releasing, .released: true
    }
  }

  /// Nothing is using it, and no scope is left inside it.
  var isReadyForHooks: Bool { phase == .sealed(hasUsers: false) && childCount == 0 }

  /// Nobody has begun to end it, and closing it would run no hook and close no scope.
  var isIdle: Bool {
    phase == .open && fate == .undecided && !owesHooks && childCount == 0 && lateReadCount == 0
  }

  /// Returns nil, and changes nothing, if the scope refuses the event.
  @inline(__always) mutating func handle(_ event: Event) -> Actions? {
    var actions: Actions = []
    switch event {
    case .held: actions = hold()
    case .letGo: actions = letGo()
    case .containerDropped:
      isContainerDropped = !isHeldBySlot
      actions = letGo()
    case .heldBySlot(let isHeldBySlot):
      self.isHeldBySlot = isHeldBySlot
      isContainerDropped = !isHeldBySlot
    case .childOpened(let isPartOfBody):
      guard phase == .open, isPartOfBody || !isDraining else { return nil }
      childCount += 1
      actions = hold()
    case .childEnded(let letsGo):
      childCount -= 1
      if letsGo { actions = letGo() }
    case .refused: (holdCount, fate) = (0, .abandoned)
    case .hookOwed: owesHooks = true
    case .drainBegan: isDraining = true
    case .sealed:
      guard phase == .open else { return nil }
      actions = seal()
    case .usersLeft: if phase == .sealed(hasUsers: true) { phase = .sealed(hasUsers: false) }
    case .lateReadBegan:
      guard !hasEnded else { return nil }
      lateReadCount += 1
    case .lateReadEnded: lateReadCount -= 1
    case .closeBegan:
      guard fate != .closing, !hasEnded else { return nil }
      fate = .closing
    case .hooksFinished:
      guard fate == .closing, isReadyForHooks else { return nil }
      phase = .retired
    case .abandoned: if fate == .undecided { fate = .abandoned }
    case .released: phase = .released
    }
    return fate == .undecided && holdCount > 0 ? actions : actions.union(advance())
  }

  private mutating func hold() -> Actions {
    holdCount += 1
    return holdCount == 1 ? .holdParent : []
  }

  private mutating func letGo() -> Actions {
    holdCount -= 1
    return holdCount == 0 ? .letGoOfParent : []
  }

  private mutating func seal() -> Actions {
    guard phase == .open else { return [] }
    phase = .sealed(hasUsers: true)
    return .shutOutUsers
  }

  private mutating func advance() -> Actions {
    switch fate {
    case .closing: phase == .retired && lateReadCount == 0 ? beginRelease() : .wakeCloser
    case .undecided: isHeldBySlot ? [] : endUnclosed(isLastChance: isRoot)
    case .abandoned: endUnclosed(isLastChance: true)
    }
  }

  /// Nobody holds the scope. `isLastChance` says that nobody can close it any more either.
  private mutating func endUnclosed(isLastChance: Bool) -> Actions {
    if childCount > 0 {
      guard isLastChance, !hasAbandonedChildren else { return [] }
      hasAbandonedChildren = true
      return seal().union(.abandonChildren)
    }
    guard isLastChance || !owesHooks else { return [] }
    return phase == .sealed(hasUsers: false) && lateReadCount == 0 ? beginRelease() : seal()
  }

  private mutating func beginRelease() -> Actions {
    phase = .releasing
    return .release
  }
}
