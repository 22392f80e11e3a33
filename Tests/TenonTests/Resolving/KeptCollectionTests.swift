import Tenon
import Testing

@Suite struct KeptCollectionTests {
  private struct Garage { let engines: [Engine] }
  private struct Router: Sendable { let routes: [Provider<Engine>] }

  private func engines(closingInto log: Log? = nil) -> Registrations {
    Registrations {
      for number in 0..<3 {
        Singleton(Engine.init).inCollection().onClose { _ in log?.add("closed \(number)") }
      }
    }
  }

  private func storage<Element>(of array: [Element]) -> UnsafeRawPointer? {
    array.withUnsafeBufferPointer { UnsafeRawPointer($0.baseAddress) }
  }

  @Test func sharedMembersAreGatheredOnce() async throws {
    let root = try Container {
      engines()
      Transient(Garage.init)
    }
    let (first, second) = try now { (try root.resolve([Engine].self), try root.resolve([Engine].self)) }
    let awaited = try await root.resolve([Engine].self)
    #expect(
      first.count == 3 && storage(of: first) == storage(of: second)
        && storage(of: first) == storage(of: awaited))
    let garages = try now { (try root.resolve(Garage.self), try root.resolve(Garage.self)) }
    #expect(storage(of: garages.0.engines) == storage(of: garages.1.engines))
    #expect(garages.0.engines.elementsEqual(first, by: ===))
  }

  @Test func eachScopeGetsItsOwnMembersAndEachRequestItsOwnTransients() throws {
    let root = try Container {
      for _ in 0..<2 { Transient(Wheel.init).inCollection() }
      Scope(User.self) { for _ in 0..<2 { Scoped(Engine.init).inCollection() } }
    }
    let (ada, grace) = (try root.enter(User(name: "ada")), try root.enter(User(name: "grace")))
    #expect(try ada.resolve([Engine].self)[0] !== grace.resolve([Engine].self)[0])
    #expect(try root.resolve([Wheel].self)[0] !== root.resolve([Wheel].self)[0])
  }

  @Test func keptProvidersResolveInTheScopeThatAsked() throws {
    let root = try Container {
      Scope(User.self) { for _ in 0..<2 { Transient { (user: User) in user.name }.inCollection() } }
    }
    for name in ["ada", "grace"] {
      #expect(
        try root.enter(User(name: name)).resolve([Provider<String>].self).map { try $0() } == [name, name])
    }
  }

  @Test func aCloseReleasesTheMembersAndRefusesTheCollection() async throws {
    let root = try Container(engines())
    weak var member: Engine?
    member = try now { try root.resolve([Engine].self) }[0]
    #expect(member != nil)
    try await root.close()
    #expect(member == nil)
    #expect(codes { try root.resolve([Engine].self) } == [.closed])
  }

  @Test func aDroppedRootClosesTheMembers() async throws {
    let log = Log()
    _ = try now { try Container(engines(closingInto: log)).resolve([Engine].self).count }
    try await eventually { log.entries == ["closed 2", "closed 1", "closed 0"] }
  }

  @Test func keptHandlesWorkAfterTheRootIsDroppedAndThenLetItGo() async throws {
    let log = Log()
    var handles: ([Provider<Engine>], [Lazy<Engine>])? = try now {
      let root = try Container(engines(closingInto: log))
      _ = try root.resolve([Provider<Engine>].self)
      return (try root.resolve(), try root.resolve())
    }
    func isSame() throws -> Bool { try handles?.0[0]() === handles?.1[0].get() }
    #expect(try isSame())
    #expect(log.entries.isEmpty)
    handles = nil
    try await eventually { log.entries == ["closed 0"] }
  }

  @Test func aSingletonsProvidersDoNotKeepItsDroppedRootAlive() async throws {
    let log = Log()
    try now {
      let root = try Container {
        engines()
        Singleton(Router.init)
        Singleton(Wheel.init).onClose { _ in log.add("closed") }
      }
      _ = (
        try root.resolve([Provider<Engine>].self), try root.resolve(Router.self), try root.resolve(Wheel.self)
      )
    }
    try await eventually { log.entries == ["closed"] }
  }

  @Test(arguments: [true, false]) func providersHoldAContainerThatHasWorkToCommit(isChild: Bool) throws {
    let lines = Registrations {
      for _ in 0..<2 { Transient(Engine.init).inCollection() }
      if isChild {
        Scoped(Wheel.init).transaction { _ in
        } rollBack: { _ in
        }
      } else {
        Singleton(Wheel.init).transaction { _ in
        } rollBack: { _ in
        }
      }
    }
    weak var container: Container?
    func routes() throws -> [Provider<Engine>] {
      let made = isChild ? try Container {}.child { lines } : try Container(lines)
      container = made
      return try made.resolve()
    }
    withExtendedLifetime(try routes()) { #expect(container != nil) }
  }

  @Test func providersThatAnInitialiserAsksItsContainerForBelongToItsService() async throws {
    let (log, held) = (Log(), Shared<Container?>(nil))
    try now {
      let root = try Container {
        engines()
        Singleton { Needs<[Provider<Engine>]>(try #require(held.update { $0.take() }).resolve()) }
          .onClose { _ in log.add("closed") }
      }
      held.update { $0 = root }
      _ = (try root.resolve([Provider<Engine>].self), try root.resolve(Needs<[Provider<Engine>]>.self))
    }
    try await eventually { log.entries == ["closed"] }
  }

  @Test func threadsThatRaceForItAllGetTheSameMembers() async throws {
    let root = try Container(engines())
    let all = try await onThreads(8) { _ in try root.resolve([Engine].self) }
    #expect(all.allSatisfy { $0.elementsEqual(all[0], by: ===) })
  }
}
