import Foundation
import Tenon

/// The bytes of this process that are in memory; nil where the system does not say.
func residentBytes() -> Int? {
  let status: Data? = FileHandle(forReadingAtPath: "/proc/self/statm")?.readDataToEndOfFile()
  let fields: [Substring] = String(decoding: status ?? Data(), as: UTF8.self).split(separator: " ")
  return fields.dropFirst().first.flatMap { Int($0) }.map { $0 * sysconf(Int32(_SC_PAGESIZE)) }
}

func runLifecycleBenchmarks() throws {
  let root: Container = try Container(BenchmarkAssembly())
  func openScopes(_ count: Int) throws {
    for id in 0..<count { consume(try root.enter(Request(id: id)).resolve(Handler.self)) }
  }
  try openScopes(10_000)
  let before: Int? = residentBytes()
  try openScopes(1_000_000)
  if let before, let after = residentBytes() {
    print("Memory over a million scopes\n  \(before / 1024) KB before, \(after / 1024) KB after")
  }

  let server: Container = try Container(BenchmarkAssembly()) { Scoped(Handler.init).onClose { _ in } }
  func requests(_ name: String, in container: Container) -> Contender {
    Contender(name) { count in
      blocking {
        for id in 0..<count {
          consume(try await container.withScope(Request(id: id)) { try await $0.resolve(Handler.self) })
        }
      }
    }
  }
  try compare(
    "withScope around one service", [requests("no hook", in: root), requests("one close hook", in: server)],
    repetitions: 10_000)

  let slow: Registrations = Registrations {
    for number in 0..<20 {
      Singleton(async: { () async throws -> Int in
        try await Task.sleep(for: .milliseconds(100))
        return number
      }).inCollection().eager()
    }
  }
  try compare(
    "Start twenty independent services of 100 ms",
    [Contender("Tenon") { _ in blocking { try await Container(slow).start() } }],
    rounds: 5)
}
