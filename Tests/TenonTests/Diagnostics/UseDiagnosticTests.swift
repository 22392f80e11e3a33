import Foundation
import Tenon
import Testing

struct UseDiagnosticTests {
  @Test func wrongActor() {
    let text = text {
      try Container {
        Singleton(Screen.init)
        Transient(Needs<Screen>.init)
      }.resolve(Needs<Screen>.self)
    }
    #expect(
      text == """
        @4: error: 'Needs<Screen>' was asked for off the main actor [wrong-actor]
          Needs<Screen> needs Screen
          note: 'Screen', registered at @2, is built on the main actor
          fix: ask for it with 'await', or on the main actor
        """)
  }

  @Test func needsAwait() {
    let text = text { try Container { Singleton(async: Database.init) }.resolve(Database.self) }
    #expect(
      text == """
        @0: error: 'Database' cannot be resolved without 'await' [needs-await]
          note: 'Database', registered at @0, has an async initialiser
          note: Swift picks the synchronous call even after 'await' in top-level code in main.swift, and for a Provider or ScopeFactory in a one-expression closure: move it into an async function
          fix: ask for it with 'await', or mark it .eager() and call start() first
        """)
  }

  @Test func closed() async throws {
    let scope = try Container { Scope(User.self) {} }.enter(User(name: "a"))
    try await scope.close()
    #expect(
      text { try scope.resolve(User.self) } == """
        @0: error: Scope(User.self) is closed [closed]
          fix: finish this work before close(), or open a new scope
        """)
  }

  @Test func liveInTest() {
    let text = text {
      let app = Registrations {
        Singleton(Engine.init).live()
        Singleton(Car.init)
      }
      return try Container(testing: app).resolve(Car.self)
    }
    #expect(
      text == """
        @5: error: a test container was asked to build 'Engine', which is .live() [live-in-test]
          Car needs Engine
          note: it is registered at @2
          fix: override it, as in Instance(Engine.self, fake)
        """)
  }

  @Test func timeout() async throws {
    let (building, began, release) = (Latch(), Latch(), Latch())
    @Sendable func hang(_: Engine) async throws { (building.signal(), try await untilCancelled()).1 }
    let starting = await text(awaiting: {
      let container = try Container { Singleton(Engine.init).onStart(hang) }
      Task { try await container.resolve(Engine.self) }
      await building.wait()
      try await container.start(within: .milliseconds(1))
    })
    #expect(
      starting == """
        @4: error: the container did not start within 0.001 seconds [timeout]
          note: 'Engine', registered at @1, is still being built
          fix: raise the limit, or move the slow work out of start-up
        """)
    let closing = await text(awaiting: {
      let container = try Container {
        Singleton(Engine.init).onClose { _ in (began.signal(), await release.wait()).0 }
      }
      _ = try await container.resolve(Engine.self)
      Task { try await container.close() }
      await began.wait()
      defer { release.signal() }
      try await container.close(within: .zero)
    })
    #expect(
      closing == """
        @8: error: the container did not close within 0.0 seconds [timeout]
          note: 'Engine', registered at @2, is still in its close hook
          note: closing carries on
          fix: raise the limit, or call close() again to wait for the rest
        """)
  }

  @Test func cycle() {
    let text = text {
      try Container {
        Singleton { (car: Lazy<Car>) in try car.get().engine }
        Singleton(Car.init)
      }.resolve(Engine.self)
    }
    #expect(
      text == """
        @2: error: 'Engine' was asked for by something that its own build is waiting for [cycle]
          Engine needs Car
          Car needs Engine
          note: it is registered at @2
          fix: use the Lazy, Provider or Resolver after the initialiser has returned
        """)
  }

  @Test func anArgumentThatDoesNotConform() {
    let text = text {
      try Container { Transient(Loud.init).taking((any Greeter).self) }.resolve(Loud.self, with: Engine())
    }
    #expect(
      text == """
        @1: error: 'Loud' takes (any Greeter), but is given (Engine) [arguments]
          note: it is registered at @1
          fix: call resolve(Loud.self, with: … as any Greeter)
        """)
  }

  @Test func aConcreteSeedForAProtocol() {
    let text = text { try Container { Scope((any Greeter).self) {} }.enter(Plain()) }
    #expect(
      text == """
        @0: error: no Scope(Plain.self) is declared directly in the root [unknown-scope]
          note: Scope((any Greeter).self) is declared at @0
          fix: give the seed as 'any Greeter', as in enter(seed, as: (any Greeter).self)
        """)
  }

  @Test func aWeakProtocolWhoseValueIsAStruct() {
    let text = text {
      try Container { Singleton((any Greeter).self, Plain.init).weak() }.resolve((any Greeter).self)
    }
    #expect(
      text == """
        @1: error: 'any Greeter' is .weak(), but its value is not a class instance [invalid-weak]
          fix: make it a class, or remove .weak()
        """)
  }

  @Test func noContainer() {
    ruleOutTheDefaultContainer()
    #expect(
      text { try Injected<Engine>().projectedValue.get() } == """
        @0: error: no container was current when the owner of this @Injected 'Engine' was created [no-container]
          note: there is no default container either
          fix: create it inside withCurrent, give the app a default container, or assign the property
        """)
  }

  @Test func thePageOfDiagnosticsHasASectionForEachCodeAndNoOther() throws {
    let root = (0..<4).reduce(URL(filePath: #filePath).resolvingSymlinksInPath()) { url, _ in
      url.deletingLastPathComponent()
    }
    func matches(_ pattern: Regex<(Substring, Substring)>, in path: String) throws -> [Substring] {
      try String(contentsOf: root.appending(path: path), encoding: .utf8).matches(of: pattern).map(\.1)
        .sorted()
    }
    let declared = try matches(
      /Code\(rawValue: "([a-z-]+)"\)/, in: "Sources/TenonGraph/Reporting/Diagnostic+Code.swift")
    #expect(declared.contains("missing"))
    #expect(try matches(/\n### `([a-z-]+)`/, in: "docs/diagnostics.md") == declared)
  }
}
