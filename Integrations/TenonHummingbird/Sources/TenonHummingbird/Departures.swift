import NIOCore

// Hummingbird keeps a connection open when its client hangs up, and writes go on succeeding for a while. The only sign
// is one event, which may come before a stream begins, so each connection is watched from its start.
extension Channel {
  /// Has this listening channel watch each connection that it accepts.
  func watchForDepartures() async {
    // It fails only if the server has already stopped.
    try? await pipeline.addHandler(AcceptWatcher(), position: .first).get()
  }

  /// Throws if the client of this connection, or of this HTTP/2 stream, has left.
  func checkClient() async throws { try await eventLoop.submit { try self.checkClientInLoop() }.get() }

  /// A channel that has no watcher gets one. That throws if it has closed, which also removes its watcher.
  fileprivate func checkClientInLoop() throws {
    guard let watcher = try? pipeline.syncOperations.handler(type: HangUpWatcher.self) else {
      return try pipeline.syncOperations.addHandler(HangUpWatcher(), position: .first)
    }
    if watcher.hasHungUp { throw ChannelError.inputClosed }
  }
}

private final class AcceptWatcher: ChannelInboundHandler, Sendable {
  typealias InboundIn = any Channel

  func channelRead(context: ChannelHandlerContext, data: NIOAny) {
    let connection: any Channel = unwrapInboundIn(data)
    connection.eventLoop.execute { try? connection.checkClientInLoop() }
    context.fireChannelRead(data)
  }
}

private final class HangUpWatcher: ChannelInboundHandler {
  typealias InboundIn = NIOAny

  private(set) var hasHungUp: Bool = false

  func userInboundEventTriggered(context: ChannelHandlerContext, event: Any) {
    if event as? ChannelEvent == .inputClosed { hasHungUp = true }
    context.fireUserInboundEventTriggered(event)
  }
}
