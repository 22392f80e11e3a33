import Tenon
import Testing

@MainActor struct AfterInitTests {
  @MainActor protocol Delegate: AnyObject, Sendable {}
  @MainActor final class Parent: Delegate {
    let child: Child
    init(child: Child, log: Log) {
      self.child = child
      log.add("parent")
    }
  }
  @MainActor final class Child {
    weak var delegate: (any Delegate)?
    init(log: Log) { log.add("child") }
  }

  func loop(_ log: Log, failures: Int = 0) throws -> Container {
    try Container {
      Instance(log)
      Singleton(Parent.init)
      Alias((any Delegate).self) { (parent: Parent) in parent }
      Singleton(Child.init).afterInit { (child: Child, delegate: any Delegate) in
        if log.add("inject") <= failures { throw Failure() }
        child.delegate = delegate
      }
    }
  }

  @Test(arguments: ["parent", "child", "alias", "awaited"])
  func aLoopIsBuiltOnceWhicheverIsAskedForFirst(first: String) async throws {
    let log = Log()
    let container = try loop(log)
    switch first {
    case "parent": _ = try now { try container.resolve(Parent.self) }
    case "child": _ = try now { try container.resolve(Child.self) }
    case "alias": _ = try now { try container.resolve((any Delegate).self) }
    default: _ = try await Task.detached { try await container.resolve((any Delegate).self) }.value
    }
    #expect(log.entries == ["child", "parent", "inject"])
    let parent: Parent = try await container.resolve()
    #expect(parent.child.delegate === parent)
    #expect(try await container.resolve(Child.self) === parent.child)
    #expect(log.entries.count == 3)
  }

  @Test func aLoopIsPublishedTogetherOrNotAtAll() throws {
    let log = Log()
    let container = try loop(log, failures: 1)
    #expect(throws: Failure()) { try container.resolve(Parent.self) }
    #expect(try container.resolve(Child.self).delegate != nil)
    #expect(log.entries == ["child", "parent", "inject", "child", "parent", "inject"])
  }

  @Test func valuesThatAreNotSendableMayFormALoop() throws {
    final class Left { weak var right: Right? }
    final class Right { init(left: Left) {} }
    let container = try Container {
      Singleton(Left.init).afterInit { (left: Left, right: Right) in left.right = right }
      Singleton(Right.init)
    }
    #expect(try container.resolve(Left.self).right === container.resolve(Right.self))
  }

  @Test func aMainActorClassWithAnImplicitInitialiserMayBeInALoop() throws {
    @MainActor final class View { weak var presenter: Presenter? }
    @MainActor final class Presenter { init(view: View) {} }
    let container = try Container {
      Singleton(Presenter.init)
      Singleton(View.init).afterInit { (view: View, presenter: Presenter) in view.presenter = presenter }
    }
    #expect(try container.resolve(View.self).presenter === container.resolve(Presenter.self))
  }

  @Test func callsRunInOrderOnEachNewValueWithTheirOwnParameters() throws {
    let log = Log()
    let container = try Container {
      Instance("a")
      Transient { 2 }
      Transient(Engine.init)
        .afterInit { (_: Engine, text: String, number: Int) in log.add("\(text)\(number)") }
        .afterInit { (_: Engine, greeter: any Greeter) in log.add(greeter.text) }.using(.formal)
      Instance((any Greeter).self, Plain()).named(.formal)
    }
    for _ in 0..<2 { _ = try container.resolve(Engine.self) }
    #expect(log.entries == ["a2", "plain", "a2", "plain"])
  }

  @Test func otherLoopsAreRefused() {
    let inject: @MainActor (Child, Parent) -> Void = { _, _ in }
    func codes(@RegistrationBuilder _ child: () -> Registrations) -> [Diagnostic.Code] {
      check {
        Instance(Log())
        Singleton(Parent.init)
        child()
      }
    }
    #expect(codes { Singleton(Child.init).afterInit(inject) } == [])
    #expect(codes { Transient(Child.init).afterInit(inject) } == [.cycle])
    #expect(codes { Singleton(Child.init).afterInit(inject).onStart { _ in } } == [.cycle])
    #expect(
      codes {
        Transient(async: Database.init)
        Singleton { (log: Log, _: Database) in Child(log: log) }.afterInit(inject)
      } == [.cycle])
  }

  @Test nonisolated func aSharedLoopThatIsUncheckedNeedsNoActor() throws {
    final class Left { weak var right: Right? }
    final class Right { init(left: Left) {} }
    let left = Singleton(Left.init).afterInit { (left: Left, right: Right) in left.right = right }
    let container = try Container(Registrations { [left, Singleton(Right.init)] }.uncheckedSendable())
    #expect(try container.resolve(Left.self).right === container.resolve(Right.self))
    #expect(
      check { [left.uncheckedSendable(), Singleton(Right.init).uncheckedSendable().weak()] } == [.cycle])
  }
}
