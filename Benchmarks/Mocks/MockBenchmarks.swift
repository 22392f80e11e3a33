import SwiftParser
import TenonMockGen
import TenonSource

/// Generating mocks, from text to text and on one thread, against only parsing the same source.
func runMocksBenchmarks() throws {
  let count: Int = 1_000
  let files: [(module: String, path: String, text: String)] = mockSources(protocols: count)
  // The parser has a cost for each file, which would flatter the ratio if it were the only layout.
  let joined: String = files.dropLast().map(\.text).joined(separator: "\n")
  let layouts: [(String, [(module: String, path: String, text: String)])] = [
    ("a file each", files), ("one file", [("Core", "Services.swift", joined)] + files.suffix(1)),
  ]
  for (layout, sources) in layouts {
    let parse: Contender = Contender("parsing") { _ in
      consume(sources.map { Parser.parse(source: $0.text) })
    }
    let generate: Contender = Contender("parsing and generating") { _ in
      let index: SourceIndex = SourceIndex(sources: sources, conditions: .undecided)
      let output: MockOutput = generateMocks(from: index, for: MockRequest(target: "Tests"))
      precondition(output.mockNames.count == count && output.problems.isEmpty)
      consume(output.text)
    }
    try compare("\(count) mocks of 6 members, from \(layout)", [parse, generate], rounds: 5)
  }
}

/// A file for each protocol, with nothing else to parse but its model, and a test file that names every mock.
private func mockSources(protocols count: Int) -> [(module: String, path: String, text: String)] {
  let protocols: [(module: String, path: String, text: String)] = (0..<count).map { number in
    let text: String = """
      import Foundation

      public struct Model\(number): Sendable {
        public let id: Int
        public var name: String
      }

      public protocol Service\(number): Sendable {
        var isReady: Bool { get }
        func fetch(id: Int) async throws -> Model\(number)
        func save(_ model: Model\(number), force: Bool) throws
        func search(_ query: String, limit: Int?) async -> [Model\(number)]
        func observe(_ change: @escaping @Sendable (Model\(number)) -> Void)
        func reset()
      }
      """
    return ("Core", "Service\(number).swift", text)
  }
  let uses: String = (0..<count).map { "let service\($0) = MockService\($0)()\n" }.joined()
  return protocols + [("Tests", "Tests.swift", "import Core\n" + uses)]
}
