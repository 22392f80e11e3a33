import Tenon
import Testing

/// What the model test does not reach of aliases, derived values, fallbacks, dictionaries and the new lifetimes.
struct WiringTests {
  @Test func anAliasSurvivesAnOverrideAndFollowsItsKeyItsMemberAndItsArguments() throws {
    let app = Registrations {
      Singleton { Fake(text: "live") }.alias { $0 as any Greeter }.named(ServiceKey("main"))
      Singleton(Engine.init).inCollection().alias(Car.init)
      Singleton(Needs<Int>.init).per(Int.self).alias { $0 as any AnyObject & Sendable }
    }
    let container = try Container(app) { Instance(Fake(text: "fake")).named(ServiceKey("main")) }
    #expect(try container.resolve((any Greeter).self).text == "fake")
    #expect(try container.resolve(Car.self).engine === container.resolve([Engine].self)[0])
    #expect(
      try container.resolve((any AnyObject & Sendable).self, with: 1)
        === container.resolve(Needs<Int>.self, with: 1))
  }

  @Test func everySpellingOfAnAliasKnowsWhetherItsViewIsSendable() async throws {
    struct Holder: @unchecked Sendable { let cache = Cache(), engine = Engine() }
    let plain = Singleton(Holder.init).alias { $0.cache }.alias { $0.engine }
    let returning = Singleton(Holder.init).alias { return $0.cache }.alias { return $0.engine }
    let keyPaths = Singleton(Holder.init).alias(\.cache).alias(\.engine)
    for line in [plain, returning, keyPaths] {
      let container = try Container { line }
      #expect(try await container.resolve(Lazy<Engine>.self).get() === container.resolve(Holder.self).engine)
      #expect(await codes { try await container.resolve(Lazy<Cache>.self).get() } == [.wrongActor])
    }
  }

  @Test func anOverrideCanReplaceServicesThroughItsAliases() throws {
    let app = Registrations {
      Singleton((any Greeter).self, Plain.init)
      Scope(User.self) { Scoped { "live" } }
    }
    let container = try Container(app) {
      Instance(Fake(text: "fake")).alias { $0 as any Greeter }.alias { $0.text }.alias { [$0] }
    }
    #expect(
      try container.resolve((any Greeter).self).text == "fake" && container.resolve([Fake].self).count == 1)
    #expect(try container.enter(User(name: "a")).resolve(String.self) == "fake")
  }

  @Test func aDerivedValueIsACheckedDependency() throws {
    let container = try Container {
      Scope(User.self) { Transient(Needs<Lazy<String>>.init).using(\User.name) }
    }
    #expect(try container.enter(User(name: "ada")).resolve(Needs<Lazy<String>>.self).value.get() == "ada")
    #expect(check { Singleton(Needs<String>.init).using(\User.name) } == [.missing])
    #expect(check { Singleton(Car.init).using { (car: Car) in car.engine } } == [.cycle])
    #expect(
      check {
        Singleton(Needs<String>.init).using(\User.name)
        Scope(User.self) {}
      } == [.captive])
  }

  @Test func aSendableValueCanBeDerivedFromAConfinedOne() async throws {
    let container = try Container {
      Singleton(Cache.init)
      Singleton(Needs<Bool>.init).using { (_: Cache) in isOnMainActor() }
    }
    #expect(try await container.resolve(Needs<Bool>.self).value)
  }

  @Test func aValueKeepsItsProtocolTypeAndIsNotTakenForADictionarysMember() throws {
    let greeter: any Greeter = Plain()
    let container = try Container {
      Instance(["a": 1])
      Transient(Loud.init).using(value: greeter)
      Transient { (number: Int, all: [String: Int]) in "\(number) \(all)" }.using(value: 2)
    }
    #expect(
      try container.resolve(Loud.self).text == "loud plain"
        && container.resolve(String.self) == #"2 ["a": 1]"#)
  }

  @Test func theCountOfKeysMustAgreeWithTheParameters() {
    #expect(check { Transient(Loud.init).using(.formal, .casual) } == [.arguments])
    #expect(
      check { Transient { (_: any Greeter, _: any Greeter, _: any Greeter) in 1 }.using(.formal, .casual) }
        == [.arguments])
  }

  @Test func aKeyAndArgumentsGoTogether() async throws {
    let key = ServiceKey<Needs<Int>>("home")
    let container = try Container { Transient(Needs<Int>.init).taking(Int.self).named(key) }
    let resolver = container.require(Resolver.self)
    let values = try await [
      container.resolve(key, with: 1), now { try container.resolve(key, with: 2) },
      container.require(key, with: 3),
      resolver.resolve(key, with: 4), now { try resolver.resolve(key, with: 5) },
      resolver.require(key, with: 6),
    ]
    #expect(values.map(\.value) == [1, 2, 3, 4, 5, 6])
  }

  @Test func aFallbackIsUsedUnlessAnythingElseProvides() throws {
    func number(@RegistrationBuilder _ content: () -> Registrations) throws -> Int {
      try Container(content()).resolve()
    }
    let fallbacks = Registrations { Instance(1).fallback() }
    #expect(try number { fallbacks } == 1)
    #expect(try number { [fallbacks, Instance(3)] } == 3)
    #expect(try number { [Instance(4).overriding(), fallbacks] } == 4)
    #expect(try Container(fallbacks) { Instance(5) }.resolve(Int.self) == 5)
    #expect(try Container(fallbacks).child { Instance(6) }.resolve(Int.self) == 6)
    #expect(try Container(Instance(7)).child { fallbacks }.resolve(Int.self) == 7)
  }

  @Test func anAssemblyThatTwoFeaturesIncludeCountsOnce() throws {
    let core = Registrations {
      for number in 1...2 { Instance(number).inCollection() }
      Instance(3).inDictionary(as: "three")
      Singleton((any Greeter).self, Plain.init)
      Decorator((any Greeter).self, Loud.init)
    }
    let stored = core.fallback()
    for all: [any Assembly] in [[core.fallback(), core.fallback()], [stored, stored], [stored, core]] {
      let container = try Container { all + [Instance(9).inCollection()] }
      #expect(
        try container.resolve([Int].self) == [1, 2, 9]
          && container.resolve([String: Int].self) == ["three": 3])
      #expect(try container.resolve((any Greeter).self).text == "loud plain")
    }
  }

  @Test func aFallbackMemberIsUsedOnlyInAnEmptyCollection() throws {
    let fallback = Instance(1).inCollection().fallback()
    #expect(try Container(fallback).resolve([Int].self) == [1])
    #expect(try Container { [fallback, Instance(2).inCollection()] }.resolve([Int].self) == [2])
  }

  @Test func membersCanBeHadAsHandles() throws {
    let log = Log()
    let container = try Container {
      for name in ["b", "a"] {
        Transient { (log.add(name), name).1 }.inCollection(order: name == "a" ? -1 : 0).inDictionary(as: name)
      }
      Transient(Needs<Int>.init).taking(Int.self).inDictionary(as: 1)
    }
    let (list, table) = try (
      container.resolve([Lazy<String>].self), container.resolve([String: Provider<String>].self)
    )
    #expect(log.entries == [])
    #expect(try list.map { try $0.get() } == ["a", "b"] && table["b"]?.require() == "b")
    #expect(try container.resolve([Int: Provider<Needs<Int>, Int>].self)[1]?.require(7).value == 7)
  }

  @Test func aDictionaryRefusesARepeatedKeyAndItsMembersCanBeOverriddenAndDecorated() throws {
    let routes = Registrations {
      for name in ["a", "b"] { Instance((any Greeter).self, Fake(text: name)).inDictionary(as: name) }
    }
    func texts(_ container: Container) throws -> [String: String] {
      try container.resolve([String: any Greeter].self).mapValues(\.text)
    }
    let other = Instance((any Greeter).self, Plain()).inDictionary(as: "a")
    #expect(
      check { [routes, other] } == [.duplicate]
        && codes { try Container(routes).child { other } } == [.duplicate])
    #expect(try texts(Container(routes) { other }) == ["a": "plain", "b": "b"])
    #expect(try texts(Container(routes).child { other.overriding() }) == ["a": "plain", "b": "b"])
    #expect(try texts(Container(routes) { Instance([String: any Greeter].self, [:]) }) == [:])
    let decorator = Decorator((any Greeter).self, Loud.init).inDictionary(as: "b")
    #expect(try texts(Container(routes).child { decorator }) == ["a": "a", "b": "loud b"])
    #expect(check { Transient(Needs<[String: Int]>.init) } == [.missing])
    #expect(check { Transient(Needs<[String: Int]>.init).optional(Int.self) } == [])
  }

  @Test func aRequestThatAnInitialiserMakesSharesTheOutermostOnesValues() async throws {
    let container = try Container {
      Transient(Engine.init).perResolve()
      Transient { (engine: Engine, resolver: Resolver) in try resolver.resolve(Engine.self) === engine }
      Transient(async: { (engine: Engine, again: Provider<Engine>) async throws -> [Engine] in
        let other = try await again()
        return [engine, other, again.require()]
      })
    }
    #expect(try await container.resolve(Bool.self))
    let (first, second) = try await (container.resolve([Engine].self), container.resolve([Engine].self))
    #expect(first.allSatisfy { $0 === first[0] } && first[0] !== second[0])
  }

  @Test func aPerResolveValueThatIsNotSendableIsConfinedOnlyIfItsRequestCrossesActors() throws {
    let parts = Registrations {
      Transient(Cache.init).perResolve()
      Transient(CacheUser.init)
      Transient { (cache: Cache, user: CacheUser) in [cache, user.cache] }
    }
    let pair = try Container(parts).resolve([Cache].self)
    #expect(pair[0] === pair[1])
    #expect(check { [parts, Transient(async: { (_: CacheUser) in 1 })] } == [.notSendable])
    #expect(
      codes { try Container { [parts, Transient { @MainActor [] (_: Cache) in 1 }] }.resolve([Cache].self) }
        == [.wrongActor])
  }

  @Test func aLoopOfPerResolveServicesNeedsNoActor() throws {
    final class Presenter { weak var view: View? }
    final class View {
      let presenter: Presenter
      init(presenter: Presenter) { self.presenter = presenter }
    }
    let container = try Container {
      Transient(View.init).perResolve()
      Transient(Presenter.init).perResolve().afterInit { (presenter: Presenter, view: View) in
        presenter.view = view
      }
    }
    let (first, second) = try (container.resolve(View.self), container.resolve(View.self))
    #expect(first.presenter.view === first && second.presenter.view === second)
  }

  @Test func aLoopThatIsRefusedBecauseOfWeakSaysSo() {
    let text = report {
      Singleton(Car.init).weak()
      Singleton { @MainActor in Engine() }.afterInit { (_: Engine, _: Car) in }
    }
    #expect(text.contains("note: 'Car' is .weak(), and not built on the main actor"))
  }

  @Test func hooksRunForEachArgumentsValue() async throws {
    let log = Log()
    let container = try Container {
      Singleton(Needs<Int>.init).per(Int.self).onStart { log.add("start \($0.value)") }.onClose {
        log.add("close \($0.value)")
      }
    }
    try await container.start()
    for number in [1, 2, 1] { _ = try await container.resolve(Needs<Int>.self, with: number) }
    try await container.close()
    #expect(log.entries == ["start 1", "start 2", "close 2", "close 1"])
  }

  @Test func combinationsThatMakeNoSenseAreRefused() {
    #expect(check { Singleton(Needs<Int>.init).per(Int.self).eager() } == [.arguments])
    #expect(check { Transient(Needs<Int>.init).taking(Int.self).perResolve() } == [.arguments])
    #expect(
      check { [Instance(1).inCollection(), Decorator { (inner: Int) in inner }.inCollection(order: 1)] } == [
        .arguments
      ])
    #expect(check { Singleton(Engine.init).weak().onRun { _ in } } == [.invalidWeak])
  }

  @Test func aChildIsCheckedWithTheScopesThatItInherits() throws {
    let root = try Container { Scope(User.self) { Scoped(Session.init) } }
    let own = Scoped { Session(user: User(name: "own")) }
    #expect(codes { try root.child { own } } == [.duplicate])
    #expect(try root.child { own.fallback() }.enter(User(name: "a")).resolve(Session.self).user.name == "a")
    // One that provides the seed stands in for the scope.
    #expect(codes { try root.child { [own, Instance(User(name: "b"))] } } == [])
  }

  /// A walk of every path would take 2 to the power of 45 steps.
  @Test func awaitingALadderOfPerResolveValuesVisitsEachOnce() async throws {
    let keys = (0..<92).map { ServiceKey<Cache>("\($0)") }
    let built = Log()
    let container = try Container {
      for index in 0..<2 { Transient(Cache.init).named(keys[index]).perResolve() }
      for index in 2..<92 {
        Transient { (_: Cache, _: Cache) in (built.add("step"), Cache()).1 }.named(keys[index]).perResolve()
          .using(keys[index / 2 * 2 - 2], keys[index / 2 * 2 - 1])
      }
    }
    _ = try await container.resolve(keys[91])
    #expect(built.entries.count == 89)
  }
}
