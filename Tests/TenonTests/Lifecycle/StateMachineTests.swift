import Testing

@testable import Tenon

/// The lifecycle of a scope, with no thread, lock or value.
struct StateMachineTests {
  typealias Event = ScopeLifecycle.Event

  /// The actions of the last event.
  func actions(isRoot: Bool = false, _ events: Event...) -> ScopeLifecycle.Actions? {
    var lifecycle = ScopeLifecycle(isRoot: isRoot)
    return events.map { lifecycle.handle($0) }.last!
  }

  @Test func aDroppedScopeShutsOutUsersAndIsThenReleased() {
    #expect(actions(.containerDropped) == [.letGoOfParent, .shutOutUsers])
    #expect(actions(.containerDropped, .usersLeft) == .release)
    #expect(actions(.held, .containerDropped) == [])
  }

  @Test func aDroppedScopeThatOwesHooksWaitsForItsParentOrForTheRootToGo() {
    #expect(actions(.hookOwed, .containerDropped) == .letGoOfParent)
    #expect(actions(.hookOwed, .containerDropped, .abandoned) == .shutOutUsers)
    #expect(actions(isRoot: true, .hookOwed, .containerDropped, .usersLeft) == .release)
  }

  @Test func aDroppedRootAbandonsItsChildrenOnceAndWaitsForThem() {
    let opened = Event.childOpened(isPartOfBody: false)
    #expect(actions(isRoot: true, opened, .containerDropped) == [])
    #expect(
      actions(isRoot: true, opened, .containerDropped, .letGo) == [
        .letGoOfParent, .shutOutUsers, .abandonChildren,
      ])
    #expect(actions(isRoot: true, opened, .containerDropped, .letGo, .usersLeft) == [])
    #expect(
      actions(isRoot: true, opened, .containerDropped, .letGo, .usersLeft, .childEnded(letsGo: false))
        == .release)
  }

  @Test func aClosingScopeIsReleasedOnlyAfterItsHooksAndItsLateReads() {
    #expect(actions(.closeBegan, .sealed, .hooksFinished) == nil)
    #expect(actions(.closeBegan, .sealed, .usersLeft, .containerDropped) == [.letGoOfParent, .wakeCloser])
    #expect(actions(.closeBegan, .sealed, .usersLeft, .hooksFinished) == .release)
    #expect(actions(.closeBegan, .sealed, .usersLeft, .lateReadBegan, .hooksFinished) == .wakeCloser)
    #expect(
      actions(.closeBegan, .sealed, .usersLeft, .lateReadBegan, .hooksFinished, .lateReadEnded) == .release)
    #expect(actions(.closeBegan, .sealed, .usersLeft, .hooksFinished, .lateReadBegan) == nil)
    #expect(actions(.closeBegan, .closeBegan) == nil)
  }

  @Test func aDrainingScopeOpensScopesOnlyForBodiesAndASealedOneForNobody() {
    #expect(actions(.drainBegan, .childOpened(isPartOfBody: false)) == nil)
    #expect(actions(.drainBegan, .childOpened(isPartOfBody: true)) == [])
    #expect(actions(.sealed, .childOpened(isPartOfBody: true)) == nil)
  }

  @Test func aSlotsScopeOutlivesItsContainerWithoutHoldingItsParent() {
    #expect(actions(.heldBySlot(true), .containerDropped) == .letGoOfParent)
    #expect(actions(.heldBySlot(true), .containerDropped, .heldBySlot(false)) == .shutOutUsers)
  }

  @Test(arguments: 0..<200) func whateverHappensAScopeIsReleasedOnceAndNeverWhileInUse(seed: Int) {
    var random = Seeded(seed)
    var lifecycle = ScopeLifecycle(isRoot: seed % 2 == 0)
    var (holds, children, reads, releases, hasUsers) = (1, 0, 0, 0, true)
    func send(_ event: Event) -> Bool {
      guard let actions = lifecycle.handle(event) else { return false }
      switch event {
      case .held: holds += 1
      case .letGo: holds -= 1
      case .childOpened: children += 1
      case .childEnded: children -= 1
      case .lateReadBegan: reads += 1
      case .lateReadEnded: reads -= 1
      case .usersLeft: hasUsers = false
      default: break
      }
      if actions.contains(.release) {
        releases += 1
        #expect(children == 0 && reads == 0 && !hasUsers)
      }
      return true
    }
    func owed() -> [Event] {
      (holds > 0 ? [.letGo] : []) + (children > 0 ? [.childEnded(letsGo: true)] : [])
        + (reads > 0 ? [.lateReadEnded] : [])
        + (lifecycle.phase == .sealed(hasUsers: true) ? [.usersLeft] : [])
    }
    let free: [Event] = [
      .held, .childOpened(isPartOfBody: true), .hookOwed, .lateReadBegan, .sealed, .closeBegan,
      .hooksFinished,
    ]
    for _ in 0..<20 { _ = send((free + owed() + owed()).randomElement(using: &random)!) }
    _ = send(.abandoned) && send(.sealed)
    while let event = owed().first { _ = send(event) }
    _ = send(.hooksFinished)
    #expect(releases == 1)
  }
}
