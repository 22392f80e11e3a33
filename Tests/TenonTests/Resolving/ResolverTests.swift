import Tenon
import Testing

@Suite struct ResolverTests {
  let container: Container
  let resolver: Resolver

  init() throws {
    container = try Container {
      Singleton(Engine.init)
      Singleton((any Greeter).self, Plain.init).named(.formal)
      Transient(Session.init).taking(User.self)
      Transient(Needs<Resolver>.init)
      Scope(Account.self) { Scoped(Car.init) }
    }
    resolver = try container.resolve(Needs<Resolver>.self).value
  }

  @Test func itAnswersAsItsContainerDoes() throws {
    let (engine, ada) = (container.require(Engine.self), User(name: "ada"))
    #expect(try resolver.resolve(Engine.self) === engine && resolver.require(Engine.self) === engine)
    #expect(try [resolver.resolve(.formal), resolver.require(.formal)].map(\.text) == ["plain", "plain"])
    #expect(try resolver.resolve(Session.self, with: ada).user == ada)
    #expect(resolver.require(Session.self, with: ada).user == ada)
    #expect(try resolver.enter(Account(id: 1)).resolve(Car.self).engine === engine)
    #expect(codes { try resolver.resolve(Wheel.self) } == [.missing])
  }

  @Test func itAnswersWithAwaitToo() async throws {
    #expect(try await resolver.resolve(Engine.self) === container.require(Engine.self))
    #expect(try await resolver.resolve(.formal).text == container.require(.formal).text)
    #expect(try await resolver.resolve(Session.self, with: User(name: "ada")).user.name == "ada")
  }

  @Test func aChildsFactoryOpensItsParentsScopesWithTheChildsOverrides() throws {
    let root = try Container {
      Singleton((any Greeter).self, Plain.init)
      Scope(User.self) { Scope(Account.self) { Scoped(Loud.init) } }
    }
    let child = try root.child {}.child {
      Instance((any Greeter).self, Fake(text: "fake")).overriding()
      Transient(Needs<ScopeFactory<User, User>>.init)
    }
    let user = try child.resolve(Needs<ScopeFactory<User, User>>.self).value(User(name: "ada"))
    #expect(try user.container.enter(Account(id: 1)).resolve(Loud.self).text == "loud fake")
    #expect(try root.enter(user.root).enter(Account(id: 1)).resolve(Loud.self).text == "loud plain")
  }

  @Test func anInferredOptionalIsMissingAndANamedOneIsNil() async throws {
    #expect(codes { () -> Wheel? in try container.resolve() } == [.missing])
    #expect(
      await codes(awaiting: { () async throws -> Wheel? in try await resolver.resolve() }) == [.missing])
    let engine: Engine? = try await container.resolve()
    #expect(try await container.resolve(Wheel?.self) == nil && engine != nil)
  }

  @Test func anArgumentMayConformToTheProtocolThatIsNamed() async throws {
    let container = try Container {
      Transient(Pair<any Greeter, Int>.init).taking((any Greeter).self, Int.self)
    }
    #expect(container.require(Pair<any Greeter, Int>.self, with: Plain(), 1).first.text == "plain")
    #expect(try await container.resolve(Pair<any Greeter, Int>.self, with: Fake(text: "a"), 2).second == 2)
  }
}
