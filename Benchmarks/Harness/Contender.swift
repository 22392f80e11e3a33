import Foundation

/// One way of doing the work that a scenario measures.
struct Contender {
  let name: String
  /// Does the work the given number of times.
  let run: (Int) throws -> Void

  init(_ name: String, _ run: @escaping (Int) throws -> Void) {
    self.name = name
    self.run = run
  }
}

/// Runs work in a task, and blocks until it ends.
func blocking(_ work: @escaping @Sendable () async throws -> Void) {
  let done: DispatchSemaphore = DispatchSemaphore(value: 0)
  Task.detached {
    do { try await work() } catch { fatalError("\(error)") }
    done.signal()
  }
  done.wait()
}
