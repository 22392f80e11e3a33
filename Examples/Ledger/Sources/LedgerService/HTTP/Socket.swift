import Foundation

struct SocketError: Error, CustomStringConvertible {
  let action: String
  var code: Int32 = errno

  var description: String { "Cannot \(action): \(String(cString: strerror(code)))." }
}

/// A TCP socket that never blocks a thread of Swift's pool. It closes when it is released.
final class Socket: Sendable {
  let descriptor: Int32

  init(descriptor: Int32) {
    self.descriptor = descriptor
    _ = fcntl(descriptor, F_SETFL, O_NONBLOCK)
  }

  deinit { close(descriptor) }

  static func makeDescriptor() throws -> Int32 {
    #if canImport(Glibc)
      let descriptor: Int32 = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
    #else
      let descriptor: Int32 = socket(AF_INET, SOCK_STREAM, 0)
    #endif
    guard descriptor >= 0 else { throw SocketError(action: "make a socket") }
    return descriptor
  }

  /// Calls a C function with the address of a port on 127.0.0.1.
  static func withLoopback<Result>(
    port: UInt16, _ call: (UnsafeMutablePointer<sockaddr>, socklen_t) throws -> Result
  ) rethrows -> Result {
    var address = sockaddr_in()
    address.sin_family = sa_family_t(AF_INET)
    address.sin_port = port.bigEndian
    address.sin_addr.s_addr = INADDR_LOOPBACK.bigEndian
    return try withUnsafeMutablePointer(to: &address) { pointer in
      try pointer.withMemoryRebound(to: sockaddr.self, capacity: 1) {
        try call($0, socklen_t(MemoryLayout<sockaddr_in>.size))
      }
    }
  }

  /// Returns the next bytes to arrive, or none if the peer has finished.
  func read(until deadline: ContinuousClock.Instant) async throws -> Data {
    var buffer: [UInt8] = Array(repeating: 0, count: 4096)
    while true {
      let count: Int = recv(descriptor, &buffer, buffer.count, 0)
      if count >= 0 { return Data(buffer[..<count]) }
      guard errno == EAGAIN else { throw SocketError(action: "read") }
      guard .now < deadline else { throw SocketError(action: "read", code: ETIMEDOUT) }
      try await pause(for: POLLIN)
    }
  }

  /// Sends what fits at once even if the task is cancelled, so that a commit is still acknowledged.
  func write(_ data: Data, until deadline: ContinuousClock.Instant) async throws {
    var rest: Data = data
    while !rest.isEmpty {
      let count: Int = rest.withUnsafeBytes {
        send(descriptor, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL))
      }
      if count >= 0 {
        rest = rest.dropFirst(count)
        continue
      }
      guard errno == EAGAIN else { throw SocketError(action: "write") }
      guard .now < deadline else { throw SocketError(action: "write", code: ETIMEDOUT) }
      try await pause(for: POLLOUT)
    }
  }

  /// Waits for the event, but for at most 50 ms, so that the caller can notice a deadline or a shutdown.
  func pause(for event: Int32) async throws {
    try Task.checkCancellation()
    await withCheckedContinuation { (continuation: CheckedContinuation<Void, Never>) in
      Thread.detachNewThread { [descriptor] in
        var request = pollfd(fd: descriptor, events: Int16(event), revents: 0)
        poll(&request, 1, 50)
        continuation.resume()
      }
    }
  }
}
