/// A piece of a scope's work that is being timed for the observer.
struct ScopeSpan: Sendable {
  private let span: Monitor.Span

  /// Nil without an observer, and inside one.
  @inline(__always) init?(in scope: ScopeInstance) {
    guard scope.family.object.isWatched.isSet, let span = scope.family.object.monitor.begin() else {
      return nil
    }
    self.span = span
  }

  var elapsed: Duration { span.elapsed }

  /// Reports the work, and returns how long it took.
  @inline(never) @discardableResult func end(
    _ kind: ContainerEvent.Kind, of service: ServiceRef? = nil, in scope: ScopeInstance,
    excluding nested: Duration = .zero, error: (any Error)? = nil
  ) -> Duration {
    let subject: Monitor.Subject = Monitor.Subject(
      analysis: scope.plan.object.analysis, names: scope.plan.object.names, node: service?.value.node,
      scope: scope.scopePlan.object.index,
      scopePath: scope.chain.map { Int(truncatingIfNeeded: $0.storage.serial.peek()) }.reversed())
    return span.end(kind, of: subject, excluding: nested, error: error)
  }

  /// Runs a hook, and reports it.
  @inline(__always) nonisolated(nonsending) static func observing(
    _ kind: ContainerEvent.Kind, of service: ServiceRef, in scope: ScopeInstance,
    _ body: nonisolated(nonsending) () async throws -> Void
  ) async throws {
    let span: ScopeSpan? = ScopeSpan(in: scope)
    defer { stayOnActor() }
    do {
      try await body()
      span?.end(kind, of: service, in: scope)
    } catch {
      span?.end(kind, of: service, in: scope, error: error)
      throw error
    }
  }
}
