import Tenon
import Testing

/// The ways in which a value could leave the task of a `.confinedToTask()` scope.
struct ConfinedScopeFixTests {
  /// Way 1 changes what takes the `Cache`, and way 2 marks the `Cache` unchecked.
  func expectCure<Root: SendableMetatype>(
    for subject: String, _ fix: String, root: Root.Type, sourceLocation: SourceLocation = #_sourceLocation,
    @RegistrationBuilder in scope: (_ isChanged: Bool) -> Registrations
  ) async {
    await expectFix(
      .notSendable, "for '\(subject)', \(fix); " + cure, ways: 2, sourceLocation: sourceLocation
    ) { way in
      Scope(User.self) {
        way == 2 ? Scoped(Cache.init).uncheckedSendable() : Scoped(Cache.init)
        scope(way == 1)
      }.confinedToTask()
    } then: { app, _ in
      try await build(root, in: app)
    }
  }

  let cure = "or, for 'Cache', make it Sendable, or add .uncheckedSendable() to it if it does its own locking"
  let leaveMain = "move the scope's lines out of main() or other main-actor code, into a nonisolated Assembly"

  struct Listed: Assembly {
    let body: Registrations

    init(@RegistrationBuilder _ content: () -> Registrations) { body = content() }
  }

  struct CacheAssembly: Assembly {
    var body: Registrations { Scope(User.self) { Scoped(Cache.init).onClose { _ = $0 } }.confinedToTask() }
  }

  func build<Root: SendableMetatype>(_: Root.Type, in app: Container) async throws {
    try await app.resolve(ScopeFactory<User, Root>.self).withConfinedScope(User(name: "ada")) { _ in }
  }

  @Test func takeItWithoutAHandle() async {
    await expectCure(
      for: "CacheUser", "take it as a plain parameter of a service that is not Sendable", root: CacheUser.self
    ) { isChanged in
      isChanged
        ? Transient(CacheUser.init) : Transient { (cache: Lazy<Cache>) in CacheUser(cache: try cache.get()) }
    }
  }

  @Test func takeItOffTheActor() async {
    await expectCure(for: "CacheUser", "make its type and its assembly nonisolated", root: Cache.self) {
      isChanged in
      Listed {
        isChanged
          ? Transient(CacheUser.init) : Transient { @MainActor [] (cache: Cache) in CacheUser(cache: cache) }
      }
    }
  }

  @Test @MainActor func moveInlineLinesIntoAnAssembly() async {
    await expectFix(.notSendable, "for 'Cache', make its type nonisolated, and \(leaveMain); " + cure) {
      way in
      if way == 0 { Scope(User.self) { Scoped { Cache() } }.confinedToTask() } else { CacheAssembly() }
    } then: { app, _ in
      try await build(Cache.self, in: app)
    }
  }

  @Test func moveAnInlineHookIntoAnAssembly() async {
    await expectFix(.notSendable, "for 'Cache', make the hook nonisolated, and \(leaveMain); " + cure) {
      way in
      if way == 0 {
        Scope(User.self) { Scoped(Cache.init).onClose { @MainActor in _ = $0 } }.confinedToTask()
      } else {
        CacheAssembly()
      }
    } then: { app, _ in
      try await build(Cache.self, in: app)
    }
  }

  @Test func removeSendableFromWhatTakesIt() async {
    await expectCure(for: "Wheel", "remove Sendable from its type", root: Cache.self) { isChanged in
      if isChanged { Transient(CacheUser.init) } else { Transient { (_: Cache) in Wheel() } }
    }
  }

  @Test func confineTheInnerScopeToo() async {
    await expectCure(for: "CacheUser", "add .confinedToTask() to that scope too", root: Cache.self) {
      isChanged in
      let inner = Scope(Account.self) { Transient(CacheUser.init) }
      isChanged ? inner.confinedToTask() : inner
    }
  }

  @Test func doNotMixItWithAValueOfTheMainActor() async {
    final class Settings {}
    await expectFix(.notSendable, "for 'CacheUser', make that value Sendable; " + cure) { way in
      Singleton(Settings.init)
      Singleton(Engine.init)
      Scope(User.self) {
        Scoped(Cache.init)
        way == 1
          ? Transient { (cache: Cache, _: Engine) in CacheUser(cache: cache) }
          : Transient { (cache: Cache, _: Settings) in CacheUser(cache: cache) }
      }.confinedToTask()
    } then: { app, _ in
      try await build(CacheUser.self, in: app)
    }
  }

  @Test func keepItsHooksInTheTask() async {
    let cache = Scoped(Cache.init)
    for (fix, hooked, mended) in [
      ("remove .onRun", cache.onRun { _ in }, cache),
      (
        "make its assembly, and the hook, nonisolated", cache.onClose { @MainActor in _ = $0 },
        cache.onClose { _ = $0 }
      ),
    ] {
      await expectFix(.notSendable, "for 'Cache', \(fix); " + cure, ways: 2) { way in
        Listed { Scope(User.self) { [hooked, mended, hooked.uncheckedSendable()][way] }.confinedToTask() }
      } then: { app, _ in
        try await build(Cache.self, in: app)
      }
    }
  }

  @Test func reachItThroughTheRoot() async {
    await expectFix(
      .wrongActor,
      "open the scope with a ScopeFactory's withConfinedScope, and take the value as a parameter of its root"
    ) { _ in
      Scope(User.self) {
        Scoped(Cache.init)
        Transient(CacheUser.init)
      }.confinedToTask()
    } then: { app, way in
      try await way == 1 ? build(CacheUser.self, in: app) : app.buildForUser(Cache.self)
    }
  }
}
