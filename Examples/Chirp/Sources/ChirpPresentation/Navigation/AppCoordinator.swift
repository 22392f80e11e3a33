import ChirpDomain
import Observation
import Tenon

/// Moves between screens by opening and closing scopes. Nothing is ever reset: it goes with its scope.
@MainActor @Observable public final class AppCoordinator {
  public let login: LoginModel
  private let users: ScopeSlot<Session, UserComponent>
  /// Not a slot, which would close the old account before it opens the new one.
  private var accountScope: OpenScope<AccountComponent>?

  public init(login: LoginModel, users: ScopeSlot<Session, UserComponent>) {
    self.login = login
    self.users = users
  }

  public var user: UserComponent {
    get throws {
      guard let user = users.root else { throw ChirpError.refused("Use 'login' or 'register' first.") }
      return user
    }
  }

  public var current: AccountComponent {
    get throws {
      _ = try user
      guard let accountScope else { throw ChirpError.refused("Use 'switch' to choose an account first.") }
      return accountScope.root
    }
  }

  /// Carries on with the last launch's user, if there is one.
  public func resume() async throws {
    if let session = try login.restore() { try await enter(session) }
  }

  /// Submits the login screen.
  public func logIn(asNewUser: Bool = false) async throws {
    if let session = users.seed {
      throw ChirpError.refused("You are logged in as \(session.name). Use 'logout' first.")
    }
    try await enter(login.submit(asNewUser: asNewUser))
  }

  /// The new account opens before the old one closes, so a failure leaves the user where they were.
  public func switchAccount(to handle: String) async throws {
    let account: Account = try user.accounts.account(handle: handle)
    guard account != accountScope?.root.account else { return }
    let next: OpenScope<AccountComponent> = try await user.enterAccount(account)
    let previous: OpenScope<AccountComponent>? = accountScope
    accountScope = next
    try await previous?.close()
  }

  /// Closing the user's scope closes the account's first, and with it the cache.
  public func logOut() async throws {
    try await user.logOut()
    defer { accountScope = nil }
    try await users.close()
  }

  private func enter(_ session: Session) async throws {
    try await users.open(session)
    if let first = session.accounts.first { try await switchAccount(to: first.handle) }
  }
}
