/// Creates an account, and remembers it for a launch without the server.
public struct AddAccount: Sendable {
  private let service: any UserService
  private let tokens: any TokenStore

  public init(service: any UserService, tokens: any TokenStore) {
    self.service = service
    self.tokens = tokens
  }

  public func callAsFunction(handle: String) async throws -> Account {
    let account: Account = try await service.addAccount(handle: handle)
    if var session = try tokens.load() {
      session.accounts.append(account)
      try tokens.save(session)
    }
    return account
  }
}
