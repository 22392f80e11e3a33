import Tenon
import Testing

struct ScopeTests {
  struct App: Sendable { let engine: Engine, logIn: ScopeFactory<User, LoggedIn> }
  struct LoggedIn: Subcomponent, Sendable {
    let parent: App, session: Session, select: ScopeFactory<Account, Selected>
  }
  struct Selected: Subcomponent, Sendable { let parent: LoggedIn, wheel: Wheel }

  let tree = Registrations {
    Singleton(Engine.init)
    Transient(App.init)
    Scope(User.self) {
      Scoped(Session.init)
      Scope(Account.self) { Scoped(Wheel.init) }
    }
    Scope(User.self) {
      Transient(LoggedIn.init)
      Scope(Account.self) { Transient(Selected.init) }
    }
  }

  @Test func aComponentReadsItsParentsMembers() async throws {
    let app: App = try await Container(tree).resolve()
    let account = try await app.logIn(User(name: "ada")).root.select(Account(id: 1))
    #expect(account.root.engine === app.engine)
    #expect(account.root.session.user.name == "ada")
    #expect(try await account.container.resolve(Account.self).id == 1)
  }

  @Test func loggingOutFreesTheSessionAndLeavesParentAndSiblingsAlone() async throws {
    let app: App = try await Container(tree).resolve()
    let sibling = try await app.logIn(User(name: "cy"))
    let (user, account, session, wheel) = try now {
      let user = try app.logIn(User(name: "ada"))
      let account = try user.root.select(Account(id: 1))
      return (
        user.container, account.container, Weak(object: user.root.session), Weak(object: account.root.wheel)
      )
    }
    #expect(session.object != nil && wheel.object != nil)
    try await user.close()
    #expect(session.object == nil && wheel.object == nil)
    #expect(codes { try account.resolve(Engine.self) } == [.closed])
    #expect(try await app.logIn(User(name: "bob")).root.session.user.name == "bob")
    #expect(try await sibling.container.resolve(Session.self) === sibling.root.session)
    #expect(try await sibling.container.resolve(Engine.self) === app.engine)
  }

  @Test func collectionsListOuterScopesFirst() throws {
    let container = try Container {
      Scope(User.self) { Transient { 3 }.inCollection() }
      Instance(1).inCollection()
      Singleton { 2 }.inCollection()
    }
    let user = try container.enter(User(name: "a"))
    #expect(try container.resolve([Int].self) == [1, 2])
    #expect(try user.child { Instance(4).inCollection() }.resolve([Int].self) == [1, 2, 3, 4])
  }

  @Test func aSeedMayBeAProtocol() throws {
    let container = try Container { Scope((any Greeter).self) { Scoped(Loud.init) } }
    #expect(try container.enter(Plain(), as: (any Greeter).self).resolve(Loud.self).text == "loud plain")
  }

  @Test func needingAnInnerScopesServiceIsCaptiveInEveryForm() {
    func codes(@RegistrationBuilder _ outer: () -> Registrations) -> [Diagnostic.Code] {
      check {
        outer()
        Scope(User.self) {
          Scoped(Session.init)
          Transient(Needs<User>.init)
          Scope(Account.self) { Scoped(Wheel.init).inCollection() }
        }
      }
    }
    #expect(codes { Singleton(Needs<Session>.init) } == [.captive])
    #expect(codes { Singleton(Needs<Needs<User>>.init) } == [.captive])
    #expect(codes { Transient(Needs<Session>.init) } == [.captive])
    #expect(codes { Singleton(Needs<Lazy<Session>>.init) } == [.captive])
    #expect(codes { Singleton(Needs<Provider<User>>.init) } == [.captive])
    #expect(codes { Singleton(Needs<Session?>.init).optional(Session.self) } == [.captive])
    #expect(codes { Singleton(Needs<[Wheel]>.init).optional(Wheel.self) } == [.captive])
    #expect(codes { Singleton(Needs<ScopeFactory<User, Account>>.init) } == [.captive])
    #expect(codes { Singleton(Engine.init).afterInit { (_: Engine, _: Session) in } } == [.captive])
  }

  @Test func eachKindHasItsPlace() throws {
    let root = try Container { Singleton(Engine.init) }
    #expect(check { Scoped(Engine.init) } == [.misplacedLifetime])
    #expect(check { Scope(User.self) { Singleton(Engine.init) } } == [.misplacedLifetime])
    #expect(check { Scope(User.self) { Instance(1) } } == [.misplacedLifetime])
    #expect(check { Scope(User.self) { Scope(User.self) {} } } == [.duplicate])
    #expect(codes { try root.child { Singleton(Wheel.init) } } == [.misplacedLifetime])
    #expect(codes { try root.child { Scoped(Engine.init) } } == [.duplicate])
    #expect(codes { try root.child { Scoped(Session.init) } } == [.missing])
  }

  @Test func aChildOpensItsParentsScopesAgainstItsOwnRegistrations() throws {
    let app = Registrations {
      Singleton((any Greeter).self, Plain.init)
      Scope(User.self) {
        Scoped(Loud.init)
        Decorator { (loud: Loud) in Loud(inner: loud) }
        Scoped { 1 }
        Scope(Account.self) { Transient(Polite.init) }
      }
    }
    let root = try Container(app) { Instance(2) }
    let child = try root.child {
      Instance((any Greeter).self, Fake(text: "child")).overriding()
      Transient(Needs<ScopeFactory<User, Loud>>.init)
    }
    let user = try child.child {}.enter(User(name: "a"))
    #expect(try user.resolve(Loud.self).text == "loud loud child")
    #expect(try user.resolve(Int.self) == 2)
    #expect(try user.enter(Account(id: 1)).resolve(Polite.self).text == "polite child")
    #expect(
      try child.resolve(Needs<ScopeFactory<User, Loud>>.self).value(User(name: "b")).root.text
        == "loud loud child")
    #expect(try root.enter(User(name: "c")).resolve(Loud.self).text == "loud loud plain")
    #expect(codes { try user.enter(User(name: "d")) } == [.unknownScope])
  }
}
