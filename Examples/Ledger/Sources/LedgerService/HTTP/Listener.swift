import Foundation

/// Accepts connections on the loopback address.
actor Listener {
  nonisolated let port: UInt16
  private var socket: Socket?

  init(settings: Settings) throws {
    let socket = Socket(descriptor: try Socket.makeDescriptor())
    // Without this, a restart would have to wait for the last run's connections to expire.
    var isOn: Int32 = 1
    setsockopt(socket.descriptor, SOL_SOCKET, SO_REUSEADDR, &isOn, socklen_t(MemoryLayout<Int32>.size))
    port = try Socket.withLoopback(port: settings.port) { address, size in
      var size: socklen_t = size
      guard bind(socket.descriptor, address, size) == 0, listen(socket.descriptor, 128) == 0,
        getsockname(socket.descriptor, address, &size) == 0
      else { throw SocketError(action: "listen on port \(settings.port) (choose another with --port)") }
      return address.withMemoryRebound(to: sockaddr_in.self, capacity: 1) {
        UInt16(bigEndian: $0.pointee.sin_port)
      }
    }
    self.socket = socket
  }

  /// Returns nil once the listener has stopped.
  func nextConnection() async throws -> Socket? {
    while let socket {
      let descriptor: Int32 = accept(socket.descriptor, nil, nil)
      if descriptor >= 0 { return Socket(descriptor: descriptor) }
      guard errno == EAGAIN || errno == ECONNABORTED else { throw SocketError(action: "accept a connection") }
      try await socket.pause(for: POLLIN)
    }
    return nil
  }

  func stop() { socket = nil }
}
