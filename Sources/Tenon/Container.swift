/// A checked graph of services, or one open scope of it.
///
/// A container never changes once made, and is safe to use from any thread. Dropped without ``close(within:file:line:)``,
/// it frees its services and runs no hook.
public final class Container: Sendable {
  let scope: ScopeState

  /// Takes over one lease on the scope.
  init(leasing scope: ScopeState) { self.scope = scope }

  deinit { scope.releaseLease() }

  /// Checks the whole graph, and builds nothing.
  ///
  /// - Throws: A ``WiringError`` with every problem that the graph has.
  public convenience init(
    _ assembly: some Assembly, observer: (any ContainerObserver)? = nil, file: StaticString = #filePath,
    line: UInt = #line
  ) throws {
    try self.init(
      Registrations(expanding: assembly), overrides: nil, isForTesting: false, observer, CallSite(file, line))
  }

  /// Checks the graph of the registrations listed in place, and builds nothing.
  public convenience init(
    observer: (any ContainerObserver)? = nil, file: StaticString = #filePath, line: UInt = #line,
    @RegistrationBuilder _ content: () throws -> Registrations
  ) throws {
    try self.init(try content(), overrides: nil, isForTesting: false, observer, CallSite(file, line))
  }

  /// Checks a graph in which each override replaces its service, in every scope that declares it.
  ///
  /// A shared override takes the lifetime of that scope. Aliases and decorators of the service stay.
  public convenience init(
    _ assembly: some Assembly, observer: (any ContainerObserver)? = nil, file: StaticString = #filePath,
    line: UInt = #line, @RegistrationBuilder overrides: () throws -> Registrations
  ) throws {
    try self.init(
      Registrations(expanding: assembly), overrides: try overrides(), isForTesting: false, observer,
      CallSite(file, line))
  }

  /// Makes a container with overrides that throws `live-in-test` instead of building a `.live()` service.
  public convenience init(
    testing assembly: some Assembly, observer: (any ContainerObserver)? = nil, file: StaticString = #filePath,
    line: UInt = #line, @RegistrationBuilder overrides: () throws -> Registrations = { Registrations {} }
  ) throws {
    try self.init(
      Registrations(expanding: assembly), overrides: try overrides(), isForTesting: true, observer,
      CallSite(file, line))
  }

  /// Makes a test container in which `substitute` stands in for `.live()` services. Generated mocks call it.
  @_spi(TenonMocks) public convenience init(
    testing assembly: some Assembly, overrides: Registrations, fillingOpenDependencies: Bool,
    substitute: (Any.Type) -> (any Sendable)?, file: StaticString = #filePath, line: UInt = #line
  ) throws {
    try self.init(
      Registrations(expanding: assembly), overrides: overrides, isForTesting: true, nil, CallSite(file, line)
    ) {
      $0.substitute(fillingOpenDependencies: fillingOpenDependencies, with: substitute)
    }
  }

  private convenience init(
    _ registrations: Registrations, overrides: Registrations?, isForTesting: Bool,
    _ observer: (any ContainerObserver)?, _ site: CallSite, adjust: (inout Planner) -> Void = { _ in }
  ) throws {
    let settings: Plan.Settings = Plan.Settings(monitor: Monitor(observer), isForTesting: isForTesting)
    var planner: Planner = Planner(.root, in: nil, settings: settings, at: site)
    try planner.add(registrations)
    if let overrides { try planner.add(overrides, traits: .inOverrides) }
    adjust(&planner)
    self.init(try planner.plan())
  }

  convenience init(_ plan: Plan) {
    self.init(leasing: ScopeState(Ref(plan.top), owning: plan, parent: nil))
  }
}
