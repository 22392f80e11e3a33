extension Registration where Kind == RegistrationKind.Instance {
  /// Registers a value as its own type.
  public init(_ value: Service, file: StaticString = #filePath, line: UInt = #line) where Service: Sendable {
    blueprint = .holding(value, traits: [], at: CallSite(file, line))
  }

  /// Registers a value that is not `Sendable`, which then stays on the main actor.
  @MainActor public init(_ value: Service, file: StaticString = #filePath, line: UInt = #line) {
    blueprint = .holding(value, traits: .notSendable, at: CallSite(file, line))
  }

  /// Registers a value as the given type.
  public init(_ type: Service.Type, _ value: Service, file: StaticString = #filePath, line: UInt = #line)
  where Service: Sendable {
    blueprint = .holding(value, traits: [], at: CallSite(file, line))
  }

  /// Registers a value as a type that is not `Sendable`; it then stays on the main actor.
  @MainActor public init(
    _ type: Service.Type, _ value: Service, file: StaticString = #filePath, line: UInt = #line
  ) {
    blueprint = .holding(value, traits: .notSendable, at: CallSite(file, line))
  }

  /// Registers a value that is not `Sendable` but does its own locking, for use on any actor.
  public init(
    _ type: Service.Type, uncheckedSendable value: Service, file: StaticString = #filePath, line: UInt = #line
  ) {
    blueprint = .holding(value, traits: [.notSendable, .uncheckedSendable], at: CallSite(file, line))
  }
}
