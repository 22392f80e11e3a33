import Tenon

/// Opens one level of a story, works in it and closes it, as a careful user would.
struct Owner<Outer: Sendable>: Sendable {
  private typealias Seed = Scenery<Outer>.Seed
  private typealias Handler = Scenery<Outer>.Handler
  private typealias Factory = ScopeFactory<Seed, Handler>

  let stage: Stage
  let level: Int

  private var plan: Story.Level { stage.story[level] }

  func visit(from parent: Container) async throws {
    do {
      try await open(in: parent)
      stage.note(.told(level, isSuccess: true))
    } catch is Stage.Abandoned {
      stage.note(.dropped(level))
    } catch {
      stage.note(.told(level, isSuccess: false))
      throw error
    }
  }

  private func open(in parent: Container) async throws {
    switch plan.opening {
    case .withScope:
      try await parent.withScope(Seed()) { try await resolveAndWork(in: $0) }
    case .factoryWithScope:
      try await parent.resolve(Factory.self).withScope(Seed()) { try await work(in: $0.scope) }
    case .withConfinedScope:
      try await parent.resolve(Factory.self).withConfinedScope(Seed()) { try await work(in: $0.scope) }
    case .inParts:
      let (body, handler) = try await parent.resolve(Factory.self).begin(Seed())
      var failure: (any Error)?
      do {
        try await body.run { try await working { try await firstHalf(in: handler.scope) } }
        try await body.run { try await working { try await stage.step(.secondWrite, level) } }
      } catch {
        failure = error
      }
      // Nothing but that fault can cancel the outermost owner between the parts.
      try await body.end(after: failure, isShielded: level == 1 && stage.story.strike?.fault != .cancel)
    case .enter:
      try await startAndWork(in: parent.enter(Seed()))
    case .child:
      try await startAndWork(in: parent.child { Scenery<Outer>(stage: stage, level: level).contents })
    case .factoryCall:
      let scope = try await parent.resolve(Factory.self)(Seed()).container
      try await rollingBack(scope) { try await work(in: scope) }
      try await scope.close(after: nil, draining: Stage.patience)
    case .slot:
      let slot = try await parent.resolve(ScopeSlot<Seed, Handler>.self)
      stage.offer(slotAt: level) { try await slot.close(draining: Stage.patience) }
      try await slot.open(Seed())
      let scope = slot.container
      try await rollingBack(scope) { try await work(in: scope) }
      try await slot.close()
    case .replacedSlot:
      let slot = try await parent.resolve(ScopeSlot<Seed, Handler>.self)
      try slot.replace(with: Seed())
      stage.offer(slotAt: level) { try slot.replace(with: Seed()) }
      try await work(in: slot.container)
      try slot.replace(with: Seed())
    }
  }

  private func startAndWork(in scope: Container) async throws {
    try await scope.start()
    try await rollingBack(scope) { try await resolveAndWork(in: scope) }
    try await scope.close(after: nil)
  }

  private func rollingBack(_ scope: Container?, after work: () async throws -> Void) async throws {
    do {
      try await work()
    } catch {
      if !(error is Stage.Abandoned) { await stage.hearing { try await scope?.close(after: error) } }
      throw error
    }
  }

  private func resolveAndWork(in scope: Container) async throws {
    _ = try await scope.resolve(Handler.self)
    try await work(in: scope)
  }

  private func work(in scope: Container?) async throws {
    try await working {
      try await firstHalf(in: scope)
      try await stage.step(.secondWrite, level)
    }
  }

  private func firstHalf(in scope: Container?) async throws {
    // Only a slot that somebody has emptied has no scope.
    guard let scope else { throw CancellationError() }
    try await stage.step(.firstWrite, level)
    guard level < stage.story.levels.count else { return }
    let inner = Owner<Scenery<Outer>>(stage: stage, level: level + 1)
    guard plan.forgivesInner else { return try await inner.visit(from: scope) }
    await stage.hearing { try await inner.visit(from: scope) }
  }

  private func working(_ work: () async throws -> Void) async rethrows {
    stage.note(.enteredWork(level))
    defer { stage.note(.leftWork(level)) }
    try await work()
  }
}
