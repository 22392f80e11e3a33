import Tenon
import Testing

/// A shutdown, a failure or a cancellation at every step of a server under load.
///
/// Every request either commits and returns, or rolls back and throws. No hook runs under a draining body, and no
/// task is left behind.
@Suite(.timeLimit(.minutes(5))) struct ShutdownTests {
  enum Fault: CaseIterable { case fail, failRun, cancelRequests, drain, drainWithoutGrace, close }

  struct Request: Sendable { let id: Int }
  /// Not Sendable, and used without a lock.
  final class Work {
    let id: Int
    var isInBody = false
    init(id: Int) { self.id = id }
  }
  struct Transaction: Sendable { let id: Int }
  struct Step: Sendable { let transaction: Transaction }

  final class Script: Sendable {
    struct Record {
      var steps = 0
      /// The user's code that has begun and not ended.
      var running = 0
      var inBody: Set<Int> = [], committed: Set<Int> = [], closed: [Int] = [], opened: [Int] = []
      var hookUnderBody = false, isRootClosed = false, isStopped = false, hookAfterRoot = false
    }

    let record = Shared(Record())
    let strike = Shared<(@Sendable () -> Void)?>(nil)
    let faultyStep: Int, fault: Fault

    init(faultyStep: Int, fault: Fault) { (self.faultyStep, self.fault) = (faultyStep, fault) }

    func step() async throws {
      let number = record.update { record -> Int in
        record.steps += 1
        record.running += 1
        return record.steps
      }
      defer { record.update { $0.running -= 1 } }
      if number == faultyStep { if fault == .fail { throw Failure() } else { strike.value?() } }
      await Task.yield()
      try Task.checkCancellation()
    }

    func open(_ id: Int) async throws {
      try await step()
      record.update { $0.opened.append(id) }
    }

    func body(_ id: Int, _ work: () async throws -> Void = {}) async throws {
      record.update { _ = $0.inBody.insert(id) }
      defer { record.update { _ = $0.inBody.remove(id) } }
      try await step()
      try await work()
      try await step()
    }

    func finish(_ id: Int, after error: (any Error)?) async throws {
      record.update {
        $0.closed.append(id)
        if $0.inBody.contains(id) { $0.hookUnderBody = true }
        if $0.isRootClosed { $0.hookAfterRoot = true }
      }
      try await step()
      if error == nil { record.update { _ = $0.committed.insert(id) } }
    }
  }

  func server(_ script: Script, lost: Latch) throws -> Container {
    try Container {
      Singleton(async: { (try await script.step(), Engine()).1 }).onRun { _ in
        script.record.update { $0.running += 1 }
        defer { script.record.update { $0.running -= 1 } }
        await withTaskCancellationHandler {
          await lost.wait()
        } onCancel: {
          lost.signal()
        }
        try Task.checkCancellation()
        if !script.record.value.isStopped { throw Failure(name: "run") }
      }.onStop { _ in
        script.record.update { $0.isStopped = true }
        lost.signal()
        try await script.step()
      }.onClose { _ in script.record.update { $0.isRootClosed = true }
      }
      Scope(Request.self) {
        Scoped(async: { (request: Request, _: Engine) in
          (try await script.open(request.id), Transaction(id: request.id)).1
        })
        .onClose { try await script.finish($0.id, after: $1) }
        Scope(Account.self) { Scoped(Step.init) }
      }
      Scope(Int.self) {
        Scoped(async: { (id: Int, _: Engine) in (try await script.open(id), Work(id: id)).1 }).onClose {
          work, error in
          #expect(!work.isInBody)
          try await script.finish(work.id, after: error)
        }
      }.confinedToTask()
    }
  }

  @Test(arguments: 0..<(isShortRun ? 1 : 3), Fault.allCases) func aFaultAtEachStepLosesNoWrite(
    seed: Int, fault: Fault
  )
    async throws
  {
    let steps = try await run(Script(faultyStep: 0, fault: fault), seed: seed)
    #expect(steps > 30)
    for step in 1...steps { _ = try await run(Script(faultyStep: step, fault: fault), seed: seed) }
  }

  /// Returns the number of steps taken.
  func run(_ script: Script, seed: Int) async throws -> Int {
    let (lost, armed) = (Latch(), Latch())
    let root = try server(script, lost: lost)
    let confined: ScopeFactory<Int, Work> = try await root.resolve()
    var random = Seeded(seed)
    let requests = (0..<10).map { id in
      Task { [kind = Int.random(in: 0..<3, using: &random)] in
        await armed.wait()
        guard kind > 0 else {
          return try await confined.withConfinedScope(id) { work in
            work.isInBody = true
            defer { work.isInBody = false }
            try await script.body(id)
          }
        }
        try await root.withScope(Request(id: id)) { scope in
          try await script.body(id) {
            _ = try await scope.resolve(Transaction.self)
            if kind == 2 {
              try await scope.withScope(Account(id: id)) { _ = try await $0.resolve(Step.self) }
            }
          }
        }
      }
    }
    script.strike.update { strike in
      strike = {
        switch script.fault {
        case .fail: break
        case .failRun: lost.signal()
        case .cancelRequests: for request in requests { request.cancel() }
        case .drain: Task.detached { try await root.close(draining: .seconds(600)) }
        case .drainWithoutGrace: Task.detached { try await root.close(draining: .zero) }
        case .close: Task.detached { try await root.close() }
        }
      }
    }
    armed.signal()
    var returned: Set<Int> = []
    for (id, request) in requests.enumerated() where (try? await request.value) != nil { returned.insert(id) }
    try? await root.close(draining: .seconds(600))
    script.strike.update { $0 = nil }

    let record = script.record.value
    let context: Comment = "seed \(seed), \(script.fault) at step \(script.faultyStep)"
    #expect(record.committed == returned, context)
    #expect(
      record.closed.sorted() == record.opened.sorted() && record.running == 0 && !record.hookAfterRoot,
      context)
    #expect(!record.hookUnderBody, context)
    #expect(root.openChildCount == 0, context)
    return record.steps
  }
}
