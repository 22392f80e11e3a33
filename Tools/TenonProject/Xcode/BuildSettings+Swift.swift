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
  private static let systems: [String: String] = [
    "iphone": "iOS", "macosx": "macOS", "appletv": "tvOS", "watch": "watchOS", "xr": "visionOS",
  ]

  var swift: (language: LanguageSettings, flags: [String]) {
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
    let defined: [String] = language.apply(compilerFlags: words("OTHER_SWIFT_FLAGS"))
    return (language, words("SWIFT_ACTIVE_COMPILATION_CONDITIONS") + defined)
  }

  /// The one system that the target is built for, if there is only one. Mac Catalyst is iOS to `os(…)`.
  var operatingSystem: String? {
    let supported: [String] = words("SUPPORTED_PLATFORMS")
    let found: Set<String?> = Set(
      (supported.isEmpty ? [self["SDKROOT"]] : supported).map { sdk in
        Self.systems.first { sdk.hasPrefix($0.key) }?.value
      })
    return found.count == 1 ? found.first ?? nil : nil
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
