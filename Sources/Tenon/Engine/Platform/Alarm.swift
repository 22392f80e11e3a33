import Dispatch

/// Calls a closure once a time has passed, unless it is cancelled first.
///
/// It has a thread of its own, so it rings on time even when every thread of Swift's pool is blocked.
struct Alarm: @unchecked Sendable {
  private static let queue: DispatchQueue = DispatchQueue(label: "Tenon.alarms", qos: .userInitiated)

  private let timer: any DispatchSourceTimer = DispatchSource.makeTimerSource(queue: queue)

  init(after delay: Duration, _ ring: @escaping @Sendable () -> Void) {
    // A century is as good as for ever, and cannot overflow.
    let (seconds, attoseconds): (Int64, Int64) = min(max(delay, .zero), .seconds(3_155_760_000 as Int64))
      .components
    let nanoseconds: UInt64 = UInt64(seconds) * 1_000_000_000 + UInt64(attoseconds / 1_000_000_000)
    timer.schedule(
      deadline: DispatchTime(uptimeNanoseconds: DispatchTime.now().uptimeNanoseconds + nanoseconds))
    timer.setEventHandler(handler: ring)
    timer.activate()
  }

  /// Call it in every case, to free the timer.
  func cancel() { timer.cancel() }
}
