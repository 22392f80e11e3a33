// Written by .ci/tools/write_initialisers.py. Change that script, and not this file.

// These turn common slips into readable compiler errors. Their defaulted parameters match the real initialisers',
// so that the compiler ranks them alike.
extension Registration where Kind: BuiltKind {
  @available(*, unavailable, message: "this initialiser is async: write 'async:' before it")
  public init<each D>(
    _ make: @escaping @concurrent (repeat each D) async throws -> Service, file: StaticString = #fileID,
    line: UInt = #line
  ) { fatalError() }

  @available(*, unavailable, message: "this initialiser is async: write 'async:' before it")
  public init<each D>(
    _ type: Service.Type, _ make: @escaping @concurrent (repeat each D) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) { fatalError() }

  @available(
    *, unavailable,
    message:
      "what this initialiser returns is not the registered type: it does not conform, or it is failable"
  )
  public init<each D, Other>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (repeat each D) throws -> Other,
    file: StaticString = #fileID, line: UInt = #line
  ) { fatalError() }

  @available(
    *, unavailable,
    message:
      "pass the initialiser, as in Singleton(MyType.init); for a value that exists, write Instance(value)"
  )
  @_disfavoredOverload public init(_ value: Service, file: StaticString = #fileID, line: UInt = #line) {
    fatalError()
  }

  @available(
    *, unavailable,
    message:
      "pass the initialiser, as in Singleton((any P).self, MyType.init); for a value that exists, write Instance((any P).self, value)"
  )
  @_disfavoredOverload public init<Other>(
    _ type: Service.Type, _ value: Other, file: StaticString = #fileID, line: UInt = #line
  ) { fatalError() }
}
