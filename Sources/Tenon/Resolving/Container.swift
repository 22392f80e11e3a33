import TenonGraph

/// A checked graph of services, or one open scope of it.
///
///     let app = try Container(AppAssembly())
///     let model = try await app.resolve(InboxModel.self)
///     try await app.close()
///
/// A container never changes once made, and is safe to use from any thread. Dropped without a close, it closes in the
/// background whatever nobody else holds.
public final class Container: Resolving {
  /// While it is set, a main-actor override of a `Sendable` service can be resolved from any thread, by waiting for
  /// the main actor. A test trait sets it, since closures that are written in the trait inherit its actor.
  @TaskLocal package static var waitsForMainActorOverrides: Bool = false

  let scope: ScopeInstance
  /// Nil for the container that the scope was opened with, which keeps it open itself.
  private let keeper: Keeper?
  private let keeperRef: Ref<Keeper>?
  private let madeFor: ServiceRef?

  init(opening scope: ScopeInstance) { (self.scope, keeper, keeperRef, madeFor) = (scope, nil, nil, nil) }

  /// A container for a scope that something else keeps open.
  init(viewing handle: Handle, madeFor: ServiceRef? = nil) {
    (scope, keeper, keeperRef, self.madeFor) = (
      handle.scope.object, handle.keeper, Ref(handle.keeper), madeFor
    )
  }

  deinit { if isOpener { scope.drop() } }

  /// Checks that every registration's parameters can be filled, in every scope, and builds nothing.
  ///
  /// - Throws: A ``WiringError`` with every problem that the graph has.
  public convenience init(
    _ assembly: some Assembly, observer: (any ContainerObserver)? = nil, file: StaticString = #fileID,
    line: UInt = #line
  ) throws {
    try self.init(
      Registrations(expanding: assembly), overrides: nil, isForTesting: false, observer, CallSite(file, line))
  }

  /// Checks the graph of the registrations listed in place, and builds nothing.
  public convenience init(
    observer: (any ContainerObserver)? = nil, file: StaticString = #fileID, line: UInt = #line,
    @RegistrationBuilder _ content: () throws -> Registrations
  ) throws {
    try self.init(try content(), overrides: nil, isForTesting: false, observer, CallSite(file, line))
  }

  /// Checks a graph in which each override replaces its service, in every scope that declares it.
  ///
  ///     let offline = try Container(AppAssembly()) {
  ///       Singleton((any HTTPClient).self, CannedClient.init)
  ///     }
  ///
  /// A shared override takes the lifetime of that scope. Aliases and decorators of the service stay.
  public convenience init(
    _ assembly: some Assembly, observer: (any ContainerObserver)? = nil, file: StaticString = #fileID,
    line: UInt = #line, @RegistrationBuilder overrides: () throws -> Registrations
  ) throws {
    try self.init(
      Registrations(expanding: assembly), overrides: try overrides(), isForTesting: false, observer,
      CallSite(file, line))
  }

  /// Makes a container with overrides that throws `live-in-test` instead of building a `.live()` service.
  ///
  ///     let container = try Container(testing: AppAssembly()) {
  ///       Instance((any HTTPClient).self, CannedClient())
  ///     }
  public convenience init(
    testing assembly: some Assembly, observer: (any ContainerObserver)? = nil, file: StaticString = #fileID,
    line: UInt = #line, @RegistrationBuilder overrides: () throws -> Registrations = { Registrations {} }
  ) throws {
    DefaultScope.noteTestContainer()
    try self.init(forPreview: assembly, observer: observer, overrides: overrides, file: file, line: line)
  }

  /// Makes a test container, and leaves the app's default container in use.
  package convenience init(
    forPreview assembly: some Assembly, observer: (any ContainerObserver)? = nil,
    overrides: () throws -> Registrations, file: StaticString = #fileID, line: UInt = #line
  ) throws {
    try self.init(
      Registrations(expanding: assembly), overrides: try overrides(), isForTesting: true, observer,
      CallSite(file, line))
  }

  /// Makes a test container in which `substitute` stands in for `.live()` services. Generated mocks call it.
  @_spi(TenonMocks) public convenience init(
    testing assembly: some Assembly, overrides: Registrations, fillingOpenDependencies: Bool,
    substitute: @escaping @Sendable (Any.Type) -> (any Sendable)?, file: StaticString = #fileID,
    line: UInt = #line
  ) throws {
    DefaultScope.noteTestContainer()
    try self.init(
      Registrations(expanding: assembly), overrides: overrides, isForTesting: true, nil, CallSite(file, line)
    ) { planner in
      Substitution.replaceLiveServices(in: &planner, with: substitute)
      if fillingOpenDependencies { Substitution.fillOpenDependencies(in: &planner, with: substitute) }
    }
  }

  /// Whether a request for the type would get a stand-in, since open dependencies are filled and nothing provides it.
  @_spi(TenonMocks) public func fillsOnRequest(_ type: Any.Type) -> Bool {
    let plan: Plan = scope.plan.object
    return plan.requests.standIn != nil
      && !plan.analysis.nodes.contains { $0.service == ServiceID(TypeID(type)) }
  }

  private convenience init(
    _ registrations: Registrations, overrides: Registrations?, isForTesting: Bool,
    _ observer: (any ContainerObserver)?, _ site: CallSite, adjust: (inout Planner) -> Void = { _ in }
  ) throws {
    var planner: Planner = Planner(isForTesting: isForTesting, at: site)
    try planner.add(registrations.item)
    if let overrides {
      try planner.addOverrides(overrides.item, waitingForMainActor: Self.waitsForMainActorOverrides)
    }
    adjust(&planner)
    self.init(try planner.plan(), observer: observer, isStandalone: false)
  }

  convenience init(_ plan: Plan, observer: (any ContainerObserver)?, isStandalone: Bool) {
    let endings: Family.Endings = Family.Endings(afterDrop: Sweep.begin, afterFailedRun: CloseCall.shutDown)
    self.init(
      opening: ScopeInstance(
        root: plan, family: Family(observer: observer, isStandalone: isStandalone, endings: endings)))
  }

  var isOpener: Bool { keeperRef == nil }

  @inline(__always) var handle: Handle { Handle(scope: Ref(scope), keeper: keeper ?? self) }

  @_documentation(visibility: internal) public var _origin: _RequestOrigin {
    _RequestOrigin(
      origin: Requester.Origin(scope: Ref(scope), keeper: keeperRef ?? Ref(self), madeFor: madeFor))
  }

  @_documentation(visibility: internal) public func _get<T>(
    allowsNil: Bool, _ file: StaticString, _ line: UInt
  ) throws -> T {
    try _origin.origin.get(allowsNil: allowsNil, at: CallSite(file, line))
  }
}

extension Container: CustomReflectable {
  /// Shows nothing, since other threads may be changing what is inside.
  public var customMirror: Mirror { Mirror(self, children: [:]) }
}
