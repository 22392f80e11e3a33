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

  let rows: Container = try Container {
    BenchmarkAssembly()
    Singleton(Row.init).per(Int.self).weak().overriding()
  }
  for number in 0..<10_000 { consume(try rows.resolve(Row.self, with: number)) }
  let beforeRows: Int? = residentBytes()
  for number in 0..<1_000_000 { consume(try rows.resolve(Row.self, with: number)) }
  if let beforeRows, let after = residentBytes() {
    print(
      "Memory over a million arguments of a weak .per\n  \(beforeRows / 1024) KB before, \(after / 1024) KB after"
    )
  }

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

  let drains: [Double] = try (0..<5).map { _ in
    let container: Container = try Container(BenchmarkAssembly()) {
      Scoped(Handler.init).onClose { _ in try await Task.sleep(for: .milliseconds(20)) }
    }
    let scopes: [Container] = try (0..<10_000).map { try container.enter(Request(id: $0)) }
    for scope in scopes { consume(try scope.resolve(Handler.self)) }
    defer { withExtendedLifetime(scopes) {} }
    return nanoseconds { blocking { try await container.close(draining: .seconds(10)) } }
  }
  report("Drain 10,000 open scopes with a hook of 20 ms each", [("Tenon", median(drains))])
}
