/// Something that a target is built for. A simulator counts as its device.
package struct Platform: Hashable, Sendable {
  /// What messages and package manifests call it.
  package let name: String
  /// The name that `os(…)` matches.
  package let system: String
  /// What the names of its SDKs start with, the device's first. Xcode has none for some.
  var sdks: [String] = []
  /// What a project's platform filters call it.
  var filters: [String] = []

  static let iOS: Platform = Platform(
    name: "iOS", system: "iOS", sdks: ["iphoneos", "iphonesimulator"], filters: ["ios"])
  static let macCatalyst: Platform = Platform(
    name: "macCatalyst", system: "iOS", sdks: ["macosx"], filters: ["maccatalyst"])

  static let all: [Platform] =
    [
      iOS,
      Platform(name: "macOS", system: "macOS", sdks: ["macosx"], filters: ["macos"]),
      macCatalyst,
      Platform(name: "tvOS", system: "tvOS", sdks: ["appletvos", "appletvsimulator"], filters: ["tvos"]),
      Platform(
        name: "watchOS", system: "watchOS", sdks: ["watchos", "watchsimulator"], filters: ["watchos"]),
      Platform(
        name: "visionOS", system: "visionOS", sdks: ["xros", "xrsimulator"], filters: ["xros", "visionos"]),
    ] + ["Linux", "Android", "Windows", "WASI", "FreeBSD"].map { Platform(name: $0, system: $0) }

  /// Every name that `os(…)` can be decided for.
  package static var systems: [String] { all.filter { $0.name == $0.system }.map(\.system) }

  /// What the platform settles besides `os(…)`. Code tests these to reach the files of one platform.
  package var answers: [String: Bool] {
    guard !sdks.isEmpty else { return [:] }
    var answers: [String: Bool] = [
      "targetEnvironment(macCatalyst)": self == .macCatalyst, "canImport(UIKit)": system != "macOS",
      "canImport(AppKit)": sdks[0] == "macosx",
    ]
    if system == "watchOS" { answers["canImport(WatchKit)"] = true }
    return answers
  }

  /// What follows `#if` to tell this platform from the others.
  package func condition(among others: [Platform]) -> String {
    guard self != .macCatalyst else { return "targetEnvironment(macCatalyst)" }
    return "os(\(system))"
      + (self == .iOS && others.contains(.macCatalyst) ? " && !targetEnvironment(macCatalyst)" : "")
  }
}
