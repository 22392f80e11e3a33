import ChirpData
import ChirpDomain
import ChirpPresentation
import Tenon

/// What lives while one account is the current one.
struct AccountAssembly: Assembly {
  var body: Registrations {
    Scoped((any PostService).self, RemotePostService.init)
    Scoped((any Outbox).self, FileOutbox.init).live()
    Scoped((any TimelineCache).self, SQLiteTimelineCache.init).live()
    Scoped(async: CacheDatabase.init).onClose { try await $0.close() }

    Scope(CacheUpdate.self) {
      Scoped(CacheTransaction.init).transaction {
        try await $0.commit()
      } rollBack: {
        try await $0.rollBack()
      }
    }

    Transient(ReadTimeline.init)
    Transient(PublishPosts.init)
    Scoped(TimelineModel.init)
    Scoped(ComposeModel.init)
    Transient(AccountComponent.init)
  }
}
