import Dispatch

/// Calls a closure once a time has passed, unless it is cancelled first.
///
/// It has a thread of its own, so it rings on time even when every thread of Swift's pool is blocked.
struct Alarm: @unchecked Sendable {
  private static let queue: DispatchQueue = DispatchQueue(label: "Tenon.alarms", qos: .userInitiated)

  private let timer: any DispatchSourceTimer = DispatchSource.makeTimerSource(queue: queue)

  init(after delay: Duration, _ ring: @escaping @Sendable () -> Void) {
    timer.schedule(deadline: Self.deadline(after: delay))
    timer.setEventHandler(handler: ring)
    timer.activate()
  }

  /// Call it in every case, to free the timer.
  func cancel() { timer.cancel() }

  private static func deadline(after delay: Duration) -> DispatchTime {
    // A century is as good as for ever, and cannot overflow.
    let seconds: Double = min(max(delay / .seconds(1), 0), 3_155_760_000)
    return DispatchTime(uptimeNanoseconds: DispatchTime.now().uptimeNanoseconds + UInt64(seconds * 1e9))
  }
}
