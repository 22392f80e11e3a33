/// What is known of one build of a package, to decide a manifest's `.when(…)`.
struct PackageBuild {
  var platform: Platform?
  var isDebug: Bool?
  /// Each is a compilation condition too.
  let traits: Set<String>

  /// The traits that are asked for, and those that they turn on.
  init(of package: ManifestRecord, asking asked: [String], isDebug: Bool?) {
    var implied: [String: [String]] = [:]
    for trait in package["traits"].elements {
      if let name = Self.name(ofTrait: trait) { implied[name] = trait.record?["enabledTraits"].texts ?? [] }
    }
    var enabled: Set<String> = []
    var pending: [String] = asked
    while let name = pending.popLast() {
      if enabled.insert(name).inserted { pending += implied[name] ?? [] }
    }
    traits = enabled.subtracting([TraitRequest.defaults])
    self.isDebug = isDebug
  }

  /// Whether a condition holds; nil if that is not known. No condition at all does.
  func satisfies(_ condition: ManifestValue) -> Bool? {
    guard let tests = condition.record, tests.name == "when" else {
      return condition.isEqual(to: .nothing) == true ? true : nil
    }
    let truths: [Bool?] = [
      matches(tests["platforms"]) { name in platform.map { $0.name.lowercased() == name.lowercased() } },
      matches(tests["configuration"]) { name in isDebug.map { $0 == (name == "debug") } },
      matches(tests["traits"], traits.contains),
    ]
    return truths.contains(false) ? false : truths.contains(nil) ? nil : true
  }

  /// What the package asks of one of its dependencies.
  func request(of dependency: ManifestRecord, from folder: FilePath) -> TraitRequest {
    let wanted: [ManifestValue] = dependency["traits"].elements.filter {
      satisfies($0.record?["condition"] ?? .nothing) != false
    }
    return TraitRequest(
      location: dependency["path"].text.map { folder.joined($0).text } ?? dependency["url"].text ?? "",
      traits: dependency["traits"].isEqual(to: .nothing) == true ? nil : wanted.compactMap(Self.name))
  }

  /// Whether any of the cases or strings in `choices` passes the test.
  private func matches(_ choices: ManifestValue, _ test: (String) -> Bool?) -> Bool? {
    if choices.isEqual(to: .nothing) == true { return true }
    let truths: [Bool?] = (choices.record == nil ? choices.elements : [choices]).map {
      ($0.text ?? $0.record?.name).flatMap(test)
    }
    return truths.contains(true) ? true : truths.contains(nil) ? nil : false
  }

  /// A trait is a string, `.trait(name:)`, `.default(enabledTraits:)` or `.defaults`.
  private static func name(ofTrait trait: ManifestValue) -> String? {
    guard let record = trait.record else { return trait.text }
    return record.name.hasPrefix(TraitRequest.defaults) ? TraitRequest.defaults : record["name"].text
  }
}
