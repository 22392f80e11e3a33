import TenonGraph

/// Gets an event for each build, wait, scope and hook of a container and of the scopes below it.
public protocol ContainerObserver: Sendable {
  /// Called, on any thread, after the work has ended. No lock is held, and it may resolve without `await`;
  /// what it builds in doing so is not reported. Events from inside an initialiser wait until the request ends,
  /// or until a thousand have gathered.
  func observe(_ event: ContainerEvent)
}

/// A piece of a container's work that has ended.
public struct ContainerEvent: Sendable, CustomStringConvertible {
  /// What was done. Later releases may add kinds.
  public struct Kind: Sendable, Hashable, CustomStringConvertible {
    /// The kind's name, such as `close-hook`.
    public let description: String

    /// A service's initialiser, `.afterInit` closures and start hooks ran.
    public static let build: Kind = Kind(description: "build")
    /// A caller waited for another's build of a service.
    public static let wait: Kind = Kind(description: "wait")
    /// A scope was opened.
    public static let open: Kind = Kind(description: "open")
    /// A scope was started.
    public static let start: Kind = Kind(description: "start")
    /// A scope was closed.
    public static let close: Kind = Kind(description: "close")
    /// An `.onStart` hook ran.
    public static let startHook: Kind = Kind(description: "start-hook")
    /// The work of an `.onRun` ended.
    public static let run: Kind = Kind(description: "run")
    /// An `.onStop` hook ran.
    public static let stopHook: Kind = Kind(description: "stop-hook")
    /// An `.onClose`, `.transaction` or `.afterCommit` hook ran.
    public static let closeHook: Kind = Kind(description: "close-hook")
    /// Something other than a hook failed, and no caller could be given the error.
    public static let failure: Kind = Kind(description: "failure")
  }

  /// What was done.
  public let kind: Kind
  /// When it began.
  public let start: ContinuousClock.Instant
  /// How long it took.
  public let duration: Duration
  /// The duration without the builds and waits that happened inside it.
  public let ownDuration: Duration
  /// Why it failed, if it did.
  public let error: (any Error)?

  package let analysis: Analysis
  package let node: Node?
  package let scopeIndex: ScopeIndex
  /// Numbers the open scopes that it happened in, the root first. Siblings have different numbers.
  package let scopePath: [Int]
  let names: Names

  /// The name of the service, unless the event is about a scope. It is worked out when read.
  public var service: String? { node.map { node in names.read { $0.name(node) } } }

  /// Where the service is registered, or the scope is declared.
  public var location: Diagnostic.Location { node?.location ?? scopeIndex.location }

  /// The name of the scope, such as `the root` or `Scope(User.self)`.
  public var scope: String { names.read { $0.name(scopeIndex) } }

  /// One line for a log.
  public var description: String {
    let subject: String = service.map { "\($0) in \(scope)" } ?? scope
    return "\(kind) \(subject): \(duration)" + (error.map { ", failed: \($0)" } ?? "")
  }
}
