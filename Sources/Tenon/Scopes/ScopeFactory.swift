import TenonGraph

/// A parameter that opens a ``Scope`` declared directly in its own, and resolves `Root` there.
///
///     struct Server {
///       let requests: ScopeFactory<Request, Handler>
///       func handle(_ request: Request) async throws -> Response {
///         try await requests.withScope(request) { try await $0.respond() }
///       }
///     }
public struct ScopeFactory<Seed: Sendable, Root>: Sendable {
  let handle: Handle
  let plan: Ref<ScopePlan>
  let root: ArgumentSource

  private init(_ handle: Handle, plan: Ref<ScopePlan>, root: ArgumentSource) {
    self.handle = handle
    self.plan = plan
    self.root = root
  }

  /// Makes one without a container, for a unit test. Its scopes hold only the seed.
  public init(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (Seed) throws -> Root,
    file: StaticString = #fileID, line: UInt = #line
  ) where Root: Sendable {
    self.init(HandMade(make, isSendable: true, opensScope: true, at: CallSite(file, line)))
  }

  /// Makes one without a container, for a root that is not `Sendable`.
  public init(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (Seed) throws -> Root,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(HandMade(make, isSendable: false, opensScope: true, at: CallSite(file, line)))
  }

  private init(_ made: HandMade) {
    self.init(made.handle, plan: Ref(made.handle.scope.object.plan.object.index.scope(1)), root: made.source)
  }

  /// Opens a scope without starting it, and resolves its root without `await`.
  ///
  /// If that fails, the scope is closed in the background, and its hooks get the error.
  public func callAsFunction(_ seed: Seed, file: StaticString = #fileID, line: UInt = #line) throws
    -> OpenScope<Root>
  {
    let site: CallSite = CallSite(file, line)
    let container: Container = try open(seed, at: site)
    defer { withExtendedLifetime(container) {} }
    do {
      return OpenScope(
        root: try Requester(container.handle, at: site).value(from: root), container: container)
    } catch {
      CloseCall(scope: container.scope, site: site).closeInBackground(.failure(error))
      throw error
    }
  }

  /// Opens and starts a scope, and resolves its root. If either fails, the scope is closed and its hooks get the error.
  nonisolated(nonsending) public func callAsFunction(
    _ seed: Seed, file: StaticString = #fileID, line: UInt = #line
  ) async throws -> OpenScope<Root> {
    let site: CallSite = CallSite(file, line)
    let container: Container = try open(seed, at: site)
    defer { withExtendedLifetime(container) {} }
    return try await CloseCall(scope: container.scope, site: site).closingOnFailure {
      try await Starter(handle: container.handle, site: site).start(.ordinary)
      return OpenScope(
        root: try await Requester(container.handle, at: site).value(awaiting: root), container: container)
    }
  }

  /// Opens and starts a scope, runs the body with its root, and closes the scope, as `Container.withScope` does.
  nonisolated(nonsending) public func withScope<R>(
    _ seed: Seed, file: StaticString = #fileID, line: UInt = #line,
    _ body: nonisolated(nonsending) (Root) async throws -> R
  ) async throws -> R {
    let runner: BodyRunner = try runner(seed, isConfined: false, at: CallSite(file, line))
    return try await runner.run { try await body(try await runner.root(from: root)) }
  }

  /// Opens a scope that is `.confinedToTask()`, whose values belong to the calling task.
  ///
  ///     try await requests.withConfinedScope(request) { handler in try await handler.respond() }
  ///
  /// It builds the root one service at a time, runs the body, and then waits for the hooks. So the scope's values
  /// need not be `Sendable`, and the compiler keeps the root from leaving the body. It throws as `withScope` does.
  @concurrent public func withConfinedScope<R: Sendable>(
    _ seed: Seed, file: StaticString = #fileID, line: UInt = #line,
    _ body: sending @concurrent (Root) async throws -> R
  ) async throws -> R {
    let runner: BodyRunner = try runner(seed, isConfined: true, at: CallSite(file, line))
    @concurrent func work() async throws -> R { try await body(try await runner.root(from: root)) }
    return try await runner.run(work)
  }

  /// Opens and starts a scope whose body is run in parts, and resolves its root. If either fails, the scope is closed.
  nonisolated(nonsending) package func begin(_ seed: Seed, file: StaticString = #fileID, line: UInt = #line)
    async throws -> (body: OpenBody, root: Root)
  {
    let runner: BodyRunner = try runner(seed, isConfined: false, at: CallSite(file, line))
    do {
      let root: Root = try await runner.runPart { try await runner.root(from: self.root) }
      return (OpenBody(runner: runner), root)
    } catch {
      throw await runner.close(after: error) ?? error
    }
  }

  func open(_ seed: Seed, at site: CallSite) throws -> Container {
    Container(opening: try ScopeOpener(Requester(handle, at: site)).open(plan, seed: seed))
  }

  private func runner(_ seed: Seed, isConfined: Bool, at site: CallSite) throws -> BodyRunner {
    try BodyRunner(
      opening: plan, by: ScopeOpener(Requester(handle, at: site)), seed: seed, isConfined: isConfined)
  }
}

extension ScopeFactory: BuildableForm {
  static var shape: TypeShape { .scopeFactory(seed: TypeID(Seed.self), root: TypeID(Root.self)) }

  static func make(_ form: Form, from parts: [ArgumentSource], with builder: Builder) -> Self {
    guard let plan = form.scope else { preconditionFailure("a ScopeFactory is linked with its scope") }
    return Self(builder.makeHandle(), plan: plan, root: parts[0])
  }
}
