import Tenon
import Testing

private struct Numbers: Assembly {
  var body: Registrations { for number in 1...2 { Transient { number }.inCollection() } }
}

private struct Shouting: Assembly {
  var body: Registrations { Decorator((any Greeter).self, Loud.init) }
}

private struct Member: Assembly {
  let text: String

  var body: Registrations { Instance(text).inCollection() }
}

private struct Computed: Assembly {
  let make: @Sendable () -> String

  var body: Registrations { Transient(make).inCollection() }
}

private struct Core: Assembly {
  let host: String

  var body: Registrations { Instance(host) }
}

/// Each layer lists the one below it three times.
private struct Layer: Assembly {
  let depth: Int
  let log: Log

  var body: Registrations {
    let _ = log.add("read")
    Instance(depth).named(ServiceKey("\(depth)"))
    if depth > 0 { for _ in 0..<3 { Layer(depth: depth - 1, log: log).fallback() } }
  }
}

/// What happens when one line is reached more than once.
struct ListingTests {
  @Test func anAssemblyThatIsListedTwiceAddsNothingTwice() {
    #expect(check { [Numbers(), Numbers()] } == [.duplicate])
    #expect(check { [Instance((any Greeter).self, Plain()), Shouting(), Shouting()] } == [.duplicate])
    #expect(check { [Member(text: "a"), Member(text: "a")] } == [.duplicate])
    #expect(check { [Scope(User.self) { Numbers() }, Numbers()] } == [.duplicate])
    #expect(codes { try Container(Numbers()).child { Numbers() } } == [.duplicate])
    let stored = Registrations { Instance(1).inCollection() }
    #expect(check { [stored, stored] } == [.duplicate])
  }

  @Test func assembliesThatMayDifferEachAddTheirMembers() throws {
    let container = try Container {
      [Member(text: "a"), Member(text: "b"), Computed { "c" }, Computed { "d" }]
      Scope(User.self) { Numbers() }
      Scope(Account.self) { Numbers() }
    }
    #expect(try container.resolve([String].self) == ["a", "b", "c", "d"])
    #expect(try container.enter(Account(id: 1)).resolve([Int].self) == [1, 2])
  }

  @Test func fallbacksThatOnlyTheirOrderCouldDecideBetweenAreRefused() {
    let one = Instance(1)
    let two = Instance(2)
    #expect(check { [one.fallback(), two.fallback()] } == [.duplicate])
    #expect(check { [one.inCollection().fallback(), two.inCollection().fallback()] } == [.duplicate])
    #expect(
      check { [one.inDictionary(as: 0).fallback(), two.inDictionary(as: 0).fallback()] } == [.duplicate])
    #expect(check { for number in 1...2 { Instance(number).fallback() } } == [.duplicate])
    #expect(check { [Core(host: "a").fallback(), Core(host: "b").fallback()] } == [.duplicate])
    #expect(check { [Member(text: "a").fallback(), Member(text: "b").fallback()] } == [.duplicate])
    #expect(check { [Core(host: "a").fallback(), Core(host: "a").fallback()] } == [])
    #expect(check { [one.fallback(), two.fallback(), Instance(3)] } == [])
  }

  @Test(arguments: [false, true]) func theOrderOfFallbacksDoesNotMatter(isReversed: Bool) async throws {
    let log = Log()
    let eager = Registrations { Singleton { (log.add("built"), Engine()).1 } }
    let lines: [any Assembly] = [
      Instance(9).inCollection().fallback(), Numbers().fallback(),
      Scope(User.self) { Instance("inner").fallback() }, Instance("outer").fallback(),
      eager.fallback(), eager.eager().fallback(),
    ]
    let container = try Container { isReversed ? lines.reversed() : lines }
    try await container.start()
    #expect(try await container.resolve([Int].self) == [1, 2])
    #expect(try await container.enter(User(name: "ada")).resolve(String.self) == "outer")
    #expect(log.entries == ["built"])
  }

  /// Reading every listing would take 3 to the power of 40 steps.
  @Test func aFallbackThatManyListIsReadOnce() throws {
    let log = Log()
    let container = try Container(Layer(depth: 40, log: log))
    #expect(log.entries.count == 41)
    #expect(try container.resolve(ServiceKey<Int>("0")) == 0)
  }
}
