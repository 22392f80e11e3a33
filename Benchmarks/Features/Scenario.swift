import Foundation

/// A feature, used in one way, beside the least code by hand that does the same job.
struct Scenario {
  typealias Twins = (byHand: Loop, byTenon: Loop)

  let name: String
  /// Sets both up. It runs only for the scenarios that were asked for.
  let prepare: @MainActor () throws -> Twins

  init(_ name: String, _ prepare: @escaping @MainActor () throws -> Twins) {
    self.name = name
    self.prepare = prepare
  }
}

/// Does a scenario's work the given number of times.
///
/// The functions that make one are inlined, so that the loop has no call through a closure to pad it.
typealias Loop = @MainActor (Int) throws -> Void

@inline(__always) func calls<Value>(_ work: @escaping @MainActor (Int) throws -> Value) -> Loop {
  { count in for index in 0..<count { consume(try work(index)) } }
}

@inline(__always) func calls<Value>(onThreads threads: Int, _ work: @escaping @Sendable () -> Value) -> Loop {
  { count in
    DispatchQueue.concurrentPerform(iterations: threads) { thread in
      for _ in stride(from: thread, to: count, by: threads) { consume(work()) }
    }
  }
}

@inline(__always) func awaits<Value>(
  inTasks tasks: Int = 1, _ work: @escaping @Sendable (Int) async throws -> Value
) -> Loop {
  { count in
    blocking {
      try await withThrowingDiscardingTaskGroup { group in
        for task in 0..<tasks {
          group.addTask {
            for index in stride(from: task, to: count, by: tasks) { consume(try await work(index)) }
          }
        }
      }
    }
  }
}

@inline(__always) func awaitsOnMainActor<Value>(_ work: @escaping @MainActor (Int) async throws -> Value)
  -> Loop
{
  { count in
    var outcome: Result<Void, any Error>?
    Task {
      do {
        for index in 0..<count { consume(try await work(index)) }
        outcome = .success(())
      } catch { outcome = .failure(error) }
    }
    while outcome == nil { _ = RunLoop.main.run(mode: .default, before: Date(timeIntervalSinceNow: 0.001)) }
    try outcome?.get()
  }
}

/// Keeps a value alive for as long as the loop is.
func holding(_ value: any Sendable, _ loop: @escaping Loop) -> Loop {
  { count in try withExtendedLifetime(value) { try loop(count) } }
}
