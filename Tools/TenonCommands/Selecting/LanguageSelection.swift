import TenonProject
import TenonSource

/// How each module is compiled: as its manifest or Xcode project says, and then as the arguments do.
struct LanguageSelection {
  private static let manifest: Option = Option(
    "--manifest", value: "FILE", help: "Take targets' settings from this Package.swift, not from the nearest."
  )
  private static let swift5: Option = Option(
    "--swift5", value: "NAME", help: "This module is built in the Swift 5 language mode.")
  private static let swift6: Option = Option(
    "--swift6", value: "NAME", help: "This module is built in the Swift 6 language mode.")
  private static let completeChecking: Option = Option(
    "--complete-checking", value: "NAME", help: "This module is built with complete concurrency checking.")
  private static let mainActor: Option = Option(
    "--main-actor", value: "NAME", help: "This module is built with default main-actor isolation.")
  private static let nonsending: Option = Option(
    "--nonsending", value: "NAME", help: "This module is built with NonisolatedNonsendingByDefault.")
  private static let feature: Option = Option(
    "--feature", value: "NAME=FEATURE", help: "This module is built with that upcoming feature.")
  static let options: [Option] = [manifest, swift5, swift6, completeChecking, mainActor, nonsending, feature]

  /// By module. A module that is not here has settings that are not known.
  private(set) var languages: [String: LanguageSettings] = [:]
  /// By module, the words that may name its availability macros.
  private(set) var availabilityMacroWords: [String: Set<String>] = [:]
  /// What could not be read of the manifests and projects that describe these modules.
  private(set) var problems: [SourceProblem] = []
  /// Whether those may set conditions that are not known.
  private(set) var hasUnknownFlags: Bool = false
  /// What each platform leaves out, if the files belong to a target whose platforms differ in that.
  private(set) var omissions: [PlatformOmission] = []
  /// The files that their package excludes, and that were found only by searching a folder around them.
  private(set) var excluded: Set<String> = []
  /// By module, the target that a manifest or a nearby project describes it as.
  private var targets: [String: ProjectModule] = [:]
  /// The options that describe a module, each with that module's name.
  private var described: [(option: Option, module: String)] = []
  private let conditions: BuildConditions
  private let purpose: SourcePurpose

  init(_ arguments: Arguments, inputs: [ModuleInput], conditions: BuildConditions, for purpose: SourcePurpose)
    throws
  {
    self.purpose = purpose
    self.conditions = conditions
    for input in inputs {
      if let name = input.name, languages[name] == nil { languages[name] = input.language }
    }
    if arguments.has(Self.manifest) {
      let manifests: [PackageManifest] = try arguments.values(of: Self.manifest).map {
        try PackageManifest(at: FilePath($0), reading: ProjectReading())
      }
      problems = manifests.flatMap(\.problems)
      add(manifests, owners: [])
    } else {
      addNearby(inputs.filter { $0.language == nil })
    }
    for case .option(let option, let value) in arguments.items { try apply(option, value) }
  }

  /// The inputs with their settings. A module that is guessed from paths gets its own in an input without paths.
  func applied(to inputs: [ModuleInput]) -> [ModuleInput] {
    let named: [ModuleInput] = inputs.map(applied(to:))
    guard inputs.contains(where: { $0.name == nil }) else { return named }
    return named
      + Set(languages.keys).union(targets.keys).subtracting(inputs.compactMap(\.name)).sorted().map {
        applied(to: ModuleInput(name: $0, paths: []))
      }
  }

  /// What to say of the first option that describes none of these modules. `modules` is asked only if need be.
  func complaint(ifNotAmong modules: @autoclosure () -> [String]) -> String? {
    guard !described.isEmpty else { return nil }
    let known: Set<String> = Set(modules())
    guard !known.isEmpty, let stray = described.first(where: { !known.contains($0.module) }) else {
      return nil
    }
    return "\(stray.option.name) names '\(stray.module)', which is not a module that was read; "
      + "use one of: \(known.sorted().joined(separator: ", "))"
  }

