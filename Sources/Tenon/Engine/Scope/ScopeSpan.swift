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
    span.end(kind, of: scope.subject(service), excluding: nested, error: error)
  }
}

extension ScopeInstance {
  /// Runs a hook on a value, and tells the observer. Returns what it throws.
  @inline(__always) nonisolated(nonsending) func run(
    _ hook: Hook, as kind: @autoclosure () -> ContainerEvent.Kind, on value: Box, of service: ServiceRef,
    told: (any Error)? = nil
  ) async -> (any Error)? {
    let span: ScopeSpan? = ScopeSpan(in: self)
    var failure: (any Error)? = nil
    do { try await hook.call(value, told) } catch { failure = error }
    stayOnActor()
    span?.end(kind(), of: service, in: self, error: failure)
    return failure
  }

  /// Hands an error that no caller can be given to the observer and, since that may ignore it, to standard error.
  ///
  /// `isObserved` says that the observer has had it already, in the event of a hook.
  func report(_ error: any Error, isObserved: Bool = false) {
    writeToStandardError("Tenon: \(error)")
    if !isObserved, family.object.monitor.observer != nil {
      family.object.monitor.beginAlways()?.end(.failure, of: subject(nil), excluding: .zero, error: error)
    }
  }

  fileprivate func subject(_ service: ServiceRef?) -> Monitor.Subject {
    Monitor.Subject(
      analysis: plan.object.analysis, names: plan.object.names, node: service?.value.node,
      scope: scopePlan.object.index,
      scopePath: chain.map { Int(truncatingIfNeeded: $0.storage.serial.peek()) }.reversed())
  }
}
