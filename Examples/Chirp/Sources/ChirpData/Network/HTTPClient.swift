import Foundation

public struct HTTPRequest: Equatable, Sendable {
  public let method: String
  public let path: String
  public let token: String?
  public let body: Data?

  public init(method: String, path: String, token: String? = nil, body: Data? = nil) {
    self.method = method
    self.path = path
    self.token = token
    self.body = body
  }
}

public struct HTTPResponse: Equatable, Sendable {
  public let status: Int
  public let body: Data

  public init(status: Int, body: Data = Data()) {
    self.status = status
    self.body = body
  }
}

public protocol HTTPClient: Sendable {
  /// Throws `ChirpError.unreachable` if no response arrives.
  func send(_ request: HTTPRequest) async throws -> HTTPResponse
}

public struct ServerAddress: Equatable, Sendable {
  public let url: URL

  public init(url: URL) { self.url = url }
}
