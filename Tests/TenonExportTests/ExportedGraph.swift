import Foundation
import TenonExport
import TenonGraph

/// The JSON export, as another tool would read it.
struct ExportedGraph: Decodable {
  struct Location: Decodable, Equatable {
    let file: String
    let line: Int
  }

  struct Scope: Decodable {
    let name: String
    let parent: Int?
  }

  struct Service: Decodable {
    let type: String
    let key: String?
    let kind: String
    let scope: Int
    let lifetime: String?
    let actor: String
    let traits: [String]
    let arguments: [String]
    let unchecked: String?
    let problems: [Int]
    let location: Location?
    let requests: [Location]
  }

  struct Edge: Decodable {
    let from: Int
    let to: Int
    let kind: String
    let deferred: Bool
    let problem: Int?
  }

  struct Problem: Decodable {
    let code: String
    let severity: String
  }

  struct Gap: Decodable {
    let reason: String
    let location: Location
  }

  let version: Int
  let scopes: [Scope]
  let services: [Service]
  let edges: [Edge]
  let problems: [Problem]
  let unchecked: [Gap]

  init(json: some StringProtocol) throws { self = try JSONDecoder().decode(Self.self, from: Data(json.utf8)) }

  init(_ graph: DependencyGraph) throws { try self.init(json: graph.export(as: .json)) }

  /// Each edge as `A -lazy-> B`, followed by the code of its problem.
  var arrows: [String] {
    edges.map { edge in
      "\(services[edge.from].type) -\(edge.kind)-> \(services[edge.to].type)"
        + (edge.problem.map { " [\(problems[$0].code)]" } ?? "")
    }
  }

  /// The types of the services that have a problem.
  var marked: [String] { services.filter { !$0.problems.isEmpty }.map(\.type) }
}
