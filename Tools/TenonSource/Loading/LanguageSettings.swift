/// The compiler settings that change what a module's source means, though the source does not show them.
package struct LanguageSettings: Sendable, Hashable {
  /// The language mode is Swift 5 or earlier.
  package var isSwift5: Bool = false
  /// In Swift 5, strict concurrency checking is set to complete.
  package var checksConcurrency: Bool = false
  package var isMainActorByDefault: Bool = false
  /// Upcoming features by name, such as `NonisolatedNonsendingByDefault`.
  package var features: Set<String> = []

  package init() {}
}
