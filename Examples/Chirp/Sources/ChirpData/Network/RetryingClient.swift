import ChirpDomain

public struct RetryPolicy: Sendable {
  /// The pause before each further attempt.
  public let pauses: [Duration]

  public init(pauses: [Duration]) { self.pauses = pauses }
}

/// Tries a request again if the server is unreachable or failing, unless doing it twice could do harm.
public struct RetryingClient: HTTPClient {
  private let inner: any HTTPClient
  private let policy: RetryPolicy

  public init(wrapping inner: any HTTPClient, policy: RetryPolicy) {
    self.inner = inner
    self.policy = policy
  }

  public func send(_ request: HTTPRequest) async throws -> HTTPResponse {
    for pause in request.method == "POST" ? [] : policy.pauses {
      do {
        let response: HTTPResponse = try await inner.send(request)
        if response.status < 500 { return response }
      } catch ChirpError.unreachable {}
      try await Task.sleep(for: pause)
    }
    return try await inner.send(request)
  }
}
