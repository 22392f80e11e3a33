/// The time of a mock clock. It stands still, except that sleeping takes it straight to the deadline.
@_spi(TenonMocks) public final class ImmediateTime: @unchecked Sendable {
  private let lock: Lock = Lock()
  /// Guarded by `lock`.
  private var instant: ContinuousClock.Instant = .now

  public init() {}

  public var now: ContinuousClock.Instant { lock { instant } }

  /// It yields and heeds cancellation, so that a loop which sleeps lets others run, and can be stopped.
  public func sleep(until deadline: ContinuousClock.Instant) async throws {
    await Task.yield()
    try Task.checkCancellation()
    lock { instant = max(instant, deadline) }
  }
}
