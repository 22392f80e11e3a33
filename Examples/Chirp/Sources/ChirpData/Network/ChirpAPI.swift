import ChirpDomain
import Foundation

/// The server's conventions: JSON both ways, and what each status means.
public struct ChirpAPI: Sendable {
  /// A reply with nothing in it.
  struct Done: Decodable {}

  private struct Refusal: Decodable { let error: String }

  private let http: any HTTPClient

  public init(http: any HTTPClient) { self.http = http }

  func call<Reply: Decodable>(
    _ method: String, _ path: String, token: String? = nil, body: (any Encodable & Sendable)? = nil
  ) async throws -> Reply {
    let json: Data? = try body.map { try JSONEncoder().encode($0) }
    let response: HTTPResponse = try await http.send(
      HTTPRequest(method: method, path: path, token: token, body: json))
    switch response.status {
    case 200..<300:
      if let reply = try? JSONDecoder().decode(Reply.self, from: response.body) { return reply }
    case 401:
      throw token == nil ? ChirpError.wrongPassword : ChirpError.sessionExpired
    case 500...:
      throw ChirpError.unreachable
    default:
      if let refusal = try? JSONDecoder().decode(Refusal.self, from: response.body) {
        throw ChirpError.refused(refusal.error)
      }
    }
    throw ChirpError.refused("The reply to \(method) /\(path) (\(response.status)) is not a Chirp server's.")
  }
}
