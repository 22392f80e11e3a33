import Tenon

struct AppAssembly: Assembly {
  let stage: Stage

  var body: Registrations {
    Instance(Settings(stage: stage))
    Singleton(Logger.init)
    Singleton((any HTTPClient).self, CannedClient.init)
    if stage == .development {
      Decorator((any HTTPClient).self, LoggingClient.init)
    }
    TimelineAssembly()
  }
}

/// What lives from a login to its logout.
struct TimelineAssembly: Assembly {
  var body: Registrations {
    Singleton(ScopeSlot<User, TimelineModel>.init)
    Scope(User.self) {
      Scoped(PostRepository.init).onClose { await $0.forget() }
      Transient(LoadTimeline.init)
      Transient(TimelineModel.init)
    }
  }
}

/// A common slip: the client is registered as its own type, and the repository asks for the protocol.
struct BrokenAssembly: Assembly {
  var body: Registrations {
    Instance(Settings(stage: .development))
    Singleton(Logger.init)
    Singleton(CannedClient.init)
    TimelineAssembly()
  }
}
