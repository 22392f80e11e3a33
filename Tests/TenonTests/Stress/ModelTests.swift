import Foundation
import Tenon
import Testing

/// Runs random operations on a container and on a plain interpreter of the same rules, and compares them.
@Suite(.timeLimit(.minutes(60))) struct ModelTests {
  /// Set TENON_MODEL_OPERATIONS for a longer run.
  static let operations =
    ProcessInfo.processInfo.environment["TENON_MODEL_OPERATIONS"].flatMap(Int.init)
    ?? (isShortRun ? 1_500 : 10_000)

  @Test func theContainerAgreesWithTheInterpreter() async throws {
    var total = Comparison.Tally()
    for seed in 0..<Self.operations / 100 {
      let comparison = try Comparison(seed: seed)
      for operation in 0..<100 {
        try await comparison.step(mayCloseRoot: operation > 80, "seed \(seed), operation \(operation)")
      }
      try await comparison.finish("seed \(seed)")
      total.values += comparison.tally.values
      total.handleCalls += comparison.tally.handleCalls
    }
    #expect(total.values > Self.operations / 5 && total.handleCalls > Self.operations / 100)
  }
}

private final class Comparison {
  typealias Value = ModelAssembly.Value
  struct Tally { var values = 0, handleCalls = 0 }

  private(set) var tally = Tally()
  private var random: Seeded
  private let graph: ModelGraph
  private let assembly: ModelAssembly
  private let model: Interpreter
  private var scopes: [(real: Container, model: Interpreter.Scope)]
  /// Holding a value keeps its weak services alive, and lets its handles be called.
  private var held: [(real: Value, model: Interpreter.Value)] = []

  init(seed: Int) throws {
    random = Seeded(seed)
    graph = ModelGraph(size: 14, using: &random)
    assembly = ModelAssembly(graph: graph, record: ModelAssembly.Record())
    model = Interpreter(graph)
    scopes = [(try Container(assembly), model.root)]
  }

  func step(mayCloseRoot: Bool, _ context: Comment) async throws {
    let (real, scope) = scopes[max(number(below: scopes.count), number(below: scopes.count))]
    let index = number(below: graph.services.count)
    let service = graph.services[index]
    switch number(below: 48) {
    case 0..<5:
      let opened = Result {
        scope.level == 0 ? try real.enter(User(name: "")) : try real.enter(Account(id: 0))
      }
      try #require(
        codes(of: opened) == (scope.isClosed ? [.closed] : scope.level == 2 ? [.unknownScope] : []), context)
      if let inner = try? opened.get() { scopes.append((inner, model.open(in: scope))) }
    case 5..<8
    where !scope.isClosed && service.level <= scope.level && service.isSendable && !service.takesArgument:
      scopes.append((try real.child { assembly.override(index) }, model.open(in: scope, overriding: index)))
    case 8..<10:
      try #require(
        await codes(awaiting: { try await real.start() }) == (scope.isClosed ? [.closed] : []), context)
      if !scope.isClosed { model.start(scope) }
    case 10 where scope.parent != nil || mayCloseRoot:
      try await real.close()
      model.close(scope)
    case 11..<15 where !held.isEmpty: held.remove(at: number(below: held.count))
    case 15..<27 where !held.isEmpty: try await callHandle(context)
    default: try await resolve(index, in: real, scope, context)
    }
    try #require(assembly.record.built.value.sorted() == model.builds.sorted(), context)
  }

  func finish(_ context: Comment) async throws {
    try await scopes[0].real.close()
    model.close(model.root)
    try #require(
      model.agrees(withCloseOrder: assembly.record.closed.value, built: assembly.record.built.value), context)
  }

  private func resolve(_ index: Int, in real: Container, _ scope: Interpreter.Scope, _ context: Comment)
    async throws
  {
    let service = graph.services[index]
    let argument = ModelAssembly.Argument(number: number(below: 2))
    let key: ServiceKey<Value> = ModelAssembly.key(index)
    let local: ServiceKey<ModelAssembly.Local> = ModelAssembly.key(index)
    try await compare(index, in: scope, context) {
      !service.isSendable
        ? try real.resolve(local).value
        : service.takesArgument ? try real.resolve(key, with: argument) : try real.resolve(key)
    } awaited: {
      if !service.isSendable { return try await real.resolve(local).value }
      return service.takesArgument ? try await real.resolve(key, with: argument) : try await real.resolve(key)
    } expected: {
      model.value(of: index, in: scope, argument: service.takesArgument ? argument.number : nil)
    }
  }

  private func callHandle(_ context: Comment) async throws {
    let handles = held.flatMap { zip($0.real.parts, $0.model.parts) }.filter {
      if case .handle = $0.1 { true } else { false }
    }
    guard let (part, modelled) = handles.randomElement(using: &random), case .handle(let handle) = modelled
    else { return }
    let argument = ModelAssembly.Argument(number: number(below: 2))
    tally.handleCalls += 1
    try await compare(handle.target, in: handle.scope, context) {
      switch part {
      case .lazy(let lazy): return try lazy.get()
      case .provider(let provider): return try provider()
      case .keyed(let provider): return try provider(argument)
      case .values: throw Failure()
      }
    } awaited: {
      switch part {
      case .lazy(let lazy): return try await lazy.get()
      case .provider(let provider): return try await provider()
      case .keyed(let provider): return try await provider(argument)
      case .values: throw Failure()
      }
    } expected: {
      model.value(from: handle, argument: graph.services[handle.target].takesArgument ? argument.number : nil)
    }
  }

  /// Makes one request, with or without `await`, on or off the main actor.
  private func compare(
    _ index: Int, in scope: Interpreter.Scope, _ context: Comment, plain: @Sendable () throws -> Value,
    awaited: nonisolated(nonsending) @Sendable () async throws -> Value, expected: () -> Interpreter.Value
  ) async throws {
    let (isAwaited, isOnMainActor) = (number(below: 2) == 0, number(below: 3) == 0)
    @MainActor func askOnMainActor() async throws -> Value { isAwaited ? try await awaited() : try plain() }
    let result: Result<Value, any Error>
    do {
      result = .success(
        isOnMainActor ? try await askOnMainActor() : isAwaited ? try await awaited() : try plain())
    } catch {
      result = .failure(error)
    }
    try #require(
      codes(of: result)
        == model.refusal(of: index, in: scope, isAwaited: isAwaited, isOnMainActor: isOnMainActor), context)
    guard let value = try? result.get() else { return }
    let modelled = expected()
    try #require(model.matches(value, modelled), context)
    tally.values += 1
    if number(below: 2) == 0 { held.append((value, modelled)) }
  }

  private func number(below limit: Int) -> Int { Int.random(in: 0..<limit, using: &random) }
}
