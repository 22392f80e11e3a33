import TenonGraph

extension Registration where Kind == RegistrationKind.Instance {
  /// Registers a value as its own type.
  public init(_ value: Service, file: StaticString = #fileID, line: UInt = #line) where Service: Sendable {
    self.init(holding: value, [], at: CallSite(file, line))
  }

  /// Registers a value that is not `Sendable`, from the main actor, where it then stays.
  public init(
    _ value: Service, isolation: isolated (any Actor)? = #isolation, file: StaticString = #fileID,
    line: UInt = #line
  ) {
    self.init(holding: value, Self.traits(handedOverOn: isolation), at: CallSite(file, line))
  }

  /// Registers a value that is not `Sendable`, from code on any actor, for use on any actor.
  ///
  /// Use it for a value that does its own locking, or in a test that uses it from one task.
  public init(uncheckedSendable value: Service, file: StaticString = #fileID, line: UInt = #line) {
    self.init(holding: value, [.notSendable, .uncheckedSendable], at: CallSite(file, line))
  }

  /// Registers a value as the given type.
  public init(_ type: Service.Type, _ value: Service, file: StaticString = #fileID, line: UInt = #line)
  where Service: Sendable {
    self.init(holding: value, [], at: CallSite(file, line))
  }

  /// Registers a value as a type that is not `Sendable`, from the main actor, where it then stays.
  public init(
    _ type: Service.Type, _ value: Service, isolation: isolated (any Actor)? = #isolation,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(holding: value, Self.traits(handedOverOn: isolation), at: CallSite(file, line))
  }

  /// Registers a value as a type that is not `Sendable`, from code on any actor, for use on any actor.
  public init(
    _ type: Service.Type, uncheckedSendable value: Service, file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(holding: value, [.notSendable, .uncheckedSendable], at: CallSite(file, line))
  }

  /// The rules refuse one from elsewhere, since only they know whether its assembly is `.uncheckedSendable()`.
  private static func traits(handedOverOn actor: (any Actor)?) -> Declaration.Traits {
    actor === MainActor.shared ? .notSendable : [.notSendable, .madeOffMainActor]
  }

  private init(holding value: Service, _ traits: Declaration.Traits, at site: CallSite) {
    let declaration: Declaration = Declaration(
      .instance, ServiceID(TypeID(Service.self)), at: site.location, isolation: .nonisolated, traits: traits)
    self.init(erased: ErasedRegistration(declaration, copying: Box(value, isConfined: declaration.isGuarded)))
  }
}
