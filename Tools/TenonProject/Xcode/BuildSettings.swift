import Foundation

/// A target's build settings in one configuration, worked out as Xcode does.
struct BuildSettings {
  /// One line of a configuration file, or one entry of a project: `NAME[sdk=iphoneos*] = value`.
  struct Assignment {
    let name: String
    /// Patterns, by what they test: `config`, `sdk` or `arch`.
    let conditions: [String: String]
    let value: String

    init(_ key: String, _ value: String) {
      let parts: [Substring] = key.split { "[],".contains($0) }
      name = parts.first?.trimmingCharacters(in: .whitespaces) ?? ""
      conditions = parts.dropFirst().reduce(into: [:]) { (tests: inout [String: String], part: Substring) in
        guard let sign = part.firstIndex(of: "=") else { return }
        tests[String(part[..<sign])] = String(part[sign...].dropFirst())
      }
      self.value = value
    }
  }

  /// For each setting, the values that apply, from the weakest to the one that wins.
  private var values: [String: [String]] = [:]

  /// The settings for each SDK that the target is built with, simulators aside. There is always at least one.
  static func forEachPlatform(levels: [[Assignment]], configuration: String) -> [BuildSettings] {
    let common: BuildSettings = BuildSettings(levels: levels, configuration: configuration, sdk: nil)
    let supported: [String] = common.words("SUPPORTED_PLATFORMS")
    let devices: [String] = supported.filter { !$0.hasSuffix("simulator") }
    let sdks: [String] = supported.isEmpty ? [common["SDKROOT"]] : devices.isEmpty ? supported : devices
    return sdks.map { BuildSettings(levels: levels, configuration: configuration, sdk: $0) }
  }

  /// Each level overrides those before it. Within one, a setting with a condition overrides a plain one.
  private init(levels: [[Assignment]], configuration: String, sdk: String?) {
    let facts: [String: String?] = [
      "config": configuration, "sdk": sdk, "arch": "arm64", "variant": "normal",
    ]
    let applying: [Assignment] = levels.flatMap { level in
      level.filter(\.conditions.isEmpty) + level.filter { !$0.conditions.isEmpty }
    }
    .filter {
      $0.conditions.allSatisfy { test, pattern in fnmatch(pattern, (facts[test] ?? nil) ?? "", 0) == 0 }
    }
    values = Dictionary(grouping: applying, by: \.name).mapValues { $0.map(\.value) }
  }

  /// The value with every `$(…)` replaced. A setting that nothing sets is empty.
  subscript(name: String) -> String {
    var expansion: Expansion = Expansion(values: values)
    return expansion.value(of: name).trimmingCharacters(in: .whitespaces)
  }

  /// The value as a list, split at spaces that are not in quotes.
  func words(_ name: String) -> [String] {
    var words: [String] = [""]
    var quote: Character?
    for character in self[name] {
      if character == quote || quote == nil && (character == "\"" || character == "'") {
        quote = quote == nil ? character : nil
      } else if character.isWhitespace, quote == nil {
        words.append("")
      } else {
        words[words.count - 1].append(character)
      }
    }
    return words.filter { !$0.isEmpty }
  }

  var names: [String] { values.keys.sorted() }
}

/// Replaces the references in one setting's value.
private struct Expansion {
  let values: [String: [String]]
  /// For each setting being expanded, how many of its values are in use. A reference to it means the next weaker one.
  private var depths: [String: Int] = [:]
  /// Ends settings that each repeat the next, whose size would double at every step.
  private var referencesLeft: Int = 10_000

  init(values: [String: [String]]) { self.values = values }

  mutating func value(of name: String) -> String {
    let depth: Int = depths[name] ?? 0
    referencesLeft -= 1
    guard referencesLeft > 0, var rest = values[name]?.dropLast(depth).last?[...] else { return "" }
    depths[name] = depth + 1
    defer { depths[name] = depth }
    return expand(&rest, until: nil, in: name)
  }

  /// Consumes text up to the closing bracket, or to its end.
  private mutating func expand(_ rest: inout Substring, until closer: Character?, in setting: String)
    -> String
  {
    var text: String = ""
    while let character = rest.popFirst(), character != closer {
      guard character == "$", referencesLeft > 0, let opener = rest.first, opener == "(" || opener == "{"
      else {
        text.append(character)
        continue
      }
      rest.removeFirst()
      referencesLeft -= 1
      let parts: [Substring] = expand(&rest, until: opener == "(" ? ")" : "}", in: setting).split(
        separator: ":")
      let name: String = String(parts.first ?? "")
      text += parts.dropFirst().reduce(value(of: name == "inherited" ? setting : name), Self.apply)
    }
    return text
  }

  private static func apply(to value: String, _ operation: Substring) -> String {
    switch operation {
    case "c99extidentifier", "identifier": value.asModuleName
    case "lower": value.lowercased()
    case "upper": value.uppercased()
    case _ where operation.hasPrefix("default=") && value.isEmpty:
      String(operation.dropFirst("default=".count))
    default: value
    }
  }
}
