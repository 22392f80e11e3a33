/// The run time's own look-up, which `TaskLocal.get()` calls. It returns where the value is stored.
@_silgen_name("swift_task_localValueGet")
private func storageOfTaskLocal(_ key: UnsafeRawPointer) -> UnsafeRawPointer?

/// A task-local object that can also tell a child task from an unstructured one.
///
/// Both inherit task-locals, but a child task (`async let`, or one of a group) reads its parent's storage, while
/// `Task { }` gets a copy. The parent is sure to wait for the first kind only, and no public API tells them apart.
struct TaskBinding<Value: AnyObject & Sendable>: Sendable {
  private let local: TaskLocal<Value?> = TaskLocal(wrappedValue: nil)

  /// The innermost bound value, with a number that only the binding task and its child tasks share.
  @inline(__always) var current: (value: Value, address: UInt)? {
    guard let storage = storageOfTaskLocal(Unmanaged.passUnretained(local).toOpaque()),
      let value = storage.assumingMemoryBound(to: Value?.self).pointee
    else { return nil }
    return (value, UInt(bitPattern: storage))
  }

  func bind<Result>(_ value: Value, during body: () throws -> Result) rethrows -> Result {
    try local.withValue(value, operation: body)
  }

  /// The body stays on the caller's actor. While it runs, `address` holds the number that `current` gives for the value.
  @inline(__always) func bind<Result>(
    _ value: Value, notingIn address: AtomicWord? = nil, isolation: isolated (any Actor)? = #isolation,
    awaiting body: nonisolated(nonsending) () async throws -> Result
  ) async rethrows -> Result {
    defer {
      address?.store(0)
      stayOnActor()
    }
    return try await local.withValue(value) {
      // A closure stays on the actor only if it captures `isolation`.
      _ = isolation
      stayOnActor()
      address?.store(current?.address ?? 0)
      return try await body()
    }
  }
}
