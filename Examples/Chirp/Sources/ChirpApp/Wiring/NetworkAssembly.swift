import ChirpData
import Tenon

struct NetworkAssembly: Assembly {
  let stage: Stage
  let server: ServerAddress

  var body: Registrations {
    Instance(server)
    Singleton((any HTTPClient).self, URLSessionClient.init).live()
    Singleton(ChirpAPI.init)

    // In development a failure should show at once.
    if stage != .development {
      Instance(RetryPolicy(pauses: [.milliseconds(50), .milliseconds(200)]))
      Decorator((any HTTPClient).self, RetryingClient.init)
    }
  }
}
