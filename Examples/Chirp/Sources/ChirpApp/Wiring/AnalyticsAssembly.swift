import ChirpData
import ChirpDomain
import Tenon

struct AnalyticsAssembly: Assembly {
  let stage: Stage

  var body: Registrations {
    Singleton(Analytics.init)

    switch stage {
    case .development:
      Singleton((any AnalyticsSink).self, TerminalAnalyticsSink.init).inCollection()
    case .staging:
      Singleton((any AnalyticsSink).self, TerminalAnalyticsSink.init).inCollection()
      Singleton((any AnalyticsSink).self, FileAnalyticsSink.init).inCollection().live()
    case .production:
      Singleton((any AnalyticsSink).self, FileAnalyticsSink.init).inCollection().live()
    }
  }
}
