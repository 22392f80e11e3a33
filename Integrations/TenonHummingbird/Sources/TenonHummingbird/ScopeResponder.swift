import Hummingbird
import Logging
import NIOCore
import TenonServer

/// Stands outside the router and all of its middleware, where the final status is known, and ends the request's scopes.
public struct ScopeResponder<Base: HTTPResponder>: HTTPResponder
where Base.Context: RequestContext, Base.Context.Source == ApplicationRequestContextSource {
  /// The router's context, with the connection that it does not keep.
  public struct Context: InitializableFromSource {
    let base: Base.Context
    let channel: any Channel

    public init(source: ApplicationRequestContextSource) {
      (base, channel) = (Base.Context(source: source), source.channel)
    }
  }

  /// A body of a known length up to this is gathered, so that the commit can come before the head. Hummingbird does
  /// not say whether a body is a stream, and its own middleware makes streams of plain buffers.
  private static var shortBodyLimit: Int { 1 << 20 }

  let base: Base
  let commits: RequestScopes.StatusTest
  let failures: FailureFilter

  public func respond(to request: Request, context: Context) async throws -> Response {
    let scopes = RequestScopes(committing: commits)
    // A close cancels the task that runs a handler, and the connection's own task could not then send the 503.
    return try await scopes.inOwnTask {
      try await FailureFilter.$current.withValue(failures) {
        try await answer(request, in: scopes, context: context.base, on: context.channel)
      }
    }
  }

  private func answer(
    _ request: Request, in scopes: RequestScopes, context: Base.Context, on channel: any Channel
  )
    async throws -> Response
  {
    do {
      var response: Response = try await RequestScopes.$current.withValue(scopes) {
        try await base.respond(to: request, context: context)
      }
      if scopes.isEmpty {
        try await scopes.end(status: response.status.code)
      } else if let length = response.body.contentLength, length <= Self.shortBodyLimit {
        response.body = try await gathered(response, in: scopes)
      } else {
        response.body = streamed(response, in: scopes, on: channel, logger: context.logger)
      }
      return response
    } catch {
      await scopes.rollBack(after: error)
      guard let answer = httpError(for: error, logger: context.logger) else { throw error }
      return try answer.response(from: request, context: context)
    }
  }

  private func gathered(_ response: Response, in scopes: RequestScopes) async throws -> ResponseBody {
    let writer = WithholdingWriter()
    try await scopes.end(status: response.status.code) { @concurrent in try await response.body.write(writer)
    }
    return writer.rest
  }

  private func streamed(
    _ response: Response, in scopes: RequestScopes, on channel: any Channel, logger: Logger
  ) -> ResponseBody {
    let pending: PendingStream = scopes.endLater(status: response.status.code)
    let length: Int? = response.body.contentLength
    return ResponseBody(contentLength: length) { client in
      // A client that knows the length takes the last byte for success.
      // One task at a time has the writer: the body's, and then this one.
      nonisolated(unsafe) let writer = WithholdingWriter(
        client, for: pending, passing: length.map { $0 - 1 } ?? .max)
      do {
        try await pending.write {
          try await response.body.write(writer)
        } checkingClient: {
          try await channel.checkClient()
        }
      } catch {
        logger.log(level: pending.hasLostClient ? .info : .error, "The response was cut short: \(error)")
        throw error
      }
      try await writer.writeRest()
    }
  }
}
