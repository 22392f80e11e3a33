import Foundation
import Tenon
import Testing

/// Runs random operations on a container and on a plain interpreter of the same rules, and compares them.
@Suite(.timeLimit(.minutes(30))) struct ModelTests {
  /// Set TENON_MODEL_OPERATIONS for a longer run.
  static let operations =
    ProcessInfo.processInfo.environment["TENON_MODEL_OPERATIONS"].flatMap(Int.init) ?? 10_000

  final class Script: RandomGraph.Script {
    let record = Shared<(built: [Int], closed: [Int])>(([], []))

    func make(_ service: Int, from dependencies: [RandomGraph.Value]) -> RandomGraph.Value {
      record.update {
        $0.built.append(service)
        return RandomGraph.Value(service: service, serial: $0.built.count - 1, dependencies: dependencies)
      }
    }

    func pause() async {}
    func start(_ value: RandomGraph.Value) async {}
    func close(_ value: RandomGraph.Value) async { record.update { $0.closed.append(value.serial) } }
  }

  @Test func theContainerAgreesWithTheInterpreter() async throws {
    for seed in 0..<Self.operations / 100 {
      var random = Seeded(seed)
      let graph = RandomGraph(size: 14, using: &random)
      let script = Script()
      let model = Interpreter(graph)
      var scopes = [(real: try Container(graph.registrations(script)), model: model.root)]
      for operation in 0..<100 {
        let context: Comment = "seed \(seed), operation \(operation)"
        let (real, scope) = scopes[
          max(Int.random(in: scopes.indices, using: &random), Int.random(in: scopes.indices, using: &random))]
        let service = Int.random(in: graph.services.indices, using: &random)
        switch Int.random(in: 0..<40, using: &random) {
        case 0..<6:
          let opened = Result {
            scope.level == 0 ? try real.enter(User(name: "")) : try real.enter(Account(id: 0))
          }
          try #require(codes(of: opened) == model.refusal(toEnter: scope), context)
          if let child = try? opened.get() { scopes.append((child, model.enter(scope))) }
        case 6..<8:
          try #require(await codes(awaiting: { try await real.start() }) == model.start(scope), context)
        case 8 where scope.level > 0 || operation > 80:
          try await real.close()
          model.close(scope)
        case 9..<24:
          let value = Result { try real.resolve(RandomGraph.key(service)) }
          try #require(codes(of: value) == model.refusal(of: service, in: scope, awaited: false), context)
          if let value = try? value.get() {
            try #require(model.matches(value, model.value(service, in: scope)), context)
          }
        default:
          let value = await Task { try await real.resolve(RandomGraph.key(service)) }.result
          try #require(codes(of: value) == model.refusal(of: service, in: scope, awaited: true), context)
          if let value = try? value.get() {
            try #require(model.matches(value, model.value(service, in: scope)), context)
          }
        }
        try #require(script.record.value.built.sorted() == model.builds.sorted(), context)
      }
      for (real, scope) in scopes where !scope.isClosed {
        for service in scope.values.keys {
          try #require(
            model.matches(try await real.resolve(RandomGraph.key(service)), model.value(service, in: scope)))
        }
      }
      try await scopes[0].real.close()
      model.close(model.root)
      try #require(
        model.agrees(withCloseOrder: script.record.value.closed, built: script.record.value.built),
        "seed \(seed)")
    }
  }
}
