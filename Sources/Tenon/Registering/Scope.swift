import TenonGraph

/// Declares a scope, such as a login or a request, that is opened with a value of type `Seed`.
///
///     Scope(User.self) {
///       Scoped(Inbox.init).onClose { await $0.erase() }
///     }
///
/// The seed is injectable inside the scope. Scopes nest, and blocks with the same seed under the same parent merge.
/// Open one with `Container.enter`, `Container.withScope` or a ``ScopeFactory``.
public struct Scope<Seed: Sendable>: Assembly, PartOfTenon {
  private let site: CallSite
  private let content: ListedItem
  private var isConfinedToTask: Bool = false

  /// Declares the scope and what lives in it.
  public init(
    _ seed: Seed.Type, file: StaticString = #fileID, line: UInt = #line,
    @RegistrationBuilder _ content: () -> Registrations
  ) {
    (site, self.content) = (CallSite(file, line), content().item)
  }

  /// The scope, as a list of one.
  public var body: Registrations {
    return Registrations(
      .scope(seed: TypeID(Seed.self), at: site, isConfinedToTask: isConfinedToTask, body: content))
  }

  /// Has the scope's values that are not `Sendable` belong to the one task that opens it, and not to the main actor.
  ///
  ///     Scope(Request.self) { Scoped(UnitOfWork.init) }.confinedToTask()
  ///
  /// Open it with ``ScopeFactory/withConfinedScope(_:file:line:_:)``. One merged block that says this is enough.
  public func confinedToTask() -> Self {
    var scope: Self = self
    scope.isConfinedToTask = true
    return scope
  }
}
