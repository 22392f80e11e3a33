import Foundation

/// The recorders of mocks' static members: one for each type in each test. A generic type could not store its own.
enum StaticRecorders {
  private struct Key: Hashable {
    let type: ObjectIdentifier
    /// Nil for the recorder that a caller gets which cannot see its test.
    let test: String?
  }

  private static let lock: Lock = Lock()
  /// Guarded by `lock`.
  nonisolated(unsafe) private static var recorders: [Key: Recorder] = [:]

  /// XCTest runs one test at a time, and has no way to ask for it, so its recorders are dropped between tests.
  private static let observingXCTest: Void = {
    let observe: @Sendable () -> Void = { LinkedFrameworks.shared?.afterEachXCTest { forgetAll() } }
    if Thread.isMainThread { observe() } else { DispatchQueue.main.async(execute: observe) }
  }()

  /// A detached task or a dispatch queue cannot see its test, so it gets the recorder that a test used last.
  static func recorder(of type: Any.Type, or make: () -> Recorder) -> Recorder {
    // Naming a case describes its arguments, which may be mocks.
    let test: String? = OffTheRecord.run { LinkedFrameworks.shared?.runningTest?() }
    let key: Key = Key(type: ObjectIdentifier(type), test: test)
    if key.test == nil { observingXCTest }
    let (recorder, replaced): (Recorder, Recorder?) = lock {
      let recorder: Recorder = recorders[key] ?? make()
      recorders[key] = recorder
      return (recorder, recorders.updateValue(recorder, forKey: Key(type: key.type, test: nil)))
    }
    // It is released outside the lock, as in `forgetAll`.
    return withExtendedLifetime(replaced) { recorder }
  }

  /// They are released outside the lock, since the `deinit` of an answer may call a mock.
  private static func forgetAll() {
    let old: [Key: Recorder] = lock {
      defer { recorders = [:] }
      return recorders
    }
    withExtendedLifetime(old) {}
  }
}
