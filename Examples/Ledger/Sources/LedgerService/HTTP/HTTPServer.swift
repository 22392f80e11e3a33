import Synchronization
import Tenon

/// Answers one request on each connection, in a task and a scope of its own.
final class HTTPServer: Sendable {
  static let connectionLimit: Int = 64

  private let listener: Listener
  private let requests: ScopeFactory<HTTPRequest, Handler>
  private let log: Log
  private let openConnections: Mutex<Int> = Mutex(0)

  init(listener: Listener, requests: ScopeFactory<HTTPRequest, Handler>, log: Log) {
    self.listener = listener
    self.requests = requests
    self.log = log
  }

  /// Returns when it has stopped accepting, and each connection has had its answer. A shutdown waits for that.
  func run() async throws {
    log.write("listening on http://127.0.0.1:\(listener.port)")
    try await withThrowingDiscardingTaskGroup { group in
      var count: Int = 0
      while let socket = try await listener.nextConnection() {
        count += 1
        let hasRoom: Bool = changeOpenConnections(by: 1) <= Self.connectionLimit
        group.addTask { [count] in await self.serve(socket, number: count, hasRoom: hasRoom) }
      }
      log.write("stopped accepting connections")
    }
  }

  func stopAccepting() async { await listener.stop() }

  private func serve(_ socket: Socket, number: Int, hasRoom: Bool) async {
    defer { changeOpenConnections(by: -1) }
    do {
      let response: HTTPResponse =
        hasRoom
        ? try await respond(on: socket, number: number)
        : try Refusal(.unavailable, "\(Self.connectionLimit) connections are open. Try again.").response()
      try await socket.write(response.bytes, until: .now + .seconds(5))
    } catch {
      log.write("[\(number)] could not answer: \(error)")
    }
  }

  /// The scope has committed, or rolled back, before there is a response to send.
  private func respond(on socket: Socket, number: Int) async throws -> HTTPResponse {
    do {
      var reader = RequestReader(socket)
      let request: HTTPRequest = try await reader.read(number: number)
      return try await requests.withConfinedScope(request) { handler in try handler.respond() }
    } catch let refusal as Refusal {
      return try refusal.response()
    } catch let error where isShutdown(error) {
      return try Refusal(.unavailable, "The service is shutting down. Nothing was changed.").response()
    } catch {
      log.write("[\(number)] failed: \(error)")
      return try Refusal(.internalError, "The request failed. See [\(number)] in the log.").response()
    }
  }

  private func isShutdown(_ error: any Error) -> Bool {
    error is CancellationError || (error as? WiringError)?.diagnostics.first?.code == .closed
  }

  @discardableResult private func changeOpenConnections(by change: Int) -> Int {
    openConnections.withLock { count in
      count += change
      return count
    }
  }
}
