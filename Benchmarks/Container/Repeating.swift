import Tenon

/// Does one thing many times and nothing else, for a profiler or for counting allocations.
///
/// Returns false if there is no scenario of that name.
func repeatScenario(_ name: String, count: Int) throws -> Bool {
  let container: Container = try Container(BenchmarkAssembly())
  let rows: Provider<Row, Int> = try container.resolve()
  switch name {
  case "singleton": for _ in 0..<count { consume(try container.resolve(Client.self)) }
  case "await": blocking { for _ in 0..<count { consume(try await container.resolve(Client.self)) } }
  case "transient": for _ in 0..<count { consume(try container.resolve(Repository.self)) }
  case "four": for _ in 0..<count { consume(try container.resolve(Model.self)) }
  case "provider": for number in 0..<count { consume(try rows(number)) }
  case "scope": for id in 0..<count { consume(try container.enter(Request(id: id)).resolve(Handler.self)) }
  case "injected": container.withCurrent { for _ in 0..<count { consume(Screen().client) } }
  case "request": serve(count, with: try RequestServer(suspends: true).inScope)
  case "confined": serve(count, with: try RequestServer(suspends: true).inConfinedScope)
  default: return false
  }
  return true
}
