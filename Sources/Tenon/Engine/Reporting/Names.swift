import TenonGraph

/// Names the things of one graph. Working out which names are ambiguous reads the whole graph, so it is done once.
final class Names: Sendable {
  private let analysis: Analysis
  private let base: Names?
  private let reporter: Locked<Reporter?> = Locked(nil)

  init(_ analysis: Analysis, extending base: Names? = nil) {
    self.analysis = analysis
    self.base = base
  }

  /// A child's reporter reads that of the graph around it, so the locks are taken from the root inwards.
  func read<Result>(_ body: (Reporter) -> Result) -> Result {
    func use(_ outer: Reporter?) -> Result {
      reporter.withLock { kept in
        let reporter: Reporter = kept ?? Reporter(analysis, extending: outer)
        kept = reporter
        return body(reporter)
      }
    }
    guard let base else { return use(nil) }
    return base.read(use)
  }

  func error(_ draft: Draft) -> WiringError { WiringError(wordedBy: { [self.read { $0.word(draft) }] }) }
}

/// A value that is worked out when it is first read.
final class Deferred<Value: Sendable>: Sendable {
  private let work: @Sendable () -> Value
  private let known: Locked<Value?> = Locked(nil)

  init(_ work: @escaping @Sendable () -> Value) { self.work = work }

  var value: Value {
    if let value = known.withLock({ $0 }) { return value }
    let value: Value = work()
    known.exchange(value)
    return value
  }
}
