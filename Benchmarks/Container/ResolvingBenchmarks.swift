import Foundation
import Tenon

final class Screen {
  @Injected var client: Client
}

private struct Three: Sendable {
  let a: Client, b: Client, c: Client
}

private struct Twelve: Sendable {
  let a: Client, b: Client, c: Client, d: Client, e: Client, f: Client
  let g: Client, h: Client, i: Client, j: Client, k: Client, l: Client
}

/// Runs a loop in a task, and blocks until it ends.
func blocking(_ work: @escaping @Sendable () async throws -> Void) {
  let done: DispatchSemaphore = DispatchSemaphore(value: 0)
  Task.detached {
    do { try await work() } catch { fatalError("\(error)") }
    done.signal()
  }
  done.wait()
}

func runResolvingBenchmarks() throws {
  let hand: HandWired = HandWired()
  let textbook: Textbook = Textbook.wired()
  let tenon: Container = try Container(BenchmarkAssembly())
  let rows: Provider<Row, Int> = try tenon.resolve()
  let textbookRows: (Int) -> Row = textbook.resolve()
  let repetitions: Int = _isDebugAssertConfiguration() ? 5_000 : 200_000

  @inline(__always) func scenario<A, B, C>(
    _ title: String, _ byHand: @escaping (Int) -> A, _ byTextbook: @escaping (Int) -> B,
    _ byTenon: @escaping (Int) throws -> C
  ) throws {
    try compare(
      title,
      [
        Contender("by hand") { for index in 0..<$0 { consume(byHand(index)) } },
        Contender("textbook") { for index in 0..<$0 { consume(byTextbook(index)) } },
        Contender("Tenon") { for index in 0..<$0 { consume(try byTenon(index)) } },
      ], repetitions: repetitions, rounds: 15)
  }

  try scenario(
    "Read a built singleton", { _ in hand.client() }, { _ in textbook.resolve(Client.self) },
    { _ in try tenon.resolve(Client.self) })
  try scenario(
    "One transient", { _ in hand.repository() }, { _ in textbook.resolve(Repository.self) },
    { _ in try tenon.resolve(Repository.self) })
  try scenario(
    "Four transients over three singletons", { _ in hand.model() }, { _ in textbook.resolve(Model.self) },
    { _ in try tenon.resolve(Model.self) })
  try scenario(
    "Open a scope, build one service, drop it", { hand.handler(Request(id: $0)) },
    { textbook.enter(Request(id: $0)).resolve(Handler.self) },
    { try tenon.enter(Request(id: $0)).resolve(Handler.self) })
  try scenario("Call a Provider with an argument", { hand.row($0) }, { textbookRows($0) }, { try rows($0) })
  let screen: Screen = tenon.withCurrent { Screen() }
  try scenario(
    "Read an @Injected property again", { _ in hand.client() }, { _ in textbook.resolve(Client.self) },
    { _ in screen.client })
  try tenon.withCurrent {
    try scenario(
      "Make an owner and read its @Injected property", { _ in hand.repository().client },
      { _ in textbook.resolve(Repository.self).client }, { _ in Screen().client })
  }

  let wide: Container = try Container {
    BenchmarkAssembly()
    Transient(Three.init)
    Transient(Twelve.init)
  }
  let times: [Double] = try measure(
    [
      Contender("three") { for _ in 0..<$0 { consume(try wide.resolve(Three.self)) } },
      Contender("twelve") { for _ in 0..<$0 { consume(try wide.resolve(Twelve.self)) } },
    ], repetitions: repetitions, rounds: 15)
  report(
    "One transient over singletons, for each parameter", [("three", times[0] / 3), ("twelve", times[1] / 12)])

  @inline(__always) func onTwoThreads(_ name: String, _ read: @escaping @Sendable () -> Client) -> Contender {
    Contender(name) { count in
      DispatchQueue.concurrentPerform(iterations: 2) { _ in for _ in 0..<count { consume(read()) } }
    }
  }
  try compare(
    "Two threads read one singleton",
    [
      onTwoThreads("by hand") { hand.client() }, onTwoThreads("textbook") { textbook.resolve() },
      onTwoThreads("Tenon") { tenon.require() },
    ], repetitions: repetitions, rounds: 15)

  @inline(__always) func awaited<Service: Sendable>(_ title: String, _ byHand: @escaping () -> Service) throws
  {
    try compare(
      title,
      [
        Contender("by hand") { for _ in 0..<$0 { consume(byHand()) } },
        Contender("textbook") { for _ in 0..<$0 { consume(textbook.resolve(Service.self)) } },
        Contender("Tenon") { count in
          blocking { for _ in 0..<count { consume(try await tenon.resolve(Service.self)) } }
        },
      ], repetitions: repetitions, rounds: 15)
  }
  try awaited("Read a built singleton, with await") { hand.client() }
  try awaited("Four transients over three singletons, with await") { hand.model() }
}
