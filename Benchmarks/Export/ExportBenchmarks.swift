import Tenon
import TenonInspection

/// Describes and exports graphs of 1,000 and 10,000 services. Linear time makes each ratio about 10.
func runExportBenchmarks() throws {
  let containers: [(name: String, container: Container)] = [
    ("1,000", try exportedContainer(of: 1000)), ("10,000", try exportedContainer(of: 10_000)),
  ]
  try compare(
    "container.graph, by number of services",
    containers.map { name, container in Contender(name) { _ in consume(container.graph) } })
  let graphs: [(name: String, graph: DependencyGraph)] = containers.map { ($0.name, $0.container.graph) }
  for format in DependencyGraph.Format.allCases {
    try compare(
      "Export as \(format.rawValue), by number of services",
      graphs.map { name, graph in Contender(name) { _ in consume(graph.export(as: format)) } })
  }
}

/// Each service is a type of its own, since naming types is most of the work, and needs three others.
private func exportedContainer(of count: Int) throws -> Container {
  let digits: [any Sendable.Type] = [
    Int.self, Int8.self, Int16.self, Int32.self, Int64.self, UInt.self, UInt8.self, UInt16.self, UInt32.self,
    UInt64.self,
  ]
  func numbered<A: Sendable, B: Sendable, C: Sendable, D: Sendable>(
    _: A.Type, _: B.Type, _: C.Type, _: D.Type
  ) -> any ExportedService.Type {
    Numbered<A, B, C, D>.self
  }
  func registration<Service: ExportedService, A: Sendable, B: Sendable, C: Sendable>(
    _: Service.Type, _: A.Type, _: B.Type, _: C.Type
  ) -> Registrations {
    Registrations { Singleton { (_: A, _: B, _: Lazy<C>) in Service() } }
  }
  var types: [any ExportedService.Type] = []
  var registrations: [Registrations] = []
  for number in 0..<count {
    let places: [any Sendable.Type] = [1000, 100, 10, 1].map { (place: Int) in digits[number / place % 10] }
    let service: any ExportedService.Type = numbered(places[0], places[1], places[2], places[3])
    types.append(service)
    guard number > 0 else { continue }
    let first: any Sendable.Type = types[number / 2]
    let second: any Sendable.Type = types[number / 3]
    let deferred: any Sendable.Type = types[number - 1]
    registrations.append(registration(service, first, second, deferred))
  }
  return try Container {
    Instance(Numbered<Int, Int, Int, Int>())
    for part in registrations { part }
  }
}

private protocol ExportedService: Sendable {
  init()
}

private struct Numbered<A, B, C, D>: ExportedService {}
