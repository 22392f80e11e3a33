import TenonSource

extension LanguageSettings {
  /// Takes a language mode such as `5`, `4.2` or `6.0`, and ignores anything else.
  package mutating func setMode(_ version: String) {
    if let major = Int(version.prefix { $0.isNumber }) { isSwift5 = major < 6 }
  }

  /// Turns on an upcoming or experimental feature, as the compiler's flag names it.
  package mutating func enable(_ feature: String) {
    if feature == "StrictConcurrency" || feature == "StrictConcurrency=complete" {
      checksConcurrency = true
    } else if feature.allSatisfy({ $0.isLetter || $0.isNumber }), !feature.isEmpty {
      // What is left out has a value, or ends in `:migrate`, which only gives warnings.
      features.insert(feature)
    }
  }

  /// Applies flags that a project hands to the compiler as they are, and returns the conditions that they define.
  mutating func apply(compilerFlags: [String]) -> [String] {
    var defined: [String] = []
    var rest: ArraySlice<String> = compilerFlags.filter { $0 != "-Xfrontend" }[...]
    while let word = rest.popFirst() {
      let parts: [String] = word.split(separator: "=", maxSplits: 1).map(String.init)
      func value() -> String { parts.count > 1 ? parts[1] : rest.popFirst() ?? "" }
      switch parts.first {
      case "-swift-version", "-language-mode": setMode(value())
      case "-strict-concurrency": checksConcurrency = value() == "complete"
      case "-warn-concurrency": checksConcurrency = true
      case "-default-isolation": isMainActorByDefault = value() == "MainActor"
      case "-enable-upcoming-feature", "-enable-experimental-feature": enable(value())
      case "-disable-upcoming-feature": features.remove(value())
      case "-Xcc", "-Xlinker", "-Xllvm": _ = value()
      case "-D": defined.append(value())
      case let flag? where flag.hasPrefix("-D"): defined.append(String(flag.dropFirst(2)))
      default: break
      }
    }
    return defined
  }
}
