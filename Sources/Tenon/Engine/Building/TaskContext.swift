import TenonGraph

/// What Tenon is doing in the current task: running an async initialiser, a hook, or a `withScope` body.
///
/// Tasks that the user's code starts inherit it, so it knows when it is over, and which tasks it is sure to wait for.
final class TaskContext: Sendable {
  enum Role: Sendable {
    case build
    case closeHook
    case run
    case body
    /// A call of a `ScopeSlot`, which no close waits for.
    case slotTurn
  }

  /// What a request that is made from inside an asynchronous build takes over from it.
  struct Build: Sendable {
    /// The scope that the initialiser is built against; nil in a start hook.
    let scope: ScopeInstance?
    /// The family whose scope will keep the value that is being built.
    let keeper: Ref<Family>?
    let values: RequestValues?
    /// How many asynchronous builds are waiting for one another, up to this one.
    let depth: Int
    let node: Ref<Node>
  }

  private static let binding: TaskBinding<TaskContext> = TaskBinding()

  let role: Role
  let activity: Activity?
  /// The scope whose close waits for this work.
  let scope: ScopeInstance
  let build: Build?
  /// The context that this task was in before.
  let outer: TaskContext?
  /// The address that `TaskBinding` gives for it; zero when the work is not running.
  private let address: Atomic = Atomic()

  init(
    _ role: Role, activity: Activity?, in scope: ScopeInstance, build: Build? = nil, outer: TaskContext? = nil
  ) {
    self.role = role
    self.activity = activity
    self.scope = scope
    self.build = build
    self.outer = outer
  }

  /// The work that this task runs, or that started it in any way, if that has not ended.
  @inline(__always) static var inherited: TaskContext? {
    binding.current.flatMap { $0.value.address.isSet ? $0.value : nil }
  }

  /// The work that this task runs, or that it is a child task of. Only that is sure to be held up by a wait here.
  @inline(__always) static var own: TaskContext? {
    binding.current.flatMap { $0.value.address.word.load() == $0.address ? $0.value : nil }
  }

  /// This context, then each one that its task was in before.
  var chain: some Sequence<TaskContext> { sequence(first: self, next: \.outer) }

  /// It has no result, since the frames of generic code could not be merged, and each async frame is costly.
  @inline(__always) nonisolated(nonsending) func run(_ body: nonisolated(nonsending) () async throws -> Void)
    async rethrows
  {
    defer { withExtendedLifetime(self) {} }
    try await Self.binding.bind(self, notingIn: address.word, awaiting: body)
  }
}
