/// Declares a scope, such as a login or a request, that is opened with a value of type `Seed`.
///
/// The seed is injectable inside the scope. Scopes nest, and blocks with the same seed under the same parent merge.
/// Open one with `Container.enter`, `Container.withScope` or a ``ScopeFactory``.
public struct Scope<Seed: Sendable>: Assembly {
  private let item: Registrations.Item

  /// Declares the scope and what lives in it.
  public init(
    _ seed: Seed.Type, file: StaticString = #filePath, line: UInt = #line,
    @RegistrationBuilder _ content: () -> Registrations
  ) {
    item = .scope(seed: TypeID(seed), location: CallSite(file, line).location, items: content().items)
  }

  /// The scope, as a list of one.
  public var body: Registrations { return Registrations(items: [item]) }
}
