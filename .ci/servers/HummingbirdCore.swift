// Stands in for the core of Hummingbird 2.26.0, with what it takes from swift-http-types.

import NIOCore

public struct HTTPServerBuilder: Sendable {}
public struct HTTPFields: Sendable {}

public enum HTTPRequest {
  public enum Method: Sendable { case get, head, post, put, patch, delete }
}

public enum HTTPResponse {
  public struct Status: Sendable {
    public static let (ok, internalServerError, serviceUnavailable) = (
      Self(code: 200), Self(code: 500), Self(code: 503)
    )
    public let code: Int

    public init(code: Int) { self.code = code }
  }
}

public struct Request: Sendable {}

public struct Response: Sendable {
  public var status: HTTPResponse.Status
  public var body: ResponseBody

  public init(status: HTTPResponse.Status, body: ResponseBody) { fatalError() }
}

public struct ResponseBody: Sendable {
  public var contentLength: Int? { fatalError() }

  public init() {}
  public init(byteBuffer: ByteBuffer) {}
  public init(
    contentLength: Int? = nil,
    _ write: @Sendable @escaping (inout any ResponseBodyWriter) async throws -> Void
  ) {}

  public consuming func write(_ writer: consuming any ResponseBodyWriter) async throws {}
}

public protocol ResponseBodyWriter {
  mutating func write(_ buffer: ByteBuffer) async throws
  consuming func finish(_ trailingHeaders: HTTPFields?) async throws
}
