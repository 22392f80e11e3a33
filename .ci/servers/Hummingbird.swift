// Stands in for Hummingbird 2.26.0, with what it exports from SwiftNIO and swift-http-types.

import ServiceLifecycle

// MARK: Messages

public struct ByteBuffer: Sendable {
  public init(string: String) {}
}

public struct HTTPFields: Sendable {}

public enum HTTPResponse {
  public enum Status: Sendable { case ok, internalServerError }
}

public struct HTTPError: Error {
  public init(_ status: HTTPResponse.Status) {}
}

public struct Request: Sendable {}

public struct Response: Sendable {
  public init(status: HTTPResponse.Status, body: ResponseBody) {}
}

public struct ResponseBody: Sendable {
  public init(_ write: @Sendable @escaping (inout any ResponseBodyWriter) async throws -> Void) {}
}

public protocol ResponseBodyWriter {
  mutating func write(_ buffer: ByteBuffer) async throws
  consuming func finish(_ trailingHeaders: HTTPFields?) async throws
}

public protocol ResponseGenerator {}

extension String: ResponseGenerator {}

// MARK: Contexts

public struct ApplicationRequestContextSource {}

public struct CoreRequestContextStorage: Sendable {
  public init(source: ApplicationRequestContextSource) {}
}

public protocol RequestContext: Sendable {
  var coreContext: CoreRequestContextStorage { get set }
  init(source: ApplicationRequestContextSource)
}

extension RequestContext {
  public var id: String { fatalError() }
}

// MARK: Routing

public protocol RouterMiddleware<Context>: Sendable {
  associatedtype Context
  func handle(_ input: Request, context: Context, next: (Request, Context) async throws -> Response)
    async throws -> Response
}

public final class Router<Context: RequestContext> {
  @discardableResult public func add(middleware: any RouterMiddleware<Context>) -> Self { self }

  @discardableResult public func post(
    _ path: String, use handler: @Sendable @escaping (Request, Context) async throws -> some ResponseGenerator
  ) -> Self { self }
}

public struct Application: Sendable {
  public init<Context>(router: Router<Context>, services: [any Service] = []) {}
  public func runService() async throws {}
}
