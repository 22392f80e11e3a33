import NIOCore
import TenonServer
import Vapor

/// A streamed response that is written inside its request's scopes. They commit before its end is sent.
///
///     orders.get("export") { _, services in
///       ScopedStream { writer in try await writer.write(ByteBuffer(string: services.orders.export())) }
///     }
public struct ScopedStream: AsyncResponseEncodable, Sendable {
  /// Writes the body. It cannot end it, since the client would take that for success.
  public struct Writer: Sendable {
    let client: any AsyncBodyStreamWriter
    /// Nil if the route has no scope.
    let stream: PendingStream?

    /// Throws if the client has left. The scopes then roll back, even if you catch the error.
    public func write(_ buffer: ByteBuffer) async throws {
      guard let stream else { return try await send(buffer) }
      try await stream.send { try await send(buffer) }
    }

    /// Throws if the connection has closed. Vapor tells that only to a write, so this writes no bytes.
    func checkClient() async throws {
      do { try await send(ByteBuffer()) } catch {
        // Any other error is the compressor's, which refuses an empty write.
        if error is ChannelError || error is IOError { throw error }
      }
    }

    private func send(_ buffer: ByteBuffer) async throws {
      // Vapor's write takes no notice of cancellation, and waits for ever for a client that has stopped reading.
      let (results, result) = AsyncThrowingStream<Void, any Error>.makeStream()
      try Task.checkCancellation()
      Task {
        do { result.yield(try await client.writeBuffer(buffer)) } catch { result.finish(throwing: error) }
      }
      for try await _ in results { return }
      throw CancellationError()
    }
  }

  /// Vapor gives no way to wrap a body's closure, so it is left in the request's storage for the responder.
  struct Encoded: Sendable {
    let response: Response
    let write: @Sendable (Writer) async throws -> Void
  }

  enum Key: StorageKey { typealias Value = Encoded }

  private let status: HTTPResponseStatus
  private let headers: HTTPHeaders
  private let write: @Sendable (Writer) async throws -> Void

  public init(
    status: HTTPResponseStatus = .ok, headers: HTTPHeaders = [:],
    write: @escaping @Sendable (Writer) async throws -> Void
  ) {
    self.status = status
    self.headers = headers
    self.write = write
  }

  public func encodeResponse(for request: Request) async throws -> Response {
    let body = Response.Body(managedAsyncStream: { try await write(Writer(client: $0, stream: nil)) })
    let response = Response(status: status, headers: headers, body: body)
    request.storage[Key.self] = Encoded(response: response, write: write)
    return response
  }
}

extension Response.Body {
  var isStream: Bool { count != 0 && buffer == nil }
}
