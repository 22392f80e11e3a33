// Written by .ci/tools/write_initialisers.py. Change that script, and not this file.

// `AliasBuilder` cannot mark these functions, so each has a twin, and the compiler's choice shows what is `Sendable`.

extension Registration {
  /// Also provides the service as another type, through a function, a key path or a closure with `return`.
  @_disfavoredOverload public func alias<View>(
    @_inheritActorContext _ view: @escaping @isolated(any) @Sendable (Service) -> View,
    file: StaticString = #fileID, line: UInt = #line
  ) -> Self {
    changed { $1.aliases.append(Alias<View>(view, file: file, line: line).erased) }
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public func alias<View: Sendable>(
    @_inheritActorContext _ view: @escaping @isolated(any) @Sendable (Service) -> View,
    file: StaticString = #fileID, line: UInt = #line
  ) -> Self {
    changed { $1.aliases.append(Alias<View>(view, file: file, line: line).erased) }
  }
}

extension Registration where Kind: BuiltKind {
  /// Fills a parameter from another service, through a function, a key path or a closure with `return`.
  @_disfavoredOverload public func using<Source, Value>(
    @_inheritActorContext _ derive: @escaping @isolated(any) @Sendable (Source) throws -> Value
  ) -> Self {
    deriving(Transient<Value>(derive).erased)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public func using<Source, Value: Sendable>(
    @_inheritActorContext _ derive: @escaping @isolated(any) @Sendable (Source) throws -> Value
  ) -> Self {
    deriving(Transient<Value>(derive).erased)
  }
}
