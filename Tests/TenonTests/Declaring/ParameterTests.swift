import Tenon
import Testing

struct ParameterTests {
  @Test func keysTellServicesApartInEveryForm() throws {
    let container = try Container {
      Instance((any Greeter).self, Plain())
      Instance((any Greeter).self, Fake(text: "formal")).named(.formal)
      Instance((any Greeter).self, Fake(text: "member")).named(.formal).inCollection()
      Transient(Needs<any Greeter>.init).using(.formal)
      Transient(Needs<(any Greeter)?>.init).using(.formal)
      Transient(Needs<[any Greeter]>.init).using(.formal)
      Transient(Needs<Lazy<any Greeter>>.init).using(.formal)
      Transient(Needs<Provider<any Greeter>>.init).using(.formal)
    }
    #expect(try container.resolve((any Greeter).self).text == "plain")
    #expect(try container.resolve(ServiceKey<any Greeter>("formal")).text == "formal")
    #expect(try container.resolve(Needs<any Greeter>.self).value.text == "formal")
    #expect(try container.resolve(Needs<(any Greeter)?>.self).value?.text == "formal")
    #expect(try container.resolve(Needs<[any Greeter]>.self).value.map(\.text) == ["member"])
    #expect(try container.resolve(Needs<Lazy<any Greeter>>.self).value.get().text == "formal")
    #expect(try container.resolve(Needs<Provider<any Greeter>>.self).value().text == "formal")
    #expect(codes { try container.resolve(.casual) } == [.missing])
    #expect(try container.resolve(ServiceKey<(any Greeter)?>("casual")) == nil)
    #expect(try container.resolve(ServiceKey<(any Greeter)?>("formal"))?.text == "formal")
  }

  @Test func aValueFillsItsParameterInEveryForm() throws {
    let container = try Container {
      Instance(1)
      Transient(Needs<Int>.init).using(value: 2)
      Transient(Needs<Int?>.init).using(value: 3)
      Transient(Needs<[Int]>.init).using(value: 4)
      Transient(Needs<Lazy<Int>>.init).using(value: 5)
    }
    #expect(try container.resolve(Needs<Int>.self).value == 2)
    #expect(try container.resolve(Needs<Int?>.self).value == 3)
    #expect(try container.resolve(Needs<[Int]>.self).value == [4])
    #expect(try container.resolve(Needs<Lazy<Int>>.self).value.get() == 5)
  }

  @Test func nothingIsAbsentUnlessTheRegistrationSaysSo() throws {
    #expect(check { Transient(Needs<Engine?>.init) } == [.missing])
    #expect(check { Transient(Needs<[Engine]>.init) } == [.missing])
    #expect(check { Transient(Needs<Engine>.init).optional(Engine.self) } == [.missing])
    let container = try Container {
      Transient(Needs<Engine?>.init).optional(Engine.self)
      Transient(Needs<[Engine]>.init).optional(Engine.self)
      Transient(Needs<Lazy<Engine>?>.init).optional(Engine.self)
      Transient(Needs<Wheel?>.init).optional(Wheel.self)
      Singleton(Wheel.init)
    }
    #expect(try container.resolve(Needs<Engine?>.self).value == nil)
    #expect(try container.resolve(Needs<[Engine]>.self).value.isEmpty)
    #expect(try container.resolve(Needs<Lazy<Engine>?>.self).value == nil)
    #expect(try container.resolve(Needs<Wheel?>.self).value != nil)
  }

  @Test func resolveAcceptsTheSameForms() throws {
    let container = try Container { Singleton(Engine.init) }
    let engine: Engine = try container.resolve()
    #expect(try container.resolve(Engine?.self) === engine)
    #expect(try container.resolve(Lazy<Engine>.self).get() === engine)
    #expect(try container.resolve(Provider<Engine>.self)() === engine)
    #expect(try container.resolve(Resolver.self).resolve(Engine.self) === engine)
    #expect(try container.resolve(Wheel?.self) == nil)
    #expect(codes { try container.resolve([Wheel].self) } == [.missing])
  }

  @Test func aRegistrationOfExactlyThatTypeWins() throws {
    let container = try Container {
      Instance(1).inCollection()
      Instance([2, 3])
      Instance(Provider<String> { "own" })
      Instance("registered")
    }
    #expect(try container.resolve([Int].self) == [2, 3])
    #expect(try container.resolve(Provider<String>.self)() == "own")
  }

  @Test func argumentsFillParametersByTypeAndInOrder() throws {
    struct Row { let first: Int, engine: Engine, name: String?, second: Int }
    let container = try Container {
      Singleton(Engine.init)
      Transient(Row.init).taking(String.self, Int.self, Int.self)
      Decorator { (row: Row) in Row(first: -row.first, engine: row.engine, name: row.name, second: row.second)
      }
    }
    let direct = try container.resolve(Row.self, with: "a", 1, 2)
    #expect((direct.first, direct.name, direct.second) == (-1, "a", 2))
    let provided = try container.resolve(Provider<Row, String, Int, Int>.self)("b", 3, 4)
    #expect((provided.first, provided.name, provided.second) == (-3, "b", 4))
    #expect(container.require(Row.self, with: "c", 5, 6).second == 6)
    #expect(codes { try container.resolve(Row.self) } == [.arguments])
    #expect(codes { try container.resolve(Row.self, with: 1, "a", 2) } == [.arguments])
  }

  @Test func aLazyResolvesAtItsFirstReadAndOnlyThen() throws {
    let log = Log()
    let container = try Container {
      Transient { () throws -> Int in
        let count = log.add("built")
        if count == 1 { throw Failure() }
        return count
      }
    }
    let lazy: Lazy<Int> = try container.resolve()
    #expect(log.entries == [])
    #expect(throws: Failure()) { try lazy.get() }
    #expect([try lazy.get(), lazy.require()] == [2, 2])
  }

  @Test func twoScreensMayHoldAProviderOfEachOther() throws {
    struct List { let detail: Provider<Detail> }
    struct Detail { let list: Provider<List>, name: String }
    let container = try Container {
      Transient(List.init)
      Transient(Detail.init).using(value: "detail")
    }
    #expect(try container.resolve(List.self).detail().list().detail.require().name == "detail")
  }

  @Test func handlesCanBeMadeWithoutAContainer() async throws {
    let log = Log()
    let lazy = Lazy<Int?> { log.add("lazy") }
    #expect([try now { try lazy.get() }, try await lazy.get()] == [1, 1])
    #expect(try await Provider<Int, Int, Int> { $0 - $1 }(5, 3) == 2)
    let onMain = Provider<Screen> { @MainActor in Screen() }
    #expect(codes { try onMain.callAsFunction() } == [.wrongActor])
    #expect(await codes(awaiting: { try await onMain() }) == [])
    let scope = try await ScopeFactory<User, User> { User(name: $0.name + "!") }(User(name: "ada"))
    #expect(scope.root.name == "ada!")
    try await scope.close()
    #expect(codes { try scope.container.resolve(User.self) } == [.closed])
  }
}
