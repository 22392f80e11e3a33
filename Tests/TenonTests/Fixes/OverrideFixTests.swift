import Tenon
import Testing

/// `unused-override` and `live-in-test`.
struct OverrideFixTests {
  let fake = Fake(text: "fake")
  let plain = Singleton((any Greeter).self, Plain.init)

  func expectFake(in app: Container, _: Int) { #expect(app.require((any Greeter).self).text == "fake") }

  @Test func removeItOrRegisterTheService() async {
    await expectFix(.unusedOverride, "remove it, or register the service in the assembly", ways: 2) { way in
      if way == 2 { Singleton(Engine.init) }
      if way != 1 { Instance(Engine()).overriding() }
    }
  }

  @Test func giveItTheServicesTypeAndKey() async {
    await expectFix(.unusedOverride, "name that type, as in Instance((any Greeter).self, …)") { way in
      plain
      if way == 1 { Instance((any Greeter).self, fake).overriding() } else { Instance(fake).overriding() }
    } then: {
      expectFake(in: $0, $1)
    }
    await expectFix(.unusedOverride, "give the override the same key as that registration") { way in
      Singleton(Engine.init).named(.front)
      Instance(Engine()).named(way == 1 ? .front : .rear).overriding()
    }
  }

  @Test func moveIt() async {
    await expectFix(.unusedOverride, "move the override after that registration") { way in
      if way == 1 { plain }
      Instance((any Greeter).self, fake).overriding()
      if way == 0 { plain }
    } then: {
      expectFake(in: $0, $1)
    }
    await expectFix(.unusedOverride, "move the override into that scope") { way in
      if way == 0 { Transient(Engine.init).overriding() }
      Scope(User.self) {
        Scoped(Engine.init)
        if way == 1 { Transient(Engine.init).overriding() }
      }
    } then: { app, _ in
      try await app.buildForUser(Engine.self)
    }
    await expectFix(.unusedOverride, "move the override into that scope, as Scoped") { way in
      if way == 0 { Instance(Engine()).overriding() }
      Scope(User.self) {
        Scoped(Engine.init)
        if way == 1 { Scoped { Engine() }.overriding() }
      }
    } then: { app, _ in
      try await app.buildForUser(Engine.self)
    }
  }

  @Test(arguments: [false, true]) func replaceTheWholeCollection(isMarkedAsMember: Bool) async {
    await expectFix(.unusedOverride, "to replace the collection, override [any Greeter]") { way in
      let one = Instance((any Greeter).self, fake).overriding()
      plain.inCollection()
      if way == 1 {
        Instance([any Greeter].self, [fake]).overriding()
      } else {
        isMarkedAsMember ? one.inCollection() : one
      }
    } then: { app, _ in
      #expect(app.require([any Greeter].self).map(\.text) == ["fake"])
    }
  }

  @Test func replaceAMemberByItsKey() async {
    let override = Instance((any Greeter).self, fake).overriding()
    await expectFix(.unusedOverride, "add .inDictionary(as: 1) to the override") { way in
      plain.inDictionary(as: 1)
      way == 1 ? override.inDictionary(as: 1) : override
    } then: { app, _ in
      #expect(app.require([Int: any Greeter].self)[1]?.text == "fake")
    }
    await expectFix(.unusedOverride, "give it the key of the member to replace") { way in
      plain.inDictionary(as: 1)
      override.inDictionary(as: way)
    }
  }

  @Test func overrideALiveService() async {
    await expectFix(
      .liveInTest, "override it, as in Instance((any Greeter).self, fake).named(key)",
      running: { way in
        let app = try Container(testing: plain.named(.formal).live()) {
          if way == 1 { Instance((any Greeter).self, fake).named(.formal) }
        }
        _ = try await app.resolve(.formal)
      })
    await expectFix(
      .liveInTest, "override the collection, as in Instance([any Greeter].self, [fake])",
      running: { way in
        let app = try Container(testing: plain.inCollection().live()) {
          if way == 1 { Instance([any Greeter].self, [fake]) }
        }
        _ = try await app.resolve([any Greeter].self)
      })
    await expectFix(
      .liveInTest, "override it, as in Instance((any Greeter).self, fake).inDictionary(as: 1)",
      running: { way in
        let app = try Container(testing: plain.inDictionary(as: 1).live()) {
          if way == 1 { Instance((any Greeter).self, fake).inDictionary(as: 1) }
        }
        _ = try await app.resolve([Int: any Greeter].self)
      })
  }

  @Test(arguments: [false, true]) func overrideALiveServiceThatTakesArguments(isShared: Bool) async {
    let live = Registrations {
      if isShared {
        Singleton(Fake.init).per(String.self).live()
      } else {
        Transient(Fake.init).taking(String.self).live()
      }
    }
    await expectFix(
      .liveInTest, "override it, as in Transient(Fake.self) { (_: String) in fake }.taking(String.self)",
      running: { way in
        let app = try Container(testing: live) {
          if way == 1 { Transient(Fake.self) { [fake] (_: String) in fake }.taking(String.self) }
        }
        _ = try await app.resolve(Fake.self, with: "live")
      })
  }

  @Test func commitTheOverrideOfATransactionsAlias() async {
    await expectFix(.misplacedLifetime, "give the override a .transaction of its own") { way in
      Singleton(Plain.init).transaction { _ in
      } rollBack: { _ in
      }.alias { $0 as any Greeter }
      let other = Singleton((any Greeter).self, Plain.init)
      way == 0
        ? other.overriding()
        : other.transaction { _ in
        } rollBack: { _ in
        }.overriding()
    }
  }

  @Test func letAnOverrideRunTheHooksThatItKeeps() async {
    await expectFix(
      .misplacedLifetime, "make it a plain Singleton, or an Instance, which gets no hooks", ways: 2
    ) {
      way in
      Singleton(Engine.init).onStart { _ in }
      switch way {
      case 0: Transient(Engine.init).overriding()
      case 1: Singleton(Engine.init).overriding()
      default: Instance(Engine()).overriding()
      }
    }
  }
}
