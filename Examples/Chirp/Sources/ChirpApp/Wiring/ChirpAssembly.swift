import ChirpData
import ChirpDomain
import ChirpPresentation
import Tenon

enum Stage: String, CaseIterable {
  case development, staging, production
}

/// The whole app. The nesting of its scopes is the nesting of its lifetimes.
struct ChirpAssembly: Assembly {
  let stage: Stage
  let server: ServerAddress
  let folder: DataFolder

  var body: Registrations {
    Instance(folder)
    NetworkAssembly(stage: stage, server: server)
    AnalyticsAssembly(stage: stage)

    Singleton((any Terminal).self, StandardOutput.init).live()
    Singleton((any Notices).self, TerminalNotices.init)
    Singleton((any TokenStore).self, FileTokenStore.init).live()
    Singleton((any AuthService).self, RemoteAuthService.init)
    Transient(Authenticate.init)
    Transient(LoginModel.init)
    Singleton(ScopeSlot<Session, UserComponent>.init)
    Singleton(AppCoordinator.init)
    Transient(Shell.init)

    Scope(Session.self) {
      UserAssembly()
      Scope(Account.self) {
        AccountAssembly()
      }
    }
  }
}
