import Foundation
import TenonSource

/// What build settings mean for Swift. The names and defaults are those of Swift Build's `Swift.xcspec`.
extension BuildSettings {
  /// The features that Approachable Concurrency turns on, unless their own settings say otherwise.
  private static let approachable: [String] = [
    "DISABLE_OUTWARD_ACTOR_ISOLATION", "GLOBAL_ACTOR_ISOLATED_TYPES_USABILITY", "INFER_ISOLATED_CONFORMANCES",
    "INFER_SENDABLE_FROM_CAPTURES", "NONISOLATED_NONSENDING_BY_DEFAULT",
  ]
  /// The features whose settings are not simply their names in capitals.
  private static let irregular: [String: String] = [
    "DISABLE_OUTWARD_ACTOR_ISOLATION": "DisableOutwardActorInference",
    "IMPORT_OBJC_FORWARD_DECLS": "ImportObjcForwardDeclarations",
  ]

  /// `hasUnknownFlags` says that a reference which cannot be worked out may set further conditions.
  var swift: (language: LanguageSettings, flags: [String], hasUnknownFlags: Bool) {
    var language: LanguageSettings = LanguageSettings()
    language.isSwift5 = true
    language.setMode(self["SWIFT_VERSION"])
    language.checksConcurrency = self["SWIFT_STRICT_CONCURRENCY"] == "complete"
    language.isMainActorByDefault = self["SWIFT_DEFAULT_ACTOR_ISOLATION"] == "MainActor"
    let prefix: String = "SWIFT_UPCOMING_FEATURE_"
    let stated: [String] = names.filter { $0.hasPrefix(prefix) }.map { String($0.dropFirst(prefix.count)) }
    for name in stated + Self.approachable {
      let own: String = self[prefix + name]
      let follows: Bool = own.isEmpty && Self.approachable.contains(name)
      guard (follows ? self["SWIFT_APPROACHABLE_CONCURRENCY"] : own) == "YES" else { continue }
      language.enable(Self.irregular[name] ?? name.split(separator: "_").map(\.capitalized).joined())
    }
    let unknown: Character = SettingExpansion.unknown
    let compilerFlags: [String] = markedWords("OTHER_SWIFT_FLAGS")
    let all: [String] =
      markedWords("SWIFT_ACTIVE_COMPILATION_CONDITIONS") + language.apply(compilerFlags: compilerFlags)
    let known: [String] = all.filter { !$0.contains(unknown) }
    return (language, known, known.count < all.count || compilerFlags.contains { $0 == String(unknown) })
  }

  /// What the target is built for; empty if the settings do not say.
  var platforms: [Platform] {
    let supported: [String] = words("SUPPORTED_PLATFORMS")
    var found: [Platform] = []
    for sdk in supported.isEmpty ? [self["SDKROOT"]] : supported {
      let platform: Platform? = Platform.all.first { $0.sdks.contains(where: sdk.lowercased().hasPrefix) }
      if let platform, !found.contains(platform) { found.append(platform) }
    }
    return found + (found.contains(.iOS) && self["SUPPORTS_MACCATALYST"] == "YES" ? [.macCatalyst] : [])
  }

  /// Whether a file is compiled in spite of `EXCLUDED_SOURCE_FILE_NAMES`.
  var sourceFilter: (FilePath) -> Bool {
    let excluded: [String] = words("EXCLUDED_SOURCE_FILE_NAMES")
    let included: [String] = words("INCLUDED_SOURCE_FILE_NAMES")
    return { file in
      // A pattern is matched against as many of the path's last parts as it has itself.
      func matches(_ pattern: String) -> Bool {
        let count: Int = pattern.split(separator: "/").count
        let tail: String = file.text.split(separator: "/").suffix(count).joined(separator: "/")
        return fnmatch(pattern, pattern.hasPrefix("/") ? file.text : tail, 0) == 0
      }
      return !excluded.contains(where: matches) || included.contains(where: matches)
    }
  }
}
