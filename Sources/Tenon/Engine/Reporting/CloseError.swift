import TenonGraph

/// What `close()` throws when hooks failed. The scope is closed all the same.
///
///     catch let error as CloseError {
///       for failure in error.failures { print(failure.service, "failed:", failure.error) }
///     }
public struct CloseError: Error, CustomStringConvertible {
  /// One hook's failure.
  public struct Failure: Sendable {
    /// The service whose hook failed.
    public let service: String
    /// Where it is registered.
    public let location: Diagnostic.Location
    /// What the hook threw.
    public let error: any Error
  }

  /// What failed, first failure first: close hooks, stop hooks and `.onRun` work.
  public let failures: [Failure]
  private let includesRun: Bool

  init(_ failures: [HookFailure]) {
    includesRun = failures.contains(where: \.isOfRun)
    self.failures = failures.map { failure in
      Failure(
        service: failure.names.read { $0.name(failure.node) }, location: failure.node.location,
        error: failure.error)
    }
  }

  /// The failures, one a line.
  public var description: String {
    (["\(failures.count) \(includesRun ? "" : "close ")\(failures.count == 1 ? "hook" : "hooks") failed:"]
      + failures.map { "\($0.service): \($0.error)" }).joined(separator: "\n  ")
  }
}

/// A failure that has not been named yet.
struct HookFailure: Sendable {
  let node: Node
  let names: Names
  let error: any Error
  /// It came from `.onRun`.
  var isOfRun: Bool = false
}
