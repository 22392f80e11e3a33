/// What a middleware of the tests does with the rest of the chain.
enum Behaviour {
  case pass, redirect, echo, spoil, veto, retry

  func apply<Response>(to next: () async throws -> Response, making response: (Int, String) -> Response)
    async throws -> Response
  {
    switch self {
    case .pass: return try await next()
    case .redirect: return (try? await next()) ?? response(303, "")
    case .echo: do { return try await next() } catch { return response(500, "\(error)") }
    case .spoil:
      _ = try await next()
      return response(502, "")
    case .veto:
      _ = try await next()
      throw httpError(403, "vetoed")
    case .retry:
      _ = try await next()
      return try await next()
    }
  }
}
