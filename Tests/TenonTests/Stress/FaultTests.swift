import Tenon
import Testing

/// Whatever fails or is cancelled, every value that was built is closed once, after its dependants, and then freed.
@Suite(.timeLimit(.minutes(5))) struct FaultTests {
  enum Fault: CaseIterable { case fail, cancel, closeRoot }

  final class Script: RandomGraph.Script {
    struct Record {
      var steps = 0
      var built: [(value: Weak<RandomGraph.Value>, service: Int, needs: [Int])] = []
      var closed: [Int] = []
      var strike: (@Sendable () -> Void)?
    }

    let record = Shared(Record())
    let faultyStep: Int, fault: Fault

    init(faultyStep: Int, fault: Fault) { (self.faultyStep, self.fault) = (faultyStep, fault) }

    func step() throws {
      let (number, strike) = record.update { record in
        record.steps += 1
        return (record.steps, record.strike)
      }
      guard number == faultyStep else { return }
      if fault == .fail { throw Failure() }
      strike?()
    }

    func make(_ service: Int, from dependencies: [RandomGraph.Value]) throws -> RandomGraph.Value {
      try step()
      return record.update {
        let value = RandomGraph.Value(service: service, serial: $0.built.count, dependencies: dependencies)
        $0.built.append((Weak(object: value), service, dependencies.map(\.serial)))
        return value
      }
    }

    func pause() async throws {
      try step()
      await Task.yield()
      try Task.checkCancellation()
    }

    func start(_ value: RandomGraph.Value) async throws { try await pause() }

    func close(_ value: RandomGraph.Value) async throws {
      record.update { $0.closed.append(value.serial) }
      try await pause()
    }
  }

  @Test(arguments: 0..<(isShortRun ? 2 : 12)) func aFaultAtEachStepLeavesNothingOpen(seed: Int) async throws {
    var random = Seeded(seed)
    let graph = RandomGraph(size: 10, using: &random)
    let steps = try await run(graph, seed: seed, Script(faultyStep: 0, fault: .fail))
    #expect(steps > 0)
    for step in 1...steps {
      for fault in Fault.allCases {
        _ = try await run(graph, seed: seed, Script(faultyStep: step, fault: fault))
      }
    }
  }

  /// Races starting, entering, resolving and closing, then checks the record. Returns the number of steps taken.
  func run(_ graph: RandomGraph, seed: Int, _ script: Script) async throws -> Int {
    let root = try Container(graph.registrations(script))
    let armed = Latch()
    let work = Task {
      await armed.wait()
      await withTaskGroup { group in
        group.addTask { expectOrdinary(await codes(awaiting: { try await root.start() })) }
        for lane in 0..<3 { group.addTask { await visit(root, graph, Seeded(seed * 10 + lane)) } }
      }
    }
    script.record.update { record in
      record.strike = {
        script.fault == .cancel ? work.cancel() : { Task { try await root.close() } }().cancel()
      }
    }
    armed.signal()
    await work.value
    _ = try? await root.close()

    let record = script.record.update { record in
      record.strike = nil
      return record
    }
    let context: Comment = "seed \(seed), \(script.fault) at step \(script.faultyStep)"
    let owed = record.built.indices.filter { graph.services[record.built[$0].service].kind == .shared }
    #expect(record.closed.sorted() == owed, context)
    func needs(_ serial: Int) -> [Int] { record.built[serial].needs.flatMap { [$0] + needs($0) } }
    for (position, serial) in record.closed.enumerated() {
      #expect(Set(needs(serial)).isDisjoint(with: record.closed[..<position]), context)
    }
    #expect(owed.allSatisfy { record.built[$0].value.object == nil }, context)
    return record.steps
  }

  func visit(_ root: Container, _ graph: RandomGraph, _ start: Seeded) async {
    var random = start
    let (order, racesClose) = (graph.services.indices.shuffled(using: &random), Bool.random(using: &random))
    @Sendable func use(_ scope: Container, level: Int) async {
      for index in order.dropFirst(level * 2).prefix(5) where graph.services[index].level <= level {
        expectOrdinary(await codes(awaiting: { try await scope.resolve(RandomGraph.key(index)).serial }))
      }
    }
    expectOrdinary(
      await codes(awaiting: {
        try await root.withScope(User(name: "a")) { user in
          let account = try user.enter(Account(id: 1))
          let closer = racesClose ? Task { try await account.close() } : nil
          await use(account, level: 2)
          await use(user, level: 1)
          _ = await closer?.result
        }
      }))
  }

  func expectOrdinary(_ codes: [Diagnostic.Code]) {
    let ordinary = ["closed", "Failure(", "CancellationError(", "1 close hook failed"]
    #expect(codes.allSatisfy { code in ordinary.contains { code.rawValue.hasPrefix($0) } })
  }
}
