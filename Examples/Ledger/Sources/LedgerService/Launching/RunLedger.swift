import Foundation
import Tenon

/// Runs the service until SIGTERM or SIGINT, and returns when it has shut down.
public func runLedger(arguments: [String]) async throws {
  let settings = try Settings(arguments: arguments)
  let container = try Container(LedgerAssembly(settings: settings).eager())
  let signals = Signals([SIGTERM, SIGINT])
  defer { withExtendedLifetime(signals) {} }
  try await withThrowingTaskGroup(of: Void.self) { group in
    group.addTask {
      try await container.run(startingWithin: .seconds(30), draining: settings.grace)
    }
    group.addTask { [arrivals = signals.arrivals] in for await _ in arrivals { return } }
    try await group.next()
    // Cancelling `run` is what shuts the container down.
    group.cancelAll()
    try await group.waitForAll()
  }
}