  /// An input that comes with conditions, as a plugin's does, has all of them already.
  private func applied(to input: ModuleInput) -> ModuleInput {
    guard let name = input.name else { return input }
    var input: ModuleInput = input
    if input.flags.isEmpty, input.language == nil, let target = targets[name] {
      input.flags = target.flags.filter { !conditions.unsetFlags.contains($0) }
      input.undecidedFlags += target.undecidedFlags
    }
    input.language = languages[name]
    return input
  }

  private mutating func take(_ target: ProjectModule, as name: String) {
    guard languages[name] == nil, targets[name] == nil else { return }
    let built: ProjectModule = target.built(forSystem: conditions.operatingSystem)
    (languages[name], targets[name]) = (built.language, built)
  }

  /// Takes the settings of the modules that own files, and then those of the manifests' other modules.
  private mutating func add(_ manifests: [PackageManifest], owners: [(name: String, module: ProjectModule)]) {
    // A package's debug settings go with DEBUG, as the package manager has it.
    let isRelease: Bool = conditions.areFlagsComplete || conditions.unsetFlags.contains("DEBUG")
    let isDebug: Bool? = conditions.flags.contains("DEBUG") ? true : isRelease ? false : nil
    var requests: [TraitRequest] = PackageManifest.traitRequests(of: manifests)
    // A build may turn off the default traits of the package that it starts from, so mocks keep their `#if`.
    if purpose.isMocking {
      requests += manifests.map { TraitRequest(location: $0.path.parent.text, traits: []) }
    }
    let modules: [ProjectModule] = manifests.flatMap { $0.modules(among: requests, isDebug: isDebug) }
    for (name, owner) in owners {
      take(
        modules.first { $0.origin == owner.origin && $0.targetName == owner.targetName } ?? owner, as: name)
      problems += owner.settingProblems.filter { !problems.contains($0) }
      if owner.hasUnknownFlags { hasUnknownFlags = true }
    }
    for module in modules { take(module, as: module.name) }
    for manifest in manifests {
      availabilityMacroWords.merge(manifest.availabilityMacroWords) { first, _ in first }
    }
  }

  /// A guessed name may not be the target's, so a module is matched by its files first, and only then by its name.
  private mutating func addNearby(_ inputs: [ModuleInput]) {
    var finder: SourceFinder = SourceFinder()
    var nearby: NearbyModules = NearbyModules()
    let files: [String: [FoundFile]] = Dictionary(grouping: finder.files(ofAll: inputs), by: \.module)
    var owners: [(name: String, module: ProjectModule)] = files.sorted { $0.key < $1.key }.compactMap {
      name, own in
      languages[name] == nil ? nearby.owner(of: own.map(\.path)).map { (name, $0) } : nil
    }
    omissions =
      owners.map { $1.omissions(among: files[$0]?.map(\.path) ?? []) }.first { !$0.isEmpty } ?? []
    excluded = nearby.excluded(among: files.values.joined().map(\.path)).subtracting(inputs.flatMap(\.paths))
    if case .mocking(let output?) = purpose, let owner = nearby.owner(of: [output]) {
      owners.append((owner.name, owner))
    }
    problems = nearby.problems
    hasUnknownFlags = !problems.isEmpty
    add(nearby.manifests, owners: owners)
  }

  private mutating func apply(_ option: Option, _ value: String) throws {
    switch option {
    case Self.swift5, Self.swift6: self[value].isSwift5 = option == Self.swift5
    case Self.completeChecking: self[value].checksConcurrency = true
    case Self.mainActor: self[value].isMainActorByDefault = true
    case Self.nonsending: self[value].enable("NonisolatedNonsendingByDefault")
    case Self.feature:
      let parts: [String] = value.split(separator: "=", maxSplits: 1).map(String.init)
      guard parts.count == 2 else {
        throw UsageError("--feature needs a module and a feature, as in App=InferSendableFromCaptures")
      }
      self[parts[0]].enable(parts[1])
    default: return
    }
    described.append((option, String(value.prefix { $0 != "=" })))
  }

  private subscript(module: String) -> LanguageSettings {
    get { languages[module] ?? LanguageSettings() }
    set { languages[module] = newValue }
  }
}
