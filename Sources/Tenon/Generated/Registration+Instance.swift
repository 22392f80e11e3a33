// Written by .ci/tools/write_initialisers.py. Change that script, and not this file.

import TenonGraph

// The rules, and not the compiler, refuse a value that is not `Sendable` from off the main actor,
// since only they know whether its assembly is `.uncheckedSendable()`.
extension Registration where Kind == RegistrationKind.Instance {
  /// Registers a value as its own type.
  public init(_ value: Service, file: StaticString = #fileID, line: UInt = #line) where Service: Sendable {
    self.init(holding: value, .plain, at: CallSite(file, line))
  }

  /// Registers a value as its own type, which is not `Sendable`. Call it on the main actor, where the value then stays.
  public init(
    _ value: Service, isolation: isolated (any Actor)? = #isolation, file: StaticString = #fileID,
    line: UInt = #line
  ) {
    self.init(
      holding: value, isolation === MainActor.shared ? .notSendable : [.notSendable, .madeOffMainActor],
      at: CallSite(file, line))
  }

  /// Registers a value as its own type, which is not `Sendable`, from code on any actor, for use on any actor.
  ///
  /// Use it for a value that does its own locking, or in a test that uses it from one task.
  public init(uncheckedSendable value: Service, file: StaticString = #fileID, line: UInt = #line) {
    self.init(holding: value, [.notSendable, .uncheckedSendable], at: CallSite(file, line))
  }

  /// Registers a value as the given type.
  public init(_ type: Service.Type, _ value: Service, file: StaticString = #fileID, line: UInt = #line)
  where Service: Sendable {
    self.init(holding: value, .plain, at: CallSite(file, line))
  }

  /// Registers a value as the given type, which is not `Sendable`. Call it on the main actor, where the value then stays.
  public init(
    _ type: Service.Type, _ value: Service, isolation: isolated (any Actor)? = #isolation,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(
      holding: value, isolation === MainActor.shared ? .notSendable : [.notSendable, .madeOffMainActor],
      at: CallSite(file, line))
  }

  /// Registers a value as the given type, which is not `Sendable`, from code on any actor, for use on any actor.
  ///
  /// Use it for a value that does its own locking, or in a test that uses it from one task.
  public init(
    _ type: Service.Type, uncheckedSendable value: Service, file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(holding: value, [.notSendable, .uncheckedSendable], at: CallSite(file, line))
  }
}
