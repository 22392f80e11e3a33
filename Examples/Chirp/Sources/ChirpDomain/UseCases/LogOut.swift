/// Ends the session here, whether or not the server can be told.
public struct LogOut: Sendable {
  private let service: any UserService
  private let tokens: any TokenStore
  private let analytics: Analytics
  private let notices: any Notices

  public init(service: any UserService, tokens: any TokenStore, analytics: Analytics, notices: any Notices) {
    self.service = service
    self.tokens = tokens
    self.analytics = analytics
    self.notices = notices
  }

  public func callAsFunction() async throws {
    try tokens.clear()
    analytics.record(.loggedOut)
    do {
      try await service.logOut()
    } catch ChirpError.sessionExpired {
      // The server has already forgotten it.
    } catch {
      notices.show("The server was not told of the logout. \(error)")
    }
  }
}
