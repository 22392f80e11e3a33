// Stands in for Vapor 4.122.0, with what it exports from SwiftNIO.

// MARK: Messages

public protocol StorageKey {
  associatedtype Value: Sendable
}

public struct Storage: Sendable {
  public subscript<Key: StorageKey>(_ key: Key.Type) -> Key.Value? {
    get { fatalError() }
    set {}
  }
}

public final class Request: Sendable {
  public let id: String = ""
  public var storage: Storage {
    get { fatalError() }
    set {}
  }
}

public final class Response: Sendable {}

public enum HTTPResponseStatus: Sendable { case internalServerError }

public struct Abort: Error {
  public init(_ status: HTTPResponseStatus) {}
}

public protocol AsyncResponseEncodable {}

extension String: AsyncResponseEncodable {}

// MARK: Middleware

public protocol AsyncResponder: Sendable {
  func respond(to request: Request) async throws -> Response
}

public protocol Middleware: Sendable {}

public protocol AsyncMiddleware: Middleware {
  func respond(to request: Request, chainingTo next: any AsyncResponder) async throws -> Response
}

public struct Middlewares: Sendable {
  public mutating func use(_ middleware: any Middleware) {}
}

// MARK: The application

public final class EventLoopFuture<Value: Sendable>: Sendable {
  public func get() async throws -> Value { fatalError() }
}

public protocol Server: Sendable {
  func shutdown() async
}

public final class Route: Sendable {}

public final class Application: Sendable {
  public struct Running: Sendable {
    public var onStop: EventLoopFuture<Void> { fatalError() }
    public func stop() {}
  }

  public var running: Running? { fatalError() }
  public var server: any Server { fatalError() }
  public var middleware: Middlewares {
    get { fatalError() }
    set {}
  }

  public func startup() async throws {}

  @discardableResult public func post<Reply: AsyncResponseEncodable>(
    _ path: String..., use closure: @Sendable @escaping (Request) async throws -> Reply
  ) -> Route { fatalError() }
}
