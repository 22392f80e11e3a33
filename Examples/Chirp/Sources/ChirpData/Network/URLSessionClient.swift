import ChirpDomain
import Foundation

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

public final class URLSessionClient: HTTPClient {
  private let server: ServerAddress
  private let session: URLSession

  public init(server: ServerAddress) {
    let configuration: URLSessionConfiguration = .ephemeral
    configuration.urlCache = nil  // It is keyed by address, not by user.
    self.server = server
    session = URLSession(configuration: configuration)
  }

  deinit { session.finishTasksAndInvalidate() }

  public func send(_ request: HTTPRequest) async throws -> HTTPResponse {
    var outgoing: URLRequest = URLRequest(url: server.url.appending(path: request.path), timeoutInterval: 10)
    outgoing.httpMethod = request.method
    outgoing.httpBody = request.body
    outgoing.setValue("application/json", forHTTPHeaderField: "Content-Type")
    outgoing.setValue(request.token.map { "Bearer \($0)" }, forHTTPHeaderField: "Authorization")
    guard let (body, response) = try? await session.data(for: outgoing),
      let status = (response as? HTTPURLResponse)?.statusCode
    else {
      try Task.checkCancellation()
      throw ChirpError.unreachable
    }
    return HTTPResponse(status: status, body: body)
  }
}
