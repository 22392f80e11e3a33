/// A parameter that opens a ``Scope`` declared directly in its own, and resolves `Root` there.
public struct ScopeFactory<Seed: Sendable, Root>: Sendable {
  private let handle: Handle
  private let scope: Ref<ScopePlan>
  private let root: Link

  private init(_ handle: Handle, scope: Ref<ScopePlan>, root: Link) {
    self.handle = handle
    self.scope = scope
    self.root = root
  }

  /// Makes one without a container, for a unit test. Its scopes hold only the seed.
  public init(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (Seed) throws -> Root,
    file: StaticString = #filePath, line: UInt = #line
  ) where Root: Sendable {
    self.init(make, isSendable: true, at: CallSite(file, line))
  }

  /// Makes one without a container, for a root that is not `Sendable`.
  public init(
    @_inheritActorContext _ make: @escaping @isolated(any) @Sendable (Seed) throws -> Root,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.init(make, isSendable: false, at: CallSite(file, line))
  }

  private init(
    _ make: @escaping @isolated(any) @Sendable (Seed) throws -> Root, isSendable: Bool, at site: CallSite
  ) {
    let (handle, link): (Handle, Link) = Handle.standalone(
      .calling(make, kind: RegistrationKind.Transient.self, isSendable: isSendable, at: site),
      inScopeOf: TypeID(Seed.self), at: site)
    self.init(handle, scope: Ref(handle.scope.plan.object.plan.object.scope(1)), root: link)
  }

  /// Opens a scope without starting it, and resolves its root without `await`.
  ///
  /// If that fails, the scope is closed in the background, and its hooks get the error.
  public func callAsFunction(_ seed: Seed, file: StaticString = #filePath, line: UInt = #line) throws
    -> OpenScope<Root>
  {
    let site: CallSite = CallSite(file, line)
    let container: Container = try handle.scope.open(scope, seed: seed, at: site)
    do {
      return OpenScope(root: try container.scope.resolve(root, at: site), container: container)
    } catch {
      container.scope.launchClosing(after: error)
      withExtendedLifetime(container) {}
      throw error
    }
  }

  /// Opens and starts a scope, and resolves its root. If either fails, the scope is closed and its hooks get the error.
  nonisolated(nonsending) public func callAsFunction(
    _ seed: Seed, file: StaticString = #filePath, line: UInt = #line
  ) async throws -> OpenScope<Root> {
    let site: CallSite = CallSite(file, line)
    let container: Container = try handle.scope.open(scope, seed: seed, at: site)
    defer { withExtendedLifetime(container) {} }
    do {
      try await container.scope.start(within: nil, at: site)
      return OpenScope(root: try await container.scope.resolveAsync(root, at: site), container: container)
    } catch {
      try? await container.scope.close(after: error, within: nil, at: site)
      throw error
    }
  }

  /// Opens and starts a scope, runs the body with its root, and closes the scope, as `Container.withScope` does.
  nonisolated(nonsending) public func withScope<R>(
    _ seed: Seed, file: StaticString = #filePath, line: UInt = #line,
    _ body: nonisolated(nonsending) (Root) async throws -> R
  ) async throws -> R {
    let site: CallSite = CallSite(file, line)
    let container: Container = try handle.scope.open(scope, seed: seed, at: site)
    defer { withExtendedLifetime(container) {} }
    return try await container.scope.run(at: site) {
      try await body(try await container.scope.resolveAsync(root, at: site))
    }
  }
}

extension ScopeFactory: ParameterForm {
  static var shape: TypeShape { .scopeFactory(seed: TypeID(Seed.self), root: TypeID(Root.self)) }

  static func make(_ form: Form, with builder: Builder) -> Self {
    guard let scope = form.scope else { preconditionFailure("a ScopeFactory is linked with its scope") }
    return Self(builder.makeHandle(), scope: scope, root: form.links[0])
  }
}
