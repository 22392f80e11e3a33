import Foundation

/// A target's build settings for one configuration and platform, worked out as Swift Build does.
struct BuildSettings {
  /// One line of a configuration file, or one entry of a project: `NAME[sdk=iphoneos*] = value`.
  struct Assignment {
    let name: String
    /// Patterns, with what each tests: `config`, `sdk` or `arch`.
    let conditions: [(test: String, pattern: String)]
    let value: String

    init(_ key: String, _ value: String) {
      let parts: [Substring] = key.split { $0 == "[" || $0 == "]" }
      name = parts.first?.trimmingCharacters(in: .whitespaces) ?? ""
      conditions = parts.dropFirst().compactMap { part in
        part.firstIndex(of: "=").map { (String(part[..<$0]), String(part[$0...].dropFirst())) }
      }
      self.value = value
    }
  }

  /// For each setting that is set under any condition, the values that apply, from the weakest to the one that wins.
  private let values: [String: [String]]

  /// Of the assignments that apply, the last wins, whatever its conditions.
  init(_ assignments: [Assignment], configuration: String, platform: Platform?) {
    let sdk: String? = platform?.sdks.first
    let facts: [String: String] = [
      "config": configuration, "sdk": sdk ?? "", "arch": "arm64", "variant": "normal",
    ]
    var values: [String: [String]] = ["CONFIGURATION": [configuration]]
    if let platform, let sdk {
      let isCatalyst: Bool = platform == .macCatalyst
      values["PLATFORM_NAME"] = [sdk]
      values["EFFECTIVE_PLATFORM_NAME"] = [isCatalyst ? "-maccatalyst" : sdk == "macosx" ? "" : "-" + sdk]
      values["IS_MACCATALYST"] = [isCatalyst ? "YES" : "NO"]
    }
    for assignment in assignments {
      let applies: Bool = assignment.conditions.allSatisfy {
        fnmatch($0.pattern, facts[$0.test] ?? "", 0) == 0
      }
      values[assignment.name, default: []] += applies ? [assignment.value] : []
    }
    self.values = values
  }

  /// The value with every reference replaced. A setting that nothing sets is empty.
  subscript(name: String) -> String {
    marked(name).filter { $0 != SettingExpansion.unknown }.trimmingCharacters(in: .whitespaces)
  }

  /// The value as a list.
  func words(_ name: String) -> [String] { Self.split(self[name]) }

  /// The value as a list, with ``SettingExpansion/unknown`` in each word that cannot be worked out.
  func markedWords(_ name: String) -> [String] { Self.split(marked(name)) }

  var names: [String] { values.keys.sorted() }

  private func marked(_ name: String) -> String {
    var expansion: SettingExpansion = SettingExpansion(values: values)
    return expansion.value(of: name)
  }

  /// Splits at spaces that are neither in quotes nor after a backslash.
  private static func split(_ value: String) -> [String] {
    var words: [String] = [""]
    var quote: Character?
    var rest: Substring = value[...]
    while let character = rest.popFirst() {
      if character == quote || quote == nil && (character == "\"" || character == "'") {
        quote = quote == nil ? character : nil
      } else if character.isWhitespace, quote == nil {
        words.append("")
      } else {
        words[words.count - 1].append(character == "\\" ? rest.popFirst() ?? character : character)
      }
    }
    return words.filter { !$0.isEmpty }
  }
}
