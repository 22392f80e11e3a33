import TenonSource

/// The compiler settings that change what a module's protocols mean, though its source does not show them.
package struct ModuleSettings: Equatable {
  package var isMainActorByDefault: Bool
  /// The upcoming feature `NonisolatedNonsendingByDefault`.
  package var isNonsendingByDefault: Bool
  /// Every word of its settings, if they define availability macros. Manifests often assemble those from parts.
  private(set) var availabilityMacroWords: Set<String> = []

  package init(isMainActorByDefault: Bool = false, isNonsendingByDefault: Bool = false) {
    self.isMainActorByDefault = isMainActorByDefault
    self.isNonsendingByDefault = isNonsendingByDefault
  }

  package init(_ language: LanguageSettings, availabilityMacroWords: Set<String>) {
    self.init(
      isMainActorByDefault: language.isMainActorByDefault,
      isNonsendingByDefault: language.features.contains("NonisolatedNonsendingByDefault"))
    self.availabilityMacroWords = availabilityMacroWords
  }
}
