public struct Credentials: Equatable, Encodable, Sendable {
  public let name: String
  public let password: String

  public init(name: String, password: String) {
    self.name = name
    self.password = password
  }
}

/// A logged-in user. It is the seed of the user scope.
public struct Session: Equatable, Codable, Sendable {
  public let name: String
  public let token: String
  public var accounts: [Account]

  public init(name: String, token: String, accounts: [Account]) {
    self.name = name
    self.token = token
    self.accounts = accounts
  }
}

/// One of the identities that a user posts as. It is the seed of the account scope.
public struct Account: Equatable, Codable, Sendable {
  public let id: Int
  public let handle: String

  public init(id: Int, handle: String) {
    self.id = id
    self.handle = handle
  }
}
