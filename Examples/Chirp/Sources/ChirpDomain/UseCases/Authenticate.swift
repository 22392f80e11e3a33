/// Gets a session: a new user's, a returning user's, or the one from the last launch.
public struct Authenticate: Sendable {
  private let service: any AuthService
  private let tokens: any TokenStore
  private let analytics: Analytics

  public init(service: any AuthService, tokens: any TokenStore, analytics: Analytics) {
    self.service = service
    self.tokens = tokens
    self.analytics = analytics
  }

  public func register(_ credentials: Credentials) async throws -> Session {
    try keep(await service.register(credentials), recording: .registered)
  }

  public func logIn(_ credentials: Credentials) async throws -> Session {
    try keep(await service.logIn(credentials), recording: .loggedIn)
  }

  public func restore() throws -> Session? { try tokens.load() }

  private func keep(_ session: Session, recording event: AnalyticsEvent) throws -> Session {
    try tokens.save(session)
    analytics.record(event)
    return session
  }
}
