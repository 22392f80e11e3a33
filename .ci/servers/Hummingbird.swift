// Stands in for Hummingbird 2.26.0.

@_exported import HummingbirdCore
import Logging
@_exported import NIOCore
import ServiceLifecycle

// MARK: Responses

public protocol ResponseGenerator: SendableMetatype {}

extension ResponseGenerator {
  public func response(from request: Request, context: some RequestContext) throws -> Response {
    fatalError()
  }
}

extension String: ResponseGenerator {}
extension Response: ResponseGenerator {}
extension HTTPResponse.Status: ResponseGenerator {}

public protocol HTTPResponseError: Error, ResponseGenerator {}

public struct HTTPError: HTTPResponseError {
  public init(_ status: HTTPResponse.Status) {}
}

// MARK: Contexts

public struct CoreRequestContextStorage: Sendable {}

public struct ApplicationRequestContextSource { public let channel: any Channel }

public protocol InitializableFromSource<Source>: Sendable {
  associatedtype Source
  init(source: Source)
}

public protocol RequestContext: InitializableFromSource {
  associatedtype Decoder
  associatedtype Encoder
  var coreContext: CoreRequestContextStorage { get set }
  var maxUploadSize: Int { get }
  var requestDecoder: Decoder { get }
  var responseEncoder: Encoder { get }
}

extension RequestContext {
  public var logger: Logger { fatalError() }
}

public struct BasicRequestContext: RequestContext {
  public var coreContext: CoreRequestContextStorage
  public let maxUploadSize: Int, requestDecoder: Void, responseEncoder: Void

  public init(source: ApplicationRequestContextSource) { fatalError() }
}

// MARK: Routing

public protocol HTTPResponder<Context>: Sendable {
  associatedtype Context
  @Sendable func respond(to request: Request, context: Context) async throws -> Response
}

public struct CallbackResponder<Context>: HTTPResponder {
  public init(callback: @escaping @Sendable (Request, Context) async throws -> Response) {}
  public func respond(to request: Request, context: Context) async throws -> Response { fatalError() }
}

public protocol MiddlewareProtocol<Input, Output, Context>: Sendable {
  associatedtype Input
  associatedtype Output
  associatedtype Context
  func handle(_ input: Input, context: Context, next: (Input, Context) async throws -> Output) async throws
    -> Output
}

public protocol RouterMiddleware<Context>: MiddlewareProtocol where Input == Request, Output == Response {}

@resultBuilder public enum MiddlewareFixedTypeBuilder<Input, Output, Context> {
  public static func buildBlock<Part: MiddlewareProtocol>(_ part: Part) -> Part { part }
}

public struct TracingMiddleware<Context>: RouterMiddleware {
  public init() {}
  public func handle(_: Request, context: Context, next: (Request, Context) async throws -> Response)
    async throws -> Response
  { fatalError() }
}

public struct RouterPath: ExpressibleByStringLiteral, Sendable { public init(stringLiteral: String) {} }

public protocol RouterMethods<Context>: SendableMetatype {
  associatedtype Context: RequestContext
  @discardableResult func on<Responder: HTTPResponder>(
    _ path: RouterPath, method: HTTPRequest.Method, responder: Responder
  ) -> Self where Responder.Context == Context
  func add(middleware: any MiddlewareProtocol<Request, Response, Context>) -> Self
}

extension RouterMethods {
  public func group(_ path: RouterPath = "") -> RouterGroup<Context> { fatalError() }

  @discardableResult public func get(
    _ path: RouterPath = "",
    use handler: @Sendable @escaping (Request, Context) async throws -> some ResponseGenerator
  ) -> Self { self }
}

public final class Router<Context: RequestContext>: RouterMethods {
  public init(context: Context.Type = BasicRequestContext.self) {}
  public func add(middleware: any MiddlewareProtocol<Request, Response, Context>) -> Self { self }
  public func on<Responder: HTTPResponder>(_: RouterPath, method: HTTPRequest.Method, responder: Responder)
    -> Self
  where Responder.Context == Context { self }
}

public typealias RouterGroup = Router

// MARK: The application

public enum EventLoopGroupProvider { case shared(any EventLoopGroup) }
public struct ApplicationConfiguration: Sendable {}

public protocol ApplicationProtocol: Service
where Context: InitializableFromSource<ApplicationRequestContextSource> {
  associatedtype Responder: HTTPResponder
  typealias Context = Responder.Context
  var responder: Responder { get async throws }
  var server: HTTPServerBuilder { get }
  var eventLoopGroup: any EventLoopGroup { get }
  var configuration: ApplicationConfiguration { get }
  var logger: Logger { get }
  var services: [any Service] { get }
  var processesRunBeforeServerStart: [@Sendable () async throws -> Void] { get }
  @Sendable func onServerRunning(_ channel: any Channel) async
}

public struct Application<Responder: HTTPResponder>: ApplicationProtocol
where Responder.Context: InitializableFromSource<ApplicationRequestContextSource> {
  public let responder: Responder, server: HTTPServerBuilder, eventLoopGroup: any EventLoopGroup
  public let configuration: ApplicationConfiguration, logger: Logger, services: [any Service]
  public let processesRunBeforeServerStart: [@Sendable () async throws -> Void]

  public init(
    responder: Responder, server: HTTPServerBuilder, configuration: ApplicationConfiguration,
    onServerRunning: @escaping @Sendable (any Channel) async -> Void,
    eventLoopGroupProvider: EventLoopGroupProvider, logger: Logger?
  ) { fatalError() }

  public init<Context>(router: Router<Context>, logger: Logger?)
  where Responder == CallbackResponder<Context> {
    fatalError()
  }

  public mutating func beforeServerStarts(perform process: @escaping @Sendable () async throws -> Void) {}
  public func onServerRunning(_ channel: any Channel) async {}
  public func run() async throws {}
}
