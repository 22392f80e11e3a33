import ChirpDomain

public struct RemoteAuthService: AuthService {
  private let api: ChirpAPI

  public init(api: ChirpAPI) { self.api = api }

  public func register(_ credentials: Credentials) async throws -> Session {
    try await api.call("POST", "users", body: credentials)
  }

  public func logIn(_ credentials: Credentials) async throws -> Session {
    try await api.call("POST", "sessions", body: credentials)
  }
}

/// Lives in the user scope, so it has a session for certain, and never has to ask whether anyone is logged in.
public struct RemoteUserService: UserService {
  private let api: ChirpAPI
  private let token: String

  public init(api: ChirpAPI, session: Session) {
    self.api = api
    token = session.token
  }

  public func addAccount(handle: String) async throws -> Account {
    try await api.call("POST", "accounts", token: token, body: ["handle": handle])
  }

  public func logOut() async throws {
    let _: ChirpAPI.Done = try await api.call("DELETE", "sessions", token: token)
  }
}

/// Lives in the account scope, so it cannot address any other account.
public struct RemotePostService: PostService {
  private let api: ChirpAPI
  private let token: String
  private let path: String

  public init(api: ChirpAPI, session: Session, account: Account) {
    self.api = api
    token = session.token
    path = "accounts/\(account.id)"
  }

  public func timeline() async throws -> [Post] {
    try await api.call("GET", "\(path)/timeline", token: token)
  }

  public func publish(_ draft: Draft) async throws {
    let _: ChirpAPI.Done = try await api.call(
      "PUT", "\(path)/posts/\(draft.key)", token: token, body: ["text": draft.text])
  }
}
