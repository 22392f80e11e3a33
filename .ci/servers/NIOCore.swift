// Stands in for SwiftNIO 2.101.3.

public struct ByteBuffer: Sendable {
  public init() {}
  public init(string: String) {}
  public var readableBytes: Int { fatalError() }
}

extension ByteBuffer? {
  @discardableResult public mutating func setOrWriteImmutableBuffer(_ buffer: ByteBuffer) -> Int {
    fatalError()
  }
}

public struct NIOAny {}
public struct IOError: Error {}
public enum ChannelError: Error { case inputClosed }
public enum ChannelEvent { case inputClosed }

public protocol Channel: Sendable {
  var pipeline: ChannelPipeline { get }
  var eventLoop: any EventLoop { get }
}

public final class ChannelPipeline: Sendable {
  public enum Position { case first }

  public struct SynchronousOperations {
    public func handler<Handler: ChannelInboundHandler>(type: Handler.Type) throws -> Handler { fatalError() }
    public func addHandler(_ handler: some ChannelInboundHandler, position: Position) throws {}
  }

  public var syncOperations: SynchronousOperations { fatalError() }
  public func addHandler(_ handler: some ChannelInboundHandler & Sendable, position: Position)
    -> EventLoopFuture<Void>
  { fatalError() }
}

public protocol ChannelInboundHandler: AnyObject { associatedtype InboundIn }

extension ChannelInboundHandler {
  public func unwrapInboundIn(_ value: NIOAny) -> InboundIn { fatalError() }
}

public final class ChannelHandlerContext {
  public func fireChannelRead(_ data: NIOAny) {}
  public func fireUserInboundEventTriggered(_ event: Any) {}
}

public protocol EventLoopGroup: Sendable { func any() -> any EventLoop }

public protocol EventLoop: Sendable {
  func makePromise<Value>() -> EventLoopPromise<Value>
  func execute(_ task: @escaping @Sendable () -> Void)
  func submit<Value>(_ task: @escaping @Sendable () throws -> Value) -> EventLoopFuture<Value>
}

public struct EventLoopPromise<Value>: Sendable {
  public func completeWithTask(_ body: @escaping @Sendable () async throws -> Value) {}
}

public final class EventLoopFuture<Value: Sendable>: Sendable {
  public func get() async throws -> Value { fatalError() }
  public func whenComplete(_ callback: @escaping @Sendable (Result<Value, any Error>) -> Void) {}
  public func flatMapErrorThrowing(_ callback: @escaping @Sendable (any Error) throws -> Value) -> Self {
    self
  }
}
