import Foundation
import Hummingbird
import Logging
import Tenon
import TenonHummingbird

/// Serves one route with Tenon and by hand, on loopback, and has `wrk` load each in turn.
@main enum Throughput {
  static let rounds: Int = 15

  struct Sample {
    let perSecond: Double
    let processorMicroseconds: Double
  }

  static func main() async throws {
    let folder: URL = FileManager.default.temporaryDirectory.appending(path: "throughput-\(UUID())")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    for storage in Storage.allCases {
      try await compare(
        on: Database(path: folder.appending(path: "\(storage)").path, storage: storage), storage)
    }
  }

  private static func compare(on database: Database, _ storage: Storage) async throws {
    let byHand = Router().get { _, context in
      let transaction = try await Transaction(database: database)
      do {
        let text = try await Orders(transaction: transaction, request: RequestInfo(logger: context.logger))
          .place()
        try await database.end(committing: true)
        return text
      } catch {
        try? await database.end(committing: false)
        throw error
      }
    }
    let container = try Container(OrdersAssembly(database: database))
    let requests = try await container.resolve(ScopeFactory<RequestInfo, Orders>.self)
    let withTenon = Router()
    withTenon.scoped { _, context in (requests, RequestInfo(logger: context.logger)) }
      .get { _, context in try await context.services.place() }

    try await withThrowingTaskGroup(of: Void.self) { servers in
      let (first, firstPort) = application(byHand)
      let (second, secondPort) = application(withTenon)
      servers.addTask { try await first.run() }
      servers.addTask { try await second.using(container).run() }
      defer { servers.cancelAll() }
      guard let hand = await firstPort.first(where: { _ in true }),
        let tenon = await secondPort.first(where: { _ in true })
      else { return }
      var pairs: [(hand: Sample, tenon: Sample)] = []
      // The first round warms up. Each goes first in turn, since the file grows and the disk's speed drifts.
      for round in 0...rounds {
        let order: [Int] = round.isMultiple(of: 2) ? [hand, tenon] : [tenon, hand]
        let (one, other) = (try await load(port: order[0]), try await load(port: order[1]))
        pairs.append(order[0] == hand ? (one, other) : (other, one))
      }
      report(Array(pairs.dropFirst()), storage)
    }
  }

  private static func application(_ router: Router<BasicRequestContext>)
    -> (Application<RouterResponder<BasicRequestContext>>, ports: AsyncStream<Int>)
  {
    var logger = Logger(label: "throughput")
    logger.logLevel = .critical
    let (ports, port) = AsyncStream<Int>.makeStream()
    let application = Application(
      router: router, configuration: .init(address: .hostname("127.0.0.1", port: 0)),
      onServerRunning: { port.yield($0.localAddress?.port ?? 0) }, logger: logger)
    return (application, ports)
  }

  /// One second of requests, on 16 connections.
  private static func load(port: Int) async throws -> Sample {
    let (wrk, pipe) = (Process(), Pipe())
    wrk.executableURL = URL(filePath: "/usr/bin/env")
    wrk.arguments = ["wrk", "-t1", "-c16", "-d1s", "http://127.0.0.1:\(port)/"]
    wrk.standardOutput = pipe
    let (exits, exit) = AsyncStream<Never>.makeStream()
    wrk.terminationHandler = { _ in exit.finish() }
    let began: clock_t = clock()
    try wrk.run()
    for await _ in exits {}
    let microseconds = Double(clock() - began)
    let output = String(decoding: pipe.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
    guard !output.contains("Non-2xx"), !output.contains("Socket errors"),
      let count = output.firstMatch(of: /(\d+) requests in/).flatMap({ Double($0.1) }),
      let rate = output.firstMatch(of: /Requests\/sec: *([\d.]+)/).flatMap({ Double($0.1) })
    else { throw HTTPError(.internalServerError, message: "Is wrk installed? It said: \(output)") }
    return Sample(perSecond: rate, processorMicroseconds: microseconds / count)
  }

  private static func report(_ pairs: [(hand: Sample, tenon: Sample)], _ storage: Storage) {
    func median(_ figure: ((hand: Sample, tenon: Sample)) -> Double) -> String {
      String(format: "%.1f", pairs.map(figure).sorted()[pairs.count / 2])
    }
    let costs: [Double] = pairs.map { 100 * (1 - $0.tenon.perSecond / $0.hand.perSecond) }.sorted()
    print(
      """
      \(storage.rawValue):
        by hand     \(median(\.hand.perSecond)) requests/s, \(median(\.hand.processorMicroseconds)) µs of CPU each
        with Tenon  \(median(\.tenon.perSecond)) requests/s, \(median(\.tenon.processorMicroseconds)) µs of CPU each
        median cost \(median { 100 * (1 - $0.tenon.perSecond / $0.hand.perSecond) })%
        cost in each round, in %: \(costs.map { String(format: "%.1f", $0) }.joined(separator: " "))
      """)
  }
}
