import Tenon

/// How a view makes, starts and closes its container.
@MainActor struct ScopeRecipe<Seed: Equatable & Sendable> {
  /// Gets the seed and the container of the views above.
  let make: (Seed, Container?) throws -> Container
  var startLimit: Duration?
  var onCloseFailure: CloseFailureHandler = { print("Tenon: a view's scope failed to close: \($0)") }

  /// Enters the scope declared for `Seed`.
  static func entering(startLimit: Duration?, file: String, line: Int) -> Self {
    Self(
      make: { seed, parent in
        guard let parent else {
          throw MissingContainer(purpose: "enter Scope(\(Seed.self).self)", file: file, line: line)
        }
        return try parent.enter(seed, as: Seed.self, file: file, line: line)
      }, startLimit: startLimit)
  }
}

/// The seed of a container that is made once, and never replaced.
struct NoSeed: Equatable, Sendable {}

extension ScopeRecipe<NoSeed> {
  /// Makes a graph that shares nothing with the views above.
  static func standalone(_ make: @escaping () throws -> Container) -> Self {
    Self(make: { _, _ in try make() })
  }

  /// Makes a graph that refuses to build live services.
  static func testing(
    _ assembly: some Assembly, overrides: @escaping () throws -> Registrations, file: String, line: Int
  ) -> Self {
    standalone { try Container(testing: assembly, overrides: overrides, file: file, line: line) }
  }
}
