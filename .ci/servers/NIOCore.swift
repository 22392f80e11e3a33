// Stands in for SwiftNIO 2.101.3.

public struct ByteBuffer: Sendable {
  public init(string: String) {}
  public var readableBytes: Int { fatalError() }
}

extension ByteBuffer? {
  @discardableResult public mutating func setOrWriteImmutableBuffer(_ buffer: ByteBuffer) -> Int {
    fatalError()
  }
}

public protocol Channel: Sendable {}

public protocol EventLoopGroup: Sendable { func any() -> any EventLoop }

public protocol EventLoop: Sendable { func makePromise<Value>() -> EventLoopPromise<Value> }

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
