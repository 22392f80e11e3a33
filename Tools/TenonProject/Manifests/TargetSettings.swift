import SwiftSyntax
import TenonSource

/// Turns a target's `swiftSettings` into language settings and compilation conditions.
struct TargetSettings {
  struct Reading {
    var language: LanguageSettings
    var flags: [String] = []
    /// Those whose `.when(…)` cannot be decided.
    var undecidedFlags: [String] = []
    /// Whether a setting that could not be followed may define a condition.
    var hasUnknownFlags: Bool = false
    var availabilityMacroWords: Set<String>?
  }

  private var packageLanguage: LanguageSettings = LanguageSettings()
  /// Every word of the manifest, without its comments.
  private let words: Set<String>

  init(package: ManifestRecord, toolsVersion: ToolsVersion?, manifest: SourceFileSyntax) {
    words = Set(
      manifest.tokens(viewMode: .sourceAccurate).flatMap { token in
        token.text.split { !$0.isLetter && !$0.isNumber && $0 != "_" }.map(String.init)
      })
    let modes: [ManifestValue] =
      package["swiftLanguageModes"].elements + package["swiftLanguageVersions"].elements
    packageLanguage.setMode(modes.compactMap(Self.mode).max() ?? String(toolsVersion?.major ?? 6))
  }

  func read(_ settings: ManifestValue, in build: PackageBuild) -> Reading {
    var reading: Reading = Reading(language: packageLanguage)
    for setting in settings.elements {
      let applies: Bool? = build.satisfies(setting.record?.unlabelled.dropFirst().first ?? .nothing)
      guard applies != false else { continue }
      if setting.record.map({ apply($0, isCertain: applies == true, to: &reading) }) != true {
        guess(at: setting.record?.name, in: &reading)
      }
    }
    return reading
  }

  /// Takes a setting that cannot be followed to hold whatever the manifest mentions that one of its kind could hold.
  /// `name` is nil if even its kind is not known.
  private func guess(at name: String?, in reading: inout Reading) {
    func mayBe(_ names: String...) -> Bool { name.map(names.contains) ?? true }
    if mayBe("defaultIsolation") && words.isSuperset(of: ["defaultIsolation", "MainActor"]) {
      reading.language.isMainActorByDefault = true
    }
    if mayBe("enableUpcomingFeature", "enableExperimentalFeature") {
      for feature in ["NonisolatedNonsendingByDefault", "InferIsolatedConformances", "StrictConcurrency"] {
        if words.contains(feature) { reading.language.enable(feature) }
      }
    }
    if mayBe("define", "unsafeFlags") && !words.isDisjoint(with: ["define", "unsafeFlags"]) {
      reading.hasUnknownFlags = true
    }
    if mayBe("enableExperimentalFeature", "unsafeFlags") && words.contains("AvailabilityMacro") {
      reading.availabilityMacroWords = words
    }
  }

  /// Returns whether the setting's value was known.
  private func apply(_ setting: ManifestRecord, isCertain: Bool, to reading: inout Reading) -> Bool {
    let value: ManifestValue = setting.unlabelled.first ?? .nothing
    let flags: WritableKeyPath<Reading, [String]> = isCertain ? \.flags : \.undecidedFlags
    switch setting.name {
    case "swiftLanguageMode", "swiftLanguageVersion":
      reading.language.setMode(Self.mode(value) ?? "")
    case "defaultIsolation":
      reading.language.isMainActorByDefault = value.record?.name == "MainActor"
    case "enableUpcomingFeature", "enableExperimentalFeature":
      reading.language.enable(value.text ?? "")
    case "define":
      reading[keyPath: flags] += [value.text].compactMap { $0 }
    case "unsafeFlags":
      let defined: [String] = reading.language.apply(compilerFlags: value.texts)
      reading[keyPath: flags] += defined
    default:
      return true
    }
    if ([value.text ?? ""] + value.texts).contains(where: { $0.hasPrefix("AvailabilityMacro") }) {
      reading.availabilityMacroWords = words
    }
    let parts: [ManifestValue] = setting.name == "unsafeFlags" ? value.elements : [value]
    return parts.allSatisfy { $0.isEqual(to: .nothing) != nil }
  }

  /// `5` for `.v5` and `.version("5")`.
  private static func mode(_ value: ManifestValue) -> String? {
    value.record.map { $0.unlabelled.first?.text ?? String($0.name.dropFirst()) }
  }
}
