import TenonGraph

extension Registration where Kind: BuiltKind {
  /// Fills the one parameter that asks for a `Value`, in any form, with the service of that key.
  public func using<Value>(_ key: ServiceKey<Value>) -> Self {
    choosing(.key(key.name.text, type: TypeID(Value.self)))
  }

  /// Fills the parameters that ask for a `Value` with the services of these keys, in order.
  ///
  ///     Singleton(Reports.init).using(.primary, .replica)
  public func using<Value>(
    _ first: ServiceKey<Value>, _ second: ServiceKey<Value>, _ rest: ServiceKey<Value>...
  ) -> Self {
    choosing(.keys(([first, second] + rest).map(\.name.text), type: TypeID(Value.self)))
  }

  /// Fills the one parameter that asks for a `Value`, in any form, with this value.
  ///
  /// The value must have exactly the parameter's type, so pass a concrete value for a protocol `as any P`.
  @_disfavoredOverload public func using<Value: Sendable>(
    value: Value, _: Value.Type = Value.self, _: (Never) -> Void = { _ in }
  ) -> Self {
    // The second parameter has the compiler pass an existential as it is, instead of opening it.
    // The third keeps a trailing closure, which is meant to derive a value, from being taken for the value.
    choosing(.value(type: TypeID(Value.self)), value: Box(value))
  }

  /// Fills the one parameter that asks for a `Value` with something that is read from another service.
  ///
  ///     Singleton(API.init).using(\Config.host)
  ///     Singleton(Importer.init).using { (database: Database) in database.writer }
  ///
  /// That service becomes a checked dependency.
  public func using<Source, Value, Mark>(
    @AliasBuilder @_inheritActorContext _ derive:
      @escaping @isolated(any) @Sendable (Source) throws -> AliasBuilder.Marked<Value, Mark>
  ) -> Self {
    deriving(Transient<Value>(unmarking: derive, #fileID, #line).erased)
  }

  /// Allows the service to be absent: a `Value?` parameter then gets nil, and a collection of it may be empty.
  ///
  ///     Transient(Support.init).optional((any CrashReporter).self)
  public func optional<Value>(_ type: Value.Type) -> Self {
    changed { declaration, _ in declaration.modifiers.optionals.append(TypeID(type)) }
  }

  func injecting(_ injection: Injection, taking parameters: [TypeID]) -> Self {
    changed { declaration, extras in
      declaration.modifiers.injections.append(
        Modifiers.Injection(parameters: parameters, isolation: Isolation(injection.actor)))
      extras.injections.append(injection)
    }
  }

  func deriving(_ code: ErasedRegistration) -> Self {
    let read: Declaration = code.declaration
    let choice: Modifiers.Choice = .derived(
      source: read.parameters[0], type: read.service.type, isolation: read.isolation,
      isSendable: !read.isGuarded)
    return choosing(choice, derivation: code)
  }

  private func choosing(_ choice: Modifiers.Choice, value: Box? = nil, derivation: ErasedRegistration? = nil)
    -> Self
  {
    changed { declaration, extras in
      extras.values.append(value)
      extras.derivations.append(derivation)
      declaration.modifiers.choices.append(choice)
    }
  }
}

extension Registration where Kind: SharedKind {
  /// Has `start()` build the service, instead of its first user.
  public func eager() -> Self { adding(.eager) }

  /// Shares a class instance only while someone holds it. It cannot be eager or have hooks.
  public func weak() -> Self { adding(.weak) }

  /// Shares one value for each distinct argument, which the caller passes as it would for `.taking`.
  ///
  ///     Singleton(Chat.init).per(ChatID.self).weak()
  ///
  /// Each value lives as long as the scope or, with `.weak()`, while someone holds it. Hooks run for each value.
  public func per<Argument: Hashable & Sendable>(_ argument: Argument.Type) -> Self {
    adding(.perArgument).changed { declaration, extras in
      extras.argumentKeys.append(
        ArgumentKey(position: declaration.modifiers.arguments.count, type: Argument.self))
      declaration.modifiers.arguments.append(TypeID(Argument.self))
    }
  }
}

extension Registration where Kind == RegistrationKind.Transient {
  /// Leaves parameters of these types to the caller, who passes them to a ``Provider`` or to `resolve(_:with:)`.
  ///
  ///     Transient(PostModel.init).taking(PostID.self)
  ///
  /// Each argument fills the first parameter of its type that is still free.
  public func taking<each Argument>(_ types: repeat (each Argument).Type) -> Self {
    let arguments: [TypeID] = TypeID.all(Types<repeat each Argument>())
    return changed { declaration, _ in declaration.modifiers.arguments += arguments }
  }

  /// Shares one value among everything that one `resolve`, or one call of a handle, builds.
  ///
  /// A request that an initialiser makes on the way counts as part of it.
  public func perResolve() -> Self { adding(.perResolve) }
}
