// Stands in for Vapor 4.122.0, with what it exports from ConsoleKit, RoutingKit and NIOHTTP1.

@_exported import Logging
@_exported import NIOCore

// MARK: Messages

// swift-format-ignore: AlwaysUseLowerCamelCase
public enum HTTPMethod: Sendable { case GET, HEAD, POST, PUT, PATCH, DELETE }
public struct HTTPVersion: Sendable {
  public let major: Int = 1

  public init() {}
}
public struct HTTPHeaders: ExpressibleByDictionaryLiteral, Sendable {
  public init(dictionaryLiteral: (String, String)...) {}
}

public typealias HTTPStatus = HTTPResponseStatus

public enum HTTPResponseStatus: Sendable, AsyncResponseEncodable {
  case ok, noContent, internalServerError, serviceUnavailable

  public init(statusCode: Int) { fatalError() }
  public var code: UInt { fatalError() }
}

public protocol AbortError: Error {}

public protocol StorageKey { associatedtype Value: Sendable }

public struct Storage: Sendable {
  public subscript<Key: StorageKey>(_ key: Key.Type) -> Key.Value? {
    get { fatalError() }
    set {}
  }
}

public final class Request: @unchecked Sendable {
  public let application: Application, method: HTTPMethod, version: HTTPVersion, logger: Logger
  public var storage: Storage

  init() { fatalError() }
}

public protocol AsyncBodyStreamWriter: Sendable { func writeBuffer(_ buffer: ByteBuffer) async throws }

public final class Response: Sendable, AsyncResponseEncodable {
  public struct Body: Sendable {
    public static var empty: Body { fatalError() }
    public let count: Int, buffer: ByteBuffer?

    public init(managedAsyncStream: @escaping @Sendable (any AsyncBodyStreamWriter) async throws -> Void) {
      fatalError()
    }
  }

  public let status: HTTPStatus, version: HTTPVersion, headers: HTTPHeaders, body: Body

  public init(
    status: HTTPStatus, version: HTTPVersion = HTTPVersion(), headers: HTTPHeaders = [:], body: Body = .empty
  ) { fatalError() }
}

public protocol AsyncResponseEncodable {
  func encodeResponse(for request: Request) async throws -> Response
}

extension AsyncResponseEncodable {
  public func encodeResponse(for request: Request) async throws -> Response { fatalError() }
}

extension String: AsyncResponseEncodable {}

// MARK: Responders and middleware

public protocol Responder: Sendable { func respond(to request: Request) -> EventLoopFuture<Response> }

public protocol AsyncResponder: Responder { func respond(to request: Request) async throws -> Response }

extension AsyncResponder {
  public func respond(to request: Request) -> EventLoopFuture<Response> { fatalError() }
}

public struct AsyncBasicResponder: AsyncResponder {
  public init(closure: @escaping @Sendable (Request) async throws -> Response) {}
  public func respond(to request: Request) async throws -> Response { fatalError() }
}

public protocol Middleware: Sendable {
  func respond(to request: Request, chainingTo next: any Responder) -> EventLoopFuture<Response>
}

public final class ErrorMiddleware: Middleware {
  public init() {}
  public static func `default`(environment: Environment) -> ErrorMiddleware { fatalError() }
  public func respond(to: Request, chainingTo: any Responder) -> EventLoopFuture<Response> { fatalError() }
}

public typealias TracingMiddleware = ErrorMiddleware

public struct Middlewares {
  public init() {}
  public mutating func use(_ middleware: any Middleware) {}
  public func resolve() -> [any Middleware] { [] }
}

// MARK: Routing

public struct PathComponent: ExpressibleByStringLiteral { public init(stringLiteral: String) {} }
public enum HTTPBodyStreamStrategy { case collect }
public final class Route: Sendable {}
public protocol RoutesBuilder {}

extension RoutesBuilder {
  public func grouped(_ path: [PathComponent]) -> any RoutesBuilder { self }
  public func grouped(_ middleware: [any Middleware]) -> any RoutesBuilder { self }

  @discardableResult public func on<Reply: AsyncResponseEncodable>(
    _ method: HTTPMethod, _ path: [PathComponent], body: HTTPBodyStreamStrategy,
    use closure: @Sendable @escaping (Request) async throws -> Reply
  ) -> Route { fatalError() }

  @discardableResult public func get<Reply: AsyncResponseEncodable>(
    _ path: PathComponent..., use closure: @Sendable @escaping (Request) async throws -> Reply
  ) -> Route { fatalError() }
}

// MARK: Commands

public struct CommandContext { public let application: Application }

public protocol AnyAsyncCommand: Sendable {}

public protocol AsyncCommand: AnyAsyncCommand {
  associatedtype Signature
  var help: String { get }
  func run(using context: CommandContext, signature: Signature) async throws
}

public final class ServeCommand: AsyncCommand {
  public struct Signature {}

  public let help: String = ""
  public func run(using context: CommandContext, signature: Signature) async throws {}
}

public struct AsyncCommands {
  public let defaultCommand: (any AnyAsyncCommand)?
  public mutating func use(_ command: any AnyAsyncCommand, as name: String, isDefault: Bool) {}
}

// MARK: The application

public struct Environment: Sendable {}

public protocol LifecycleHandler: Sendable { func shutdownAsync(_ application: Application) async }

public final class Application: RoutesBuilder, @unchecked Sendable {
  public struct Running: Sendable {
    public let onStop: EventLoopFuture<Void>
    public static func start(using promise: EventLoopPromise<Void>) -> Self { fatalError() }
  }

  public struct Lifecycle { public mutating func use(_ handler: any LifecycleHandler) {} }
  public struct Servers { public var asyncCommand: ServeCommand { get async { fatalError() } } }

  public struct Responders {
    public let current: any Responder, `default`: any Responder
    public func use(_ factory: @escaping @Sendable (Application) -> any Responder) {}
  }

  public let environment: Environment, logger: Logger, eventLoopGroup: any EventLoopGroup
  public let responder: Responders, servers: Servers
  public var storage: Storage
  public var running: Running?, lifecycle: Lifecycle, middleware: Middlewares, asyncCommands: AsyncCommands

  init() { fatalError() }
}
