import ChirpData
import ChirpDomain
import TenonMocks
import Testing

struct RetryingClientTests {
  let inner = MockHTTPClient()

  func send(_ method: String) async throws -> Int {
    let client = RetryingClient(wrapping: inner, policy: RetryPolicy(pauses: [.zero, .zero]))
    return try await client.send(HTTPRequest(method: method, path: "posts")).status
  }

  @Test func itTriesUntilTheServerAnswers() async throws {
    inner.mock.send.returns(HTTPResponse(status: 503), HTTPResponse(status: 404))
    #expect(try await send("GET") == 404)
    #expect(inner.mock.send.callCount == 2)
  }

  @Test(arguments: [("PUT", 3), ("POST", 1)])
  func itGivesUpAndNeverRepeatsAPost(method: String, attempts: Int) async {
    inner.mock.send.throws(ChirpError.unreachable)
    await #expect(throws: ChirpError.unreachable) { try await send(method) }
    #expect(inner.mock.send.callCount == attempts)
  }
}
