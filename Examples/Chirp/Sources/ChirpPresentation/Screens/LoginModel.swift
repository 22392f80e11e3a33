import ChirpDomain
import Observation

@MainActor @Observable public final class LoginModel {
  public var name: String = ""
  public var password: String = ""
  private let authenticate: Authenticate

  public init(authenticate: Authenticate) { self.authenticate = authenticate }

  func restore() throws -> Session? { try authenticate.restore() }

  /// The name stays filled in for another try; the password never does.
  func submit(asNewUser: Bool) async throws -> Session {
    let credentials: Credentials = Credentials(name: name, password: password)
    password = ""
    return try await asNewUser ? authenticate.register(credentials) : authenticate.logIn(credentials)
  }
}
