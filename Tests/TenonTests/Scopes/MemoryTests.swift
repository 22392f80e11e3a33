import Tenon
import Testing

@Suite(.timeLimit(.minutes(5))) struct MemoryTests {
  @Test func everythingCanBePrintedAfterAClose() async throws {
    struct Holder: Sendable {
      let lazy: Lazy<Engine>, provider: Provider<Engine>, factory: ScopeFactory<User, Session>,
        resolver: Resolver
      let slot: ScopeSlot<User, Session>
    }
    let events = Shared<[ContainerEvent]>([])
    let container = try Container(observer: EventWatcher { event in events.update { $0.append(event) } }) {
      Transient(Engine.init)
      Singleton(Holder.init)
      Singleton(ScopeSlot<User, Session>.init)
      Scope(User.self) { Scoped(Session.init) }
    }
    let holder = try await container.resolve(Holder.self)
    let open = try await holder.factory(User(name: "a"))
    _ = try await (holder.lazy.get(), holder.slot.open(User(name: "b")))
    let injected = container.withCurrent { Injected<Engine>() }
    try await container.close()
    var text = ""
    dump(
      (container, holder, open, injected, events.value, Result { try container.resolve(Engine.self) }),
      to: &text)
    #expect(text.contains("is closed") && text.count < 50_000)
  }

  @Test func aHandleKeepsItsOwnContainerAliveInsideAnothersSingleton() throws {
    let outer = try Container {
      Singleton { try Container { Transient { 1 } }.resolve(Lazy<Int>.self) }
    }
    #expect(try outer.resolve(Lazy<Int>.self).get() == 1)
  }

  @Test func aCoordinatorThatKeepsItsChildrenIsFreedByClosing() async throws {
    let container = try Container {
      Singleton(Engine.init)
      Transient(Needs<Lazy<Engine>>.init)
      Singleton { (make: Provider<Needs<Lazy<Engine>>>) in Shared((make, children: [Needs<Lazy<Engine>>]())) }
    }
    let coordinator = Weak(
      object: try await container.resolve(
        Shared<(Provider<Needs<Lazy<Engine>>>, children: [Needs<Lazy<Engine>>])>.self))
    coordinator.object?.update { $0.children.append($0.0.require()) }
    try await container.close()
    #expect(coordinator.object == nil)
  }

  @Test func eventsFromInsideOneLongInitialiserAreDeliveredOnTheWay() throws {
    let delivered = Shared(0)
    let container = try Container(observer: EventWatcher { _ in delivered.update { $0 += 1 } }) {
      Transient(Engine.init)
      Singleton { (engine: Provider<Engine>) in
        (1...5_000).map { made in (engine.require(), made - delivered.value).1 }.max()!
      }
    }
    #expect(try container.resolve(Int.self) <= 1_000)
    #expect(delivered.value == 5_001)
  }

  @Test func noRequestIsMistakenForAnother() throws {
    final class Link: Sendable { init(parent: Link?) {} }
    let container = try Container { Transient(Link.init).taking(Link?.self) }
    for _ in 0..<2 {
      #expect(try container.resolve(Link?.self, with: Link?.none) != nil)
      #expect(try container.resolve(ServiceKey<Link?>("absent")) == nil)
      #expect(codes { try container.resolve(Link?.self) } == [.arguments])
    }
  }

  @Test func aRepeatedMistakeIsReportedAtEachOfItsOwnLines() throws {
    let container = try Container {}
    #expect(text { try container.resolve(Engine.self) }.hasPrefix("@0: "))
    #expect(text { try container.resolve(Engine.self) }.hasPrefix("@0: "))
  }

  @Test func weakValuesForEachArgumentLeaveNothingBehind() throws {
    final class ID: Hashable, Sendable {
      let number: Int, alive: Shared<Int>
      init(_ number: Int, _ alive: Shared<Int>) {
        (self.number, self.alive, _) = (number, alive, alive.update { $0 += 1 })
      }
      deinit { alive.update { $0 -= 1 } }
      static func == (left: ID, right: ID) -> Bool { left.number == right.number }
      func hash(into hasher: inout Swift.Hasher) { hasher.combine(number) }
    }
    let alive = Shared(0)
    let container = try Container { Singleton { (_: ID) in Engine() }.per(ID.self).weak() }
    let held = try container.resolve(Engine.self, with: ID(-1, alive))
    for number in 0..<10_000 { _ = try container.resolve(Engine.self, with: ID(number, alive)) }
    #expect(alive.value < 40)
    #expect(try container.resolve(Engine.self, with: ID(-1, alive)) === held)
  }

  @Test func aWeakErrorIsShared() throws {
    final class Boxed: Error {}
    let container = try Container { Singleton((any Error).self, Boxed.init).weak() }
    let first = try container.resolve((any Error).self)
    #expect(try container.resolve((any Error).self) as? Boxed === first as? Boxed)
  }

  @Test func recursionOfALargeValueIsRefusedOnASmallStack() async throws {
    typealias Block<Part> = (Part, Part, Part, Part, Part, Part, Part, Part)
    struct Big: Sendable { var words: Block<Block<SIMD64<UInt64>>> }
    let container = try Container {
      Transient { (next: Provider<Big>) -> Big in
        var big = try next()
        big.words.0.0[0] += 1
        return big
      }
    }
    #expect(try await onThread { codes { _ = try container.resolve(Big.self) } } == [.tooDeep])
  }
}
