// Written by .ci/tools/write_initialisers.py. Change that script, and not this file.

import TenonGraph

// The same initialisers for each number of parameters. Passing a function as a pack crashes the compiler if it has
// a closure or a tuple among its parameters. These also let the engine lend arguments, since none can be `inout`.
extension Registration where Kind: BuiltKind {
  @_documentation(visibility: internal)
  public init(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable () throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: Initialiser(erasing: make, arity: 0), on: make.isolation, taking: [], [], file, line)
  }

  @_documentation(visibility: internal)
  public init(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable () throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 0), on: make.isolation, taking: [], [.notSendable], file, line
    )
  }

  @_documentation(visibility: internal)
  public init(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable () throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 0), on: make.isolation, taking: [], [.namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable () throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 0), on: make.isolation, taking: [],
      [.notSendable, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init(
    _ make: @escaping @isolated(any) () throws -> Service, file: StaticString = #filePath, line: UInt = #line,
    _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 0), on: make.isolation, taking: [], [.plainSwift5], file, line
    )
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init(
    _ make: @escaping @isolated(any) () throws -> Service, file: StaticString = #filePath, line: UInt = #line,
    _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 0), on: make.isolation, taking: [],
      [.notSendable, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init(
    _ type: Service.Type, _ make: @escaping @isolated(any) () throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 0), on: make.isolation, taking: [],
      [.namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init(
    _ type: Service.Type, _ make: @escaping @isolated(any) () throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 0), on: make.isolation, taking: [],
      [.notSendable, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 1), on: make.isolation, taking: [TypeID(D0.self)], [], file,
      line)
  }

  @_documentation(visibility: internal)
  public init<D0>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 1), on: make.isolation, taking: [TypeID(D0.self)],
      [.notSendable], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 1), on: make.isolation, taking: [TypeID(D0.self)],
      [.namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 1), on: make.isolation, taking: [TypeID(D0.self)],
      [.notSendable, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0>(
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable (D0) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 1), on: make.isolation, taking: [TypeID(D0.self)], [.async],
      file, line)
  }

  @_documentation(visibility: internal)
  public init<D0>(
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable (D0) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 1), on: make.isolation, taking: [TypeID(D0.self)],
      [.notSendable, .async], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0>(
    _ type: Service.Type,
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable (D0) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 1), on: make.isolation, taking: [TypeID(D0.self)],
      [.async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0>(
    _ type: Service.Type,
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable (D0) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 1), on: make.isolation, taking: [TypeID(D0.self)],
      [.notSendable, .async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0>(
    async make: @escaping @concurrent @Sendable (D0) async throws -> Service, _: Void = (),
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 1), on: nil, taking: [TypeID(D0.self)], [.async], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0>(
    async make: @escaping @concurrent @Sendable (D0) async throws -> Service, _: Void = (),
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 1), on: nil, taking: [TypeID(D0.self)],
      [.notSendable, .async], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0>(
    _ type: Service.Type, async make: @escaping @concurrent @Sendable (D0) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 1), on: nil, taking: [TypeID(D0.self)], [.async, .namesType],
      file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0>(
    _ type: Service.Type, async make: @escaping @concurrent @Sendable (D0) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 1), on: nil, taking: [TypeID(D0.self)],
      [.notSendable, .async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0>(
    _ make: @escaping @isolated(any) (D0) throws -> Service, file: StaticString = #filePath,
    line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 1), on: make.isolation, taking: [TypeID(D0.self)],
      [.plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0>(
    _ make: @escaping @isolated(any) (D0) throws -> Service, file: StaticString = #filePath,
    line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 1), on: make.isolation, taking: [TypeID(D0.self)],
      [.notSendable, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 1), on: make.isolation, taking: [TypeID(D0.self)],
      [.namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 1), on: make.isolation, taking: [TypeID(D0.self)],
      [.notSendable, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0>(
    async make: @escaping @isolated(any) (D0) async throws -> Service, file: StaticString = #filePath,
    line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 1), on: make.isolation, taking: [TypeID(D0.self)],
      [.async, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0>(
    async make: @escaping @isolated(any) (D0) async throws -> Service, file: StaticString = #filePath,
    line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 1), on: make.isolation, taking: [TypeID(D0.self)],
      [.notSendable, .async, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0>(
    _ type: Service.Type, async make: @escaping @isolated(any) (D0) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 1), on: make.isolation, taking: [TypeID(D0.self)],
      [.async, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0>(
    _ type: Service.Type, async make: @escaping @isolated(any) (D0) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 1), on: make.isolation, taking: [TypeID(D0.self)],
      [.notSendable, .async, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 2), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self)], [], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 2), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self)], [.notSendable], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 2), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self)], [.namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 2), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self)], [.notSendable, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1>(
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable (D0, D1) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 2), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self)], [.async], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1>(
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable (D0, D1) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 2), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self)], [.notSendable, .async], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1>(
    _ type: Service.Type,
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable (D0, D1) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 2), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self)], [.async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1>(
    _ type: Service.Type,
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable (D0, D1) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 2), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self)], [.notSendable, .async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1>(
    async make: @escaping @concurrent @Sendable (D0, D1) async throws -> Service, _: Void = (),
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 2), on: nil, taking: [TypeID(D0.self), TypeID(D1.self)],
      [.async], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1>(
    async make: @escaping @concurrent @Sendable (D0, D1) async throws -> Service, _: Void = (),
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 2), on: nil, taking: [TypeID(D0.self), TypeID(D1.self)],
      [.notSendable, .async], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1>(
    _ type: Service.Type, async make: @escaping @concurrent @Sendable (D0, D1) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 2), on: nil, taking: [TypeID(D0.self), TypeID(D1.self)],
      [.async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1>(
    _ type: Service.Type, async make: @escaping @concurrent @Sendable (D0, D1) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 2), on: nil, taking: [TypeID(D0.self), TypeID(D1.self)],
      [.notSendable, .async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1>(
    _ make: @escaping @isolated(any) (D0, D1) throws -> Service, file: StaticString = #filePath,
    line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 2), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self)], [.plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1>(
    _ make: @escaping @isolated(any) (D0, D1) throws -> Service, file: StaticString = #filePath,
    line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 2), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self)], [.notSendable, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 2), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self)], [.namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 2), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self)], [.notSendable, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1>(
    async make: @escaping @isolated(any) (D0, D1) async throws -> Service, file: StaticString = #filePath,
    line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 2), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self)], [.async, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1>(
    async make: @escaping @isolated(any) (D0, D1) async throws -> Service, file: StaticString = #filePath,
    line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 2), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self)], [.notSendable, .async, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1>(
    _ type: Service.Type, async make: @escaping @isolated(any) (D0, D1) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 2), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self)], [.async, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1>(
    _ type: Service.Type, async make: @escaping @isolated(any) (D0, D1) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 2), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self)], [.notSendable, .async, .namesType, .plainSwift5], file, line
    )
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1, D2) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 3), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self)], [], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1, D2) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 3), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self)], [.notSendable], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1, D2) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 3), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self)], [.namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1, D2) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 3), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self)], [.notSendable, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2>(
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable (D0, D1, D2) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 3), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self)], [.async], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2>(
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable (D0, D1, D2) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 3), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self)], [.notSendable, .async], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2>(
    _ type: Service.Type,
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable (D0, D1, D2) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 3), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self)], [.async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2>(
    _ type: Service.Type,
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable (D0, D1, D2) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 3), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self)], [.notSendable, .async, .namesType], file,
      line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2) async throws -> Service, _: Void = (),
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 3), on: nil,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self)], [.async], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2) async throws -> Service, _: Void = (),
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 3), on: nil,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self)], [.notSendable, .async], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2>(
    _ type: Service.Type, async make: @escaping @concurrent @Sendable (D0, D1, D2) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 3), on: nil,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self)], [.async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2>(
    _ type: Service.Type, async make: @escaping @concurrent @Sendable (D0, D1, D2) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 3), on: nil,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self)], [.notSendable, .async, .namesType], file,
      line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2>(
    _ make: @escaping @isolated(any) (D0, D1, D2) throws -> Service, file: StaticString = #filePath,
    line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 3), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self)], [.plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2>(
    _ make: @escaping @isolated(any) (D0, D1, D2) throws -> Service, file: StaticString = #filePath,
    line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 3), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self)], [.notSendable, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1, D2) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 3), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self)], [.namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1, D2) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 3), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self)], [.notSendable, .namesType, .plainSwift5],
      file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2>(
    async make: @escaping @isolated(any) (D0, D1, D2) async throws -> Service, file: StaticString = #filePath,
    line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 3), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self)], [.async, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2>(
    async make: @escaping @isolated(any) (D0, D1, D2) async throws -> Service, file: StaticString = #filePath,
    line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 3), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self)], [.notSendable, .async, .plainSwift5], file,
      line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2>(
    _ type: Service.Type, async make: @escaping @isolated(any) (D0, D1, D2) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 3), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self)], [.async, .namesType, .plainSwift5], file,
      line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2>(
    _ type: Service.Type, async make: @escaping @isolated(any) (D0, D1, D2) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 3), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self)],
      [.notSendable, .async, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1, D2, D3) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 4), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self)], [], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1, D2, D3) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 4), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self)], [.notSendable], file, line
    )
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1, D2, D3) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 4), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self)], [.namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1, D2, D3) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 4), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self)],
      [.notSendable, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 4), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self)], [.async], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 4), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self)], [.notSendable, .async],
      file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 4), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self)], [.async, .namesType],
      file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 4), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self)],
      [.notSendable, .async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3) async throws -> Service, _: Void = (),
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 4), on: nil,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self)], [.async], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3) async throws -> Service, _: Void = (),
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 4), on: nil,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self)], [.notSendable, .async],
      file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3) async throws -> Service, _: Void = (),
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 4), on: nil,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self)], [.async, .namesType],
      file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3) async throws -> Service, _: Void = (),
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 4), on: nil,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self)],
      [.notSendable, .async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3) throws -> Service, file: StaticString = #filePath,
    line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 4), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self)], [.plainSwift5], file, line
    )
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3) throws -> Service, file: StaticString = #filePath,
    line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 4), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self)],
      [.notSendable, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1, D2, D3) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 4), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self)],
      [.namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1, D2, D3) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 4), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self)],
      [.notSendable, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 4), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self)], [.async, .plainSwift5],
      file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 4), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self)],
      [.notSendable, .async, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3>(
    _ type: Service.Type, async make: @escaping @isolated(any) (D0, D1, D2, D3) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 4), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self)],
      [.async, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3>(
    _ type: Service.Type, async make: @escaping @isolated(any) (D0, D1, D2, D3) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 4), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self)],
      [.notSendable, .async, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 5), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self)], [], file,
      line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 5), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self)],
      [.notSendable], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 5), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self)],
      [.namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 5), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self)],
      [.notSendable, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 5), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self)], [.async],
      file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 5), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self)],
      [.notSendable, .async], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 5), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self)],
      [.async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 5), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self)],
      [.notSendable, .async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4) async throws -> Service, _: Void = (),
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 5), on: nil,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self)], [.async],
      file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4) async throws -> Service, _: Void = (),
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 5), on: nil,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self)],
      [.notSendable, .async], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4) async throws -> Service, _: Void = (),
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 5), on: nil,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self)],
      [.async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4) async throws -> Service, _: Void = (),
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 5), on: nil,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self)],
      [.notSendable, .async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4) throws -> Service, file: StaticString = #filePath,
    line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 5), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self)],
      [.plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4) throws -> Service, file: StaticString = #filePath,
    line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 5), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self)],
      [.notSendable, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 5), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self)],
      [.namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 5), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self)],
      [.notSendable, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 5), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self)],
      [.async, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 5), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self)],
      [.notSendable, .async, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4>(
    _ type: Service.Type, async make: @escaping @isolated(any) (D0, D1, D2, D3, D4) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 5), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self)],
      [.async, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4>(
    _ type: Service.Type, async make: @escaping @isolated(any) (D0, D1, D2, D3, D4) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 5), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self)],
      [.notSendable, .async, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 6), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
      ], [], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 6), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
      ], [.notSendable], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 6), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
      ], [.namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 6), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
      ], [.notSendable, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 6), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
      ], [.async], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 6), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
      ], [.notSendable, .async], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 6), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
      ], [.async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 6), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
      ], [.notSendable, .async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 6), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
      ], [.async], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 6), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
      ], [.notSendable, .async], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 6), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
      ], [.async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 6), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
      ], [.notSendable, .async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 6), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
      ], [.plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 6), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
      ], [.notSendable, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 6), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
      ], [.namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 6), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
      ], [.notSendable, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 6), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
      ], [.async, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 6), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
      ], [.notSendable, .async, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5>(
    _ type: Service.Type,
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 6), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
      ], [.async, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5>(
    _ type: Service.Type,
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 6), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
      ], [.notSendable, .async, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 7), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self),
      ], [], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 7), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self),
      ], [.notSendable], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 7), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self),
      ], [.namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 7), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self),
      ], [.notSendable, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 7), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self),
      ], [.async], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 7), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self),
      ], [.notSendable, .async], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 7), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self),
      ], [.async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 7), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self),
      ], [.notSendable, .async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 7), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self),
      ], [.async], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 7), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self),
      ], [.notSendable, .async], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 7), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self),
      ], [.async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 7), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self),
      ], [.notSendable, .async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 7), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self),
      ], [.plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 7), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self),
      ], [.notSendable, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 7), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self),
      ], [.namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 7), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self),
      ], [.notSendable, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 7), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self),
      ], [.async, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 7), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self),
      ], [.notSendable, .async, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6>(
    _ type: Service.Type,
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 7), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self),
      ], [.async, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6>(
    _ type: Service.Type,
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 7), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self),
      ], [.notSendable, .async, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 8), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self),
      ], [], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 8), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self),
      ], [.notSendable], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 8), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self),
      ], [.namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 8), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self),
      ], [.notSendable, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 8), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self),
      ], [.async], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 8), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self),
      ], [.notSendable, .async], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 8), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self),
      ], [.async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 8), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self),
      ], [.notSendable, .async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 8), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self),
      ], [.async], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 8), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self),
      ], [.notSendable, .async], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 8), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self),
      ], [.async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 8), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self),
      ], [.notSendable, .async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 8), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self),
      ], [.plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 8), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self),
      ], [.notSendable, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 8), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self),
      ], [.namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 8), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self),
      ], [.notSendable, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 8), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self),
      ], [.async, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 8), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self),
      ], [.notSendable, .async, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    _ type: Service.Type,
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 8), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self),
      ], [.async, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    _ type: Service.Type,
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 8), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self),
      ], [.notSendable, .async, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 9), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self),
      ], [], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 9), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self),
      ], [.notSendable], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 9), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self),
      ], [.namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 9), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self),
      ], [.notSendable, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 9), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self),
      ], [.async], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 9), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self),
      ], [.notSendable, .async], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 9), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self),
      ], [.async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 9), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self),
      ], [.notSendable, .async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 9), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self),
      ], [.async], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 9), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self),
      ], [.notSendable, .async], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 9), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self),
      ], [.async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 9), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self),
      ], [.notSendable, .async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 9), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self),
      ], [.plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 9), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self),
      ], [.notSendable, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    _ type: Service.Type,
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 9), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self),
      ], [.namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    _ type: Service.Type,
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 9), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self),
      ], [.notSendable, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 9), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self),
      ], [.async, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 9), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self),
      ], [.notSendable, .async, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    _ type: Service.Type,
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 9), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self),
      ], [.async, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    _ type: Service.Type,
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 9), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self),
      ], [.notSendable, .async, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 10), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self),
      ], [], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 10), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self),
      ], [.notSendable], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 10), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self),
      ], [.namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 10), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self),
      ], [.notSendable, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 10), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self),
      ], [.async], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 10), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self),
      ], [.notSendable, .async], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 10), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self),
      ], [.async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 10), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self),
      ], [.notSendable, .async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    async make:
      @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 10), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self),
      ], [.async], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    async make:
      @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 10), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self),
      ], [.notSendable, .async], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    _ type: Service.Type,
    async make:
      @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 10), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self),
      ], [.async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    _ type: Service.Type,
    async make:
      @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 10), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self),
      ], [.notSendable, .async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 10), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self),
      ], [.plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 10), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self),
      ], [.notSendable, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    _ type: Service.Type,
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 10), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self),
      ], [.namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    _ type: Service.Type,
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 10), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self),
      ], [.notSendable, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 10), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self),
      ], [.async, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 10), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self),
      ], [.notSendable, .async, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    _ type: Service.Type,
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 10), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self),
      ], [.async, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    _ type: Service.Type,
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 10), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self),
      ], [.notSendable, .async, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 11), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
      ], [], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 11), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
      ], [.notSendable], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 11), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
      ], [.namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 11), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
      ], [.notSendable, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 11), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
      ], [.async], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 11), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
      ], [.notSendable, .async], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 11), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
      ], [.async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 11), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
      ], [.notSendable, .async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    async make:
      @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 11), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
      ], [.async], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    async make:
      @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 11), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
      ], [.notSendable, .async], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    _ type: Service.Type,
    async make:
      @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 11), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
      ], [.async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    _ type: Service.Type,
    async make:
      @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) async throws -> Service,
    _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 11), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
      ], [.notSendable, .async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 11), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
      ], [.plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 11), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
      ], [.notSendable, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    _ type: Service.Type,
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 11), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
      ], [.namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    _ type: Service.Type,
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 11), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
      ], [.notSendable, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    async make:
      @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 11), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
      ], [.async, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    async make:
      @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 11), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
      ], [.notSendable, .async, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    _ type: Service.Type,
    async make:
      @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 11), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
      ], [.async, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    _ type: Service.Type,
    async make:
      @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 11), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
      ], [.notSendable, .async, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 12), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
        TypeID(D11.self),
      ], [], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 12), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
        TypeID(D11.self),
      ], [.notSendable], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 12), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
        TypeID(D11.self),
      ], [.namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 12), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
        TypeID(D11.self),
      ], [.notSendable, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) async throws ->
      Service, file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 12), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
        TypeID(D11.self),
      ], [.async], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) async throws ->
      Service, file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 12), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
        TypeID(D11.self),
      ], [.notSendable, .async], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) async throws ->
      Service, file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 12), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
        TypeID(D11.self),
      ], [.async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) async throws ->
      Service, file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 12), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
        TypeID(D11.self),
      ], [.notSendable, .async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    async make:
      @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) async throws ->
      Service, _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 12), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
        TypeID(D11.self),
      ], [.async], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    async make:
      @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) async throws ->
      Service, _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 12), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
        TypeID(D11.self),
      ], [.notSendable, .async], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    _ type: Service.Type,
    async make:
      @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) async throws ->
      Service, _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 12), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
        TypeID(D11.self),
      ], [.async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    _ type: Service.Type,
    async make:
      @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) async throws ->
      Service, _: Void = (), file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 12), on: nil,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
        TypeID(D11.self),
      ], [.notSendable, .async, .namesType], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 12), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
        TypeID(D11.self),
      ], [.plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 12), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
        TypeID(D11.self),
      ], [.notSendable, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    _ type: Service.Type,
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 12), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
        TypeID(D11.self),
      ], [.namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    _ type: Service.Type,
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 12), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
        TypeID(D11.self),
      ], [.notSendable, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    async make:
      @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 12), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
        TypeID(D11.self),
      ], [.async, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    async make:
      @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 12), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
        TypeID(D11.self),
      ], [.notSendable, .async, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    _ type: Service.Type,
    async make:
      @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(
      erased: Initialiser(erasing: make, arity: 12), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
        TypeID(D11.self),
      ], [.async, .namesType, .plainSwift5], file, line)
  }

  @_documentation(visibility: internal)
  @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    _ type: Service.Type,
    async make:
      @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) async throws -> Service,
    file: StaticString = #filePath, line: UInt = #line, _: Void = ()
  ) {
    self.init(
      erased: Initialiser(erasing: make, arity: 12), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
        TypeID(D11.self),
      ], [.notSendable, .async, .namesType, .plainSwift5], file, line)
  }
}
