import TenonGraph

/// The services that a waiter is building, outermost first, and last the one that it waits for.
///
/// Most waiters are building nothing, and their trail needs no array.
struct Trail: Sendable {
  var building: [Node] = []
  var awaited: Ref<Node>? = nil

  var nodes: [Node] { awaited.map { building + [$0.object] } ?? building }
}

/// One wait for an `Activity`: an edge of the wait graph.
struct Wait: Sendable {
  enum Kind: Sendable {
    /// A request for a service, which gets `cycle` if it would close a loop.
    case request
    /// A call of `close()`, which returns at once if the close would wait for it.
    case closeCall
    /// One that cannot be given up, such as a close's wait for a build.
    case firm
  }

  let kind: Kind
  /// Nil if the waiter is nothing that Tenon could be waiting for.
  let waiter: Activity?
  /// Nil if the waiter runs the activity itself.
  var inbox: Inbox? = nil
  var tag: Int = 0
  var trail: Trail = Trail()
  /// If it waits for a thread, the flag that the thread holds.
  var flag: AtomicWord? = nil

  var isCurrent: Bool { inbox?.isHeldUp ?? true }

  func tellFinished(failure: (any Error)? = nil) { inbox?.post(.finished(tag: tag, failure: failure)) }
}
