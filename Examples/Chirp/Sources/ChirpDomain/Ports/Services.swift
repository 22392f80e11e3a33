/// The server, before anyone is logged in.
public protocol AuthService: Sendable {
  func register(_ credentials: Credentials) async throws -> Session
  func logIn(_ credentials: Credentials) async throws -> Session
}

/// The server, for one user.
public protocol UserService: Sendable {
  func addAccount(handle: String) async throws -> Account
  func logOut() async throws
}

/// The server, for one account.
public protocol PostService: Sendable {
  func timeline() async throws -> [Post]
  func publish(_ draft: Draft) async throws
}
