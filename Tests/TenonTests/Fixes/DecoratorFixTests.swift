import Tenon
import Testing

struct DecoratorFixTests {
  let plain = Singleton((any Greeter).self, Plain.init)
  let loud = Decorator((any Greeter).self, Loud.init)

  func expectLoud(_ greeter: (any Greeter)?) { #expect(greeter?.text == "loud plain") }

  @Test func giveItSomethingToWrap() async {
    await expectFix(.unusedDecorator, "register the service, or remove the decorator", ways: 2) { way in
      if way == 1 { plain }
      if way != 2 { loud }
    }
    await expectFix(.unusedDecorator, "name that type, as in Decorator((any Greeter).self, …)") { way in
      plain
      if way == 1 { loud } else { Decorator(Loud.init) }
    } then: { app, _ in
      expectLoud(app.require((any Greeter).self))
    }
  }

  @Test func giveItTheModifiersOfItsService() async {
    let fix = "give the decorator the same .named or .inCollection() as that registration"
    await expectFix(.unusedDecorator, fix) { way in
      plain.named(.formal)
      way == 1 ? loud.named(.formal) : loud
    } then: { app, _ in
      expectLoud(app.require(.formal))
    }
    await expectFix(.unusedDecorator, fix) { way in
      plain.inCollection()
      way == 1 ? loud.inCollection() : loud
    } then: { app, _ in
      expectLoud(app.require([any Greeter].self).first)
    }
    await expectFix(
      .unusedDecorator, "give the decorator the same .named and .inDictionary(as:) as that registration"
    ) { way in
      plain.inDictionary(as: 1)
      way == 1 ? loud.inDictionary(as: 1) : loud
    } then: { app, _ in
      expectLoud(app.require([Int: any Greeter].self)[1])
    }
  }

  @Test func moveItToItsService() async {
    await expectFix(.misplacedLifetime, "move the decorator into Scope(User.self)") { way in
      if way == 0 { loud }
      Scope(User.self) {
        Scoped((any Greeter).self, Plain.init)
        if way == 1 { loud }
      }
    } then: { app, _ in
      expectLoud(try app.enter(User(name: "ada")).require((any Greeter).self))
    }
    await expectFix(
      .misplacedLifetime,
      "move the service to the root, as a Singleton, or the decorator and what it needs into Scope(Account.self)",
      ways: 2
    ) { way in
      if way == 1 { plain }
      Scope(User.self) { if way != 2 { loud } }
      Scope(Account.self) {
        if way != 1 { Scoped((any Greeter).self, Plain.init) }
        if way == 2 { loud }
      }
    } then: { app, way in
      expectLoud(
        try (way == 1 ? app.enter(User(name: "ada")) : app.enter(Account(id: 1))).require((any Greeter).self))
    }
  }

  @Test func takeTheServiceOrReplaceIt() async {
    await expectFix(
      .arguments,
      "add a parameter of type 'any Greeter', or replace the service: write Singleton(…).overriding() in place of the Decorator",
      ways: 2
    ) { way in
      plain
      switch way {
      case 0: Decorator((any Greeter).self, Plain.init)
      case 1: loud
      default: Singleton((any Greeter).self, Plain.init).overriding()
      }
    }
  }

  @Test func leaveTheOrderToTheMembers() async {
    await expectFix(.arguments, "write .inCollection() without the order") { way in
      plain.inCollection()
      way == 1 ? loud.inCollection() : loud.inCollection(order: 1)
    } then: { app, _ in
      expectLoud(app.require([any Greeter].self).first)
    }
  }
}
