// Written by .ci/tools/write_initialisers.py. Change that script, and not this file.

// The same initialisers for each number of parameters. Passing a function as a pack crashes the compiler if it has
// a closure or a tuple among its parameters. These also let the engine lend arguments, since none can be `inout`.
//
// Swift prefers `init()` to a memberwise initialiser whose parameters all have defaults. So a function with no parameter
// is taken as an optional, which ranks it below one with some. A class has no memberwise initialiser, and is spared that,
// so that its `init()` still outranks an `init?(coder:)`.
extension Registration where Kind: BuiltKind {
  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<E>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable () throws(E) -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable & AnyObject {
    self.init(erased: ErasedFunction(sync0: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<E>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable () throws(E) -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: AnyObject {
    self.init(erased: ErasedFunction(sync0: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<E>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable () throws(E) -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable & AnyObject {
    self.init(erased: ErasedFunction(sync0: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<E>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable () throws(E) -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: AnyObject {
    self.init(erased: ErasedFunction(sync0: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<E>(
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable () async throws(E) -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable & AnyObject {
    self.init(erased: ErasedFunction(copyingForAsync: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<E>(
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable () async throws(E) -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: AnyObject {
    self.init(erased: ErasedFunction(copyingForAsync: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<E>(
    _ type: Service.Type,
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable () async throws(E) -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable & AnyObject {
    self.init(erased: ErasedFunction(copyingForAsync: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<E>(
    _ type: Service.Type,
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable () async throws(E) -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: AnyObject {
    self.init(erased: ErasedFunction(copyingForAsync: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<E>(
    async make: @escaping @concurrent @Sendable () async throws(E) -> Service, _: Void = (),
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable & AnyObject {
    self.init(erased: ErasedFunction(copyingForConcurrent: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<E>(
    async make: @escaping @concurrent @Sendable () async throws(E) -> Service, _: Void = (),
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: AnyObject {
    self.init(
      erased: ErasedFunction(copyingForConcurrent: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<E>(
    _ type: Service.Type, async make: @escaping @concurrent @Sendable () async throws(E) -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable & AnyObject {
    self.init(erased: ErasedFunction(copyingForConcurrent: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<E>(
    _ type: Service.Type, async make: @escaping @concurrent @Sendable () async throws(E) -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) where Service: AnyObject {
    self.init(
      erased: ErasedFunction(copyingForConcurrent: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<E>(
    _ make: @escaping @isolated(any) () throws(E) -> Service, file: StaticString = #fileID,
    line: UInt = #line, _: Void = ()
  ) where Service: Sendable & AnyObject {
    self.init(erased: ErasedFunction(sync0: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<E>(
    _ make: @escaping @isolated(any) () throws(E) -> Service, file: StaticString = #fileID,
    line: UInt = #line, _: Void = ()
  ) where Service: AnyObject {
    self.init(erased: ErasedFunction(sync0: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<E>(
    _ type: Service.Type, _ make: @escaping @isolated(any) () throws(E) -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable & AnyObject {
    self.init(erased: ErasedFunction(sync0: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<E>(
    _ type: Service.Type, _ make: @escaping @isolated(any) () throws(E) -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: AnyObject {
    self.init(erased: ErasedFunction(sync0: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<E>(
    async make: @escaping @isolated(any) () async throws(E) -> Service, file: StaticString = #fileID,
    line: UInt = #line, _: Void = ()
  ) where Service: Sendable & AnyObject {
    self.init(erased: ErasedFunction(copyingForAsync: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<E>(
    async make: @escaping @isolated(any) () async throws(E) -> Service, file: StaticString = #fileID,
    line: UInt = #line, _: Void = ()
  ) where Service: AnyObject {
    self.init(erased: ErasedFunction(copyingForAsync: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<E>(
    _ type: Service.Type, async make: @escaping @isolated(any) () async throws(E) -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable & AnyObject {
    self.init(erased: ErasedFunction(copyingForAsync: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<E>(
    _ type: Service.Type, async make: @escaping @isolated(any) () async throws(E) -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: AnyObject {
    self.init(erased: ErasedFunction(copyingForAsync: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<E>(
    @_inheritActorContext _ make: (@isolated(any) @Sendable () throws(E) -> Service)?,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync0: make!), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<E>(
    @_inheritActorContext _ make: (@isolated(any) @Sendable () throws(E) -> Service)?,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(sync0: make!), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<E>(
    _ type: Service.Type, @_inheritActorContext _ make: (@isolated(any) @Sendable () throws(E) -> Service)?,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync0: make!), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<E>(
    _ type: Service.Type, @_inheritActorContext _ make: (@isolated(any) @Sendable () throws(E) -> Service)?,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(sync0: make!), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<E>(
    @_inheritActorContext async make: (@isolated(any) @Sendable () async throws(E) -> Service)?,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(copyingForAsync: make!), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<E>(
    @_inheritActorContext async make: (@isolated(any) @Sendable () async throws(E) -> Service)?,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(copyingForAsync: make!), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<E>(
    _ type: Service.Type,
    @_inheritActorContext async make: (@isolated(any) @Sendable () async throws(E) -> Service)?,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(copyingForAsync: make!), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<E>(
    _ type: Service.Type,
    @_inheritActorContext async make: (@isolated(any) @Sendable () async throws(E) -> Service)?,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(copyingForAsync: make!), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<E>(
    async make: (@concurrent @Sendable () async throws(E) -> Service)?, _: Void = (),
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: ErasedFunction(copyingForConcurrent: make!), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<E>(
    async make: (@concurrent @Sendable () async throws(E) -> Service)?, _: Void = (),
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(
      erased: ErasedFunction(copyingForConcurrent: make!), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<E>(
    _ type: Service.Type, async make: (@concurrent @Sendable () async throws(E) -> Service)?, _: Void = (),
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(
      erased: ErasedFunction(copyingForConcurrent: make!), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<E>(
    _ type: Service.Type, async make: (@concurrent @Sendable () async throws(E) -> Service)?, _: Void = (),
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(
      erased: ErasedFunction(copyingForConcurrent: make!), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<E>(
    _ make: (@isolated(any) () throws(E) -> Service)?, file: StaticString = #fileID, line: UInt = #line,
    _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync0: make!), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<E>(
    _ make: (@isolated(any) () throws(E) -> Service)?, file: StaticString = #fileID, line: UInt = #line,
    _: Void = ()
  ) {
    self.init(erased: ErasedFunction(sync0: make!), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<E>(
    _ type: Service.Type, _ make: (@isolated(any) () throws(E) -> Service)?, file: StaticString = #fileID,
    line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync0: make!), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<E>(
    _ type: Service.Type, _ make: (@isolated(any) () throws(E) -> Service)?, file: StaticString = #fileID,
    line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(sync0: make!), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<E>(
    async make: (@isolated(any) () async throws(E) -> Service)?, file: StaticString = #fileID,
    line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(copyingForAsync: make!), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<E>(
    async make: (@isolated(any) () async throws(E) -> Service)?, file: StaticString = #fileID,
    line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(copyingForAsync: make!), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<E>(
    _ type: Service.Type, async make: (@isolated(any) () async throws(E) -> Service)?,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(copyingForAsync: make!), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<E>(
    _ type: Service.Type, async make: (@isolated(any) () async throws(E) -> Service)?,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(copyingForAsync: make!), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync2: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(sync2: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync2: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(sync2: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1>(
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable (D0, D1) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async2: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1>(
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable (D0, D1) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async2: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1>(
    _ type: Service.Type,
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable (D0, D1) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async2: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1>(
    _ type: Service.Type,
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable (D0, D1) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async2: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1>(
    async make: @escaping @concurrent @Sendable (D0, D1) async throws -> Service, _: Void = (),
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async2: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1>(
    async make: @escaping @concurrent @Sendable (D0, D1) async throws -> Service, _: Void = (),
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async2: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1>(
    _ type: Service.Type, async make: @escaping @concurrent @Sendable (D0, D1) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async2: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1>(
    _ type: Service.Type, async make: @escaping @concurrent @Sendable (D0, D1) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async2: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1>(
    _ make: @escaping @isolated(any) (D0, D1) throws -> Service, file: StaticString = #fileID,
    line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync2: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1>(
    _ make: @escaping @isolated(any) (D0, D1) throws -> Service, file: StaticString = #fileID,
    line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(sync2: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync2: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(sync2: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1>(
    async make: @escaping @isolated(any) (D0, D1) async throws -> Service, file: StaticString = #fileID,
    line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async2: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1>(
    async make: @escaping @isolated(any) (D0, D1) async throws -> Service, file: StaticString = #fileID,
    line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(async2: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1>(
    _ type: Service.Type, async make: @escaping @isolated(any) (D0, D1) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async2: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1>(
    _ type: Service.Type, async make: @escaping @isolated(any) (D0, D1) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(async2: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1, D2) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync3: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1, D2) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(sync3: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1, D2) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync3: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1, D2) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(sync3: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2>(
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable (D0, D1, D2) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async3: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2>(
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable (D0, D1, D2) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async3: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2>(
    _ type: Service.Type,
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable (D0, D1, D2) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async3: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2>(
    _ type: Service.Type,
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable (D0, D1, D2) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async3: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2) async throws -> Service, _: Void = (),
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async3: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2) async throws -> Service, _: Void = (),
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async3: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2>(
    _ type: Service.Type, async make: @escaping @concurrent @Sendable (D0, D1, D2) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async3: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2>(
    _ type: Service.Type, async make: @escaping @concurrent @Sendable (D0, D1, D2) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async3: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2>(
    _ make: @escaping @isolated(any) (D0, D1, D2) throws -> Service, file: StaticString = #fileID,
    line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync3: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2>(
    _ make: @escaping @isolated(any) (D0, D1, D2) throws -> Service, file: StaticString = #fileID,
    line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(sync3: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1, D2) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync3: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1, D2) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(sync3: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2>(
    async make: @escaping @isolated(any) (D0, D1, D2) async throws -> Service, file: StaticString = #fileID,
    line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async3: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2>(
    async make: @escaping @isolated(any) (D0, D1, D2) async throws -> Service, file: StaticString = #fileID,
    line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(async3: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2>(
    _ type: Service.Type, async make: @escaping @isolated(any) (D0, D1, D2) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async3: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2>(
    _ type: Service.Type, async make: @escaping @isolated(any) (D0, D1, D2) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(async3: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1, D2, D3) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync4: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1, D2, D3) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(sync4: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1, D2, D3) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync4: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1, D2, D3) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(sync4: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async4: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async4: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async4: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async4: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3) async throws -> Service, _: Void = (),
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async4: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3) async throws -> Service, _: Void = (),
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async4: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3) async throws -> Service, _: Void = (),
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async4: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3) async throws -> Service, _: Void = (),
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async4: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3) throws -> Service, file: StaticString = #fileID,
    line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync4: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3) throws -> Service, file: StaticString = #fileID,
    line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(sync4: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1, D2, D3) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync4: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1, D2, D3) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(sync4: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async4: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(async4: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3>(
    _ type: Service.Type, async make: @escaping @isolated(any) (D0, D1, D2, D3) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async4: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3>(
    _ type: Service.Type, async make: @escaping @isolated(any) (D0, D1, D2, D3) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(async4: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync5: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(sync5: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync5: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(sync5: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async5: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async5: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async5: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async5: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4) async throws -> Service, _: Void = (),
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async5: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4) async throws -> Service, _: Void = (),
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async5: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4) async throws -> Service, _: Void = (),
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async5: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4) async throws -> Service, _: Void = (),
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async5: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4) throws -> Service, file: StaticString = #fileID,
    line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync5: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4) throws -> Service, file: StaticString = #fileID,
    line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(sync5: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync5: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(sync5: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async5: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(async5: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4>(
    _ type: Service.Type, async make: @escaping @isolated(any) (D0, D1, D2, D3, D4) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async5: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4>(
    _ type: Service.Type, async make: @escaping @isolated(any) (D0, D1, D2, D3, D4) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(async5: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync6: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(sync6: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync6: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(sync6: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async6: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async6: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async6: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async6: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async6: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async6: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async6: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async6: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5) throws -> Service, file: StaticString = #fileID,
    line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync6: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5) throws -> Service, file: StaticString = #fileID,
    line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(sync6: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync6: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(sync6: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async6: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(async6: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5>(
    _ type: Service.Type,
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async6: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5>(
    _ type: Service.Type,
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(async6: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync7: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(sync7: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync7: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(sync7: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async7: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async7: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async7: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async7: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async7: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async7: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async7: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async7: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync7: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(sync7: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync7: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(sync7: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async7: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(async7: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6>(
    _ type: Service.Type,
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async7: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6>(
    _ type: Service.Type,
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(async7: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync8: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(sync8: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync8: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(sync8: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async8: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async8: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async8: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async8: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async8: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async8: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async8: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async8: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync8: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(sync8: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync8: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(sync8: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async8: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(async8: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    _ type: Service.Type,
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async8: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7>(
    _ type: Service.Type,
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(async8: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync9: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(sync9: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync9: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(sync9: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async9: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async9: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async9: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async9: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async9: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async9: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async9: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    _ type: Service.Type,
    async make: @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async9: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync9: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(sync9: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    _ type: Service.Type,
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync9: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    _ type: Service.Type,
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(sync9: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async9: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(async9: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    _ type: Service.Type,
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async9: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    _ type: Service.Type,
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(async9: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync10: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(sync10: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync10: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(sync10: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async10: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async10: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async10: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async10: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    async make:
      @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async10: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    async make:
      @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async10: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    _ type: Service.Type,
    async make:
      @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async10: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    _ type: Service.Type,
    async make:
      @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async10: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync10: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(sync10: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    _ type: Service.Type,
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync10: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    _ type: Service.Type,
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(sync10: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async10: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(async10: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    _ type: Service.Type,
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async10: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    _ type: Service.Type,
    async make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(async10: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync11: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(sync11: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync11: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(sync11: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async11: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async11: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async11: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async11: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    async make:
      @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async11: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    async make:
      @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async11: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    _ type: Service.Type,
    async make:
      @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async11: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    _ type: Service.Type,
    async make:
      @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async11: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync11: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(sync11: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    _ type: Service.Type,
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync11: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    _ type: Service.Type,
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(sync11: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    async make:
      @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async11: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    async make:
      @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(async11: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    _ type: Service.Type,
    async make:
      @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async11: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    _ type: Service.Type,
    async make:
      @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(async11: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync12: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(sync12: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync12: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    _ type: Service.Type,
    @_inheritActorContext _ make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(sync12: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) async throws ->
      Service, file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async12: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) async throws ->
      Service, file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async12: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) async throws ->
      Service, file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async12: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    _ type: Service.Type,
    @_inheritActorContext async make:
      @escaping @isolated(any) @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) async throws ->
      Service, file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async12: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    async make:
      @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) async throws ->
      Service, _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async12: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    async make:
      @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) async throws ->
      Service, _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async12: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    _ type: Service.Type,
    async make:
      @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) async throws ->
      Service, _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async12: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    _ type: Service.Type,
    async make:
      @escaping @concurrent @Sendable (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) async throws ->
      Service, _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async12: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync12: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(sync12: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    _ type: Service.Type,
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync12: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    _ type: Service.Type,
    _ make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(sync12: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    async make:
      @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async12: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    async make:
      @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(async12: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    _ type: Service.Type,
    async make:
      @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async12: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6)
  public init<D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    _ type: Service.Type,
    async make:
      @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(async12: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync1: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(sync1: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync1: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(sync1: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0>(
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable (D0) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async1: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0>(
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable (D0) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async1: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0>(
    _ type: Service.Type,
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable (D0) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async1: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0>(
    _ type: Service.Type,
    @_inheritActorContext async make: @escaping @isolated(any) @Sendable (D0) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async1: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0>(
    async make: @escaping @concurrent @Sendable (D0) async throws -> Service, _: Void = (),
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async1: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0>(
    async make: @escaping @concurrent @Sendable (D0) async throws -> Service, _: Void = (),
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async1: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0>(
    _ type: Service.Type, async make: @escaping @concurrent @Sendable (D0) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async1: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @_disfavoredOverload public init<D0>(
    _ type: Service.Type, async make: @escaping @concurrent @Sendable (D0) async throws -> Service,
    _: Void = (), file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(async1: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0>(
    _ make: @escaping @isolated(any) (D0) throws -> Service, file: StaticString = #fileID, line: UInt = #line,
    _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync1: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0>(
    _ make: @escaping @isolated(any) (D0) throws -> Service, file: StaticString = #fileID, line: UInt = #line,
    _: Void = ()
  ) {
    self.init(erased: ErasedFunction(sync1: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(sync1: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(sync1: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0>(
    async make: @escaping @isolated(any) (D0) async throws -> Service, file: StaticString = #fileID,
    line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async1: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0>(
    async make: @escaping @isolated(any) (D0) async throws -> Service, file: StaticString = #fileID,
    line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(async1: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0>(
    _ type: Service.Type, async make: @escaping @isolated(any) (D0) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(async1: make), isSendable: true, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0>(
    _ type: Service.Type, async make: @escaping @isolated(any) (D0) async throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(async1: make), isSendable: false, isAsync: true, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0...) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(variadic: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0>(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0...) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(variadic: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0...) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(variadic: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient public init<D0>(
    _ type: Service.Type,
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (D0...) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(erased: ErasedFunction(variadic: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0>(
    _ make: @escaping @isolated(any) (D0...) throws -> Service, file: StaticString = #fileID,
    line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(variadic: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0>(
    _ make: @escaping @isolated(any) (D0...) throws -> Service, file: StaticString = #fileID,
    line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(variadic: make), isSendable: false, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0...) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) where Service: Sendable {
    self.init(erased: ErasedFunction(variadic: make), isSendable: true, isAsync: false, file, line)
  }

  @_documentation(visibility: internal) @_semantics("optimize.sil.specialize.generic.never")
  @_alwaysEmitIntoClient @available(swift, obsoleted: 6) public init<D0>(
    _ type: Service.Type, _ make: @escaping @isolated(any) (D0...) throws -> Service,
    file: StaticString = #fileID, line: UInt = #line, _: Void = ()
  ) {
    self.init(erased: ErasedFunction(variadic: make), isSendable: false, isAsync: false, file, line)
  }
}
