import Tenon

/// Stands for the root, so that the scope inside it can have types of its own.
enum Outermost {}

/// The types and registrations of one level of a story. The next level is `Scenery<Self>`.
struct Scenery<Outer: Sendable>: Sendable {
  struct Seed {}
  /// The root of the scope. A factory's body gets no container, so there it brings one.
  struct Handler {
    let scope: Container?
  }

  typealias Link = Prop<Self, LinkRole>
  typealias Store = Prop<Self, StoreRole>
  typealias Outbox = Prop<Self, OutboxRole>
  private typealias OuterLink = Prop<Outer, LinkRole>
  private typealias OuterStore = Prop<Outer, StoreRole>

  let stage: Stage
  let level: Int

  private var plan: Story.Level { stage.story[level] }

  @RegistrationBuilder static func root(on stage: Stage) -> Registrations {
    Singleton { OuterLink() }
    Singleton { OuterStore() }
    Self(stage: stage, level: 1).declaration
  }

  /// What the scope around it has to declare.
  @RegistrationBuilder private var declaration: Registrations {
    if level <= stage.story.levels.count && plan.opening != .child {
      let scope = Scope(Seed.self) { contents }
      plan.opening == .withConfinedScope ? scope.confinedToTask() : scope
      if plan.opening.isSlot {
        if level == 1 {
          Singleton(ScopeSlot<Seed, Handler>.init)
        } else {
          Scoped(ScopeSlot<Seed, Handler>.init)
        }
      }
    }
  }

  @RegistrationBuilder var contents: Registrations {
    if plan.opening == .replacedSlot {
      Scoped { () in
        stage.offer(Container.current, at: level)
        return Link()
      }
      Scoped { Store() }
    } else {
      link
      store
    }
    outbox
    Scoped { (_: Link, _: Store, _: Outbox) in Handler(scope: plan.opening.isBody ? .current : nil) }
    Scenery<Self>(stage: stage, level: level + 1).declaration
  }

  private var link: Scoped<Link> {
    var link = Scoped(async: { (outer: OuterLink) in
      stage.offer(Container.current, at: level)
      try await stage.step(.makeLink, level)
      return stage.track(Link(outer))
    }).onClose { _ in try await stage.step(.closeLink, level) }
    if plan.isStarted { link = link.onStart { _ in try await stage.step(.startLink, level) } }
    if plan.listener != nil { link = link.onRun { _ in try await stage.listen(at: level) } }
    guard plan.listener == .stopped else { return link }
    return link.onStop { _ in
      stage.stopListening(at: level)
      try await stage.step(.stop, level)
    }
  }

  private var store: Scoped<Store> {
    let store = Scoped(async: { (link: Link, outer: OuterStore) in
      try await stage.step(.makeStore, level)
      return stage.track(Store(link, outer))
    })
    switch plan.storeHook {
    case nil: return store
    case .onClose: return store.onClose { try await stage.step($1 == nil ? .commit : .rollBack, level) }
    case .transaction:
      return store.transaction { _ in
        try await stage.step(.commit, level)
      } rollBack: { _ in
        try await stage.step(.rollBack, level)
      }
    }
  }

  private var outbox: Scoped<Outbox> {
    let outbox = Scoped { (link: Link) in Outbox(link) }
    return plan.sendsAfterCommit ? outbox.afterCommit { _ in try await stage.step(.send, level) } : outbox
  }
}

enum LinkRole {}
enum StoreRole {}
enum OutboxRole {}

/// A service of a story, which only holds what it takes.
final class Prop<Level, Role>: Sendable {
  private let needs: [any Sendable]

  init(_ needs: any Sendable...) { self.needs = needs }
}
