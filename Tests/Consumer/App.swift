// An app as a user writes it. CI builds it outside the checkout, in each language mode.
import Foundation
import Observation
import Tenon

// An app's own types: plain initialisers, no annotations.
nonisolated enum Stage: CaseIterable { case development, production }
nonisolated struct Settings: Sendable { let stage: Stage }
nonisolated struct User: Sendable { let name: String }
nonisolated struct Account: Sendable { let id: Int }
nonisolated struct PostID: Sendable { let value: Int }

nonisolated protocol Logger: Sendable {}
nonisolated struct ConsoleLogger: Logger {}
nonisolated protocol HTTPClient: Sendable {}
nonisolated final class SessionClient: HTTPClient { init(settings: Settings, logger: any Logger) throws {} }
nonisolated final class RetryingClient: HTTPClient { init(wrapping: any HTTPClient, logger: any Logger) {} }
nonisolated protocol Sink: Sendable {}
nonisolated struct FileSink: Sink {}
nonisolated struct Analytics: Sendable { let sinks: [any Sink] }
actor Database {
  private(set) var isOpen = true
  init(settings: Settings) async throws {}
  func shutDown() { isOpen = false }
}
nonisolated protocol Timeline: Sendable {}
nonisolated final class CachedTimeline: Timeline {
  init(account: Account, http: any HTTPClient, cache: Database) {}
}
@MainActor @Observable final class PostModel {
  let id: PostID
  init(id: PostID, timeline: any Timeline) {
    MainActor.preconditionIsolated()
    self.id = id
  }
}
nonisolated final class Draft { var text = "" }
nonisolated final class Uploader: Sendable { init(analytics: Analytics) async {} }

// Components: plain structs that name what a scope offers.
nonisolated struct AppComponent: Sendable {
  let http: any HTTPClient
  let logIn: ScopeFactory<User, UserComponent>
}
nonisolated struct UserComponent: Subcomponent, Sendable {
  let parent: AppComponent
  let user: User
  let select: ScopeFactory<Account, AccountComponent>
}
nonisolated struct AccountComponent: Subcomponent, Sendable {
  let parent: UserComponent
  let timeline: any Timeline
  let makePost: Provider<PostModel, PostID>
}

nonisolated extension ServiceKey where Value == Database { static let cache = Self("cache") }

struct AppAssembly: Assembly {
  let stage: Stage

  var body: Registrations {
    Instance(Settings(stage: stage))
    Singleton((any Logger).self, ConsoleLogger.init)
    Singleton((any HTTPClient).self, SessionClient.init).live()
    Singleton(async: Database.init).named(.cache).eager().onClose { await $0.shutDown() }
    Singleton(Analytics.init).optional((any Sink).self)
    Singleton(Draft.init)
    Singleton(async: Uploader.init)
    if stage == .production {
      Decorator((any HTTPClient).self, RetryingClient.init)
      Singleton((any Sink).self, FileSink.init).inCollection()
    }
    Transient(AppComponent.init)
    Scope(User.self) {
      Transient(UserComponent.init)
      Scope(Account.self) {
        Scoped((any Timeline).self, CachedTimeline.init).using(.cache)
        Transient(PostModel.init).taking(PostID.self)
        Transient(AccountComponent.init)
      }
    }
  }
}
