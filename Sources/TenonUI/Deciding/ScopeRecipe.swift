import Tenon

/// How a view makes, starts and closes its container.
@MainActor struct ScopeRecipe<Seed: Equatable & Sendable> {
  /// Gets the seed and the container of the views above.
  let make: (Seed, Container?) throws -> Container
  /// Gives that container when the environment has none.
  var fallbackParent: () -> ViewContainer? = { nil }
  var startLimit: Duration?
  let file: StaticString
  let line: UInt
  var onCloseFailure: CloseFailureHandler?

  /// Enters the scope declared for `Seed`.
  static func entering(startLimit: Duration?, file: StaticString, line: UInt) -> Self {
    Self(
      make: { seed, parent in
        guard let parent else {
          throw MissingContainer(purpose: "enter Scope(\(Seed.self).self)", file: file, line: line)
        }
        let scope: Container = try parent.enter(seed, as: Seed.self, file: file, line: line)
        scope.commitsWhenClosed()
        return scope
      }, fallbackParent: { .current }, startLimit: startLimit, file: file, line: line)
  }
}

/// The seed of a container that is made once, and never replaced.
struct NoSeed: Equatable, Sendable {}

extension ScopeRecipe<NoSeed> {
  /// Makes a graph that shares nothing with the views above.
  static func standalone(file: StaticString, line: UInt, _ make: @escaping () throws -> Container) -> Self {
    Self(make: { _, _ in try make() }, file: file, line: line)
  }

  /// Makes a graph that refuses to build live services.
  static func testing(
    _ assembly: some Assembly, overrides: @escaping () throws -> Registrations, file: StaticString, line: UInt
  ) -> Self {
    standalone(file: file, line: line) {
      try Container(forPreview: assembly, overrides: overrides, file: file, line: line)
    }
  }
}
