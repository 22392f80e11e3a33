import TenonSource

/// Follows `import` lines from a target through the modules in reach, and says what it could not find.
struct ImportWalk {
  private(set) var inputs: [ModuleInput] = []
  /// Whether any module may have conditions that are not known.
  private(set) var hasUnknownFlags: Bool = false
  private(set) var problems: [SourceProblem] = []
  private(set) var watched: [FilePath] = []
  /// Whether any file imports a module that was not found.
  private(set) var missedAny: Bool = false

  private let modulesByName: [String: [ProjectModule]]
  private let settings: SettingsFile
  private let platform: Platform?
  private let scans: ImportScans
  private var reached: Set<String>
  private var reported: Set<String> = []

  /// Reads each module as `platform` builds it, or as a whole if that is nil.
  init(
    from target: ProjectModule, for platform: Platform?, among modules: [ProjectModule],
    settings: SettingsFile,
    scans: ImportScans
  ) {
    self.platform = platform
    self.scans = scans
    modulesByName = Dictionary(grouping: modules, by: \.name)
    self.settings = settings
    reached = KnownModules.tenon.union(settings.ignored).union([target.name])
    let stated: ProjectModule? = settings.modules.first { $0.name == target.name }
    var pending: ArraySlice<ProjectModule> = [stated ?? target]
    while let module = pending.popFirst() {
      pending += read(module.built(for: platform), for: target.built(for: platform))
    }
    if inputs[0].paths.isEmpty {
      problems.append(
        SourceProblem(
          "no Swift file of '\(target.targetName)' was found, so nothing was read", at: target.origin,
          fix: "name its folders under \"modules\" in \(settings.path.text)"))
    }
  }

  /// Adds a module, and returns those that it is the first to import.
  private mutating func read(_ module: ProjectModule, for target: ProjectModule) -> [ProjectModule] {
    let files: [FilePath] = module.sources.swiftFiles()
    var input: ModuleInput = ModuleInput(
      name: module.name, paths: files.map(\.text), flags: module.flags, language: module.language)
    input.undecidedFlags = module.undecidedFlags
    inputs.append(input)
    problems += module.settingProblems + module.fileProblems
    if module.hasUnknownFlags { hasUnknownFlags = true }
    watched += module.sources.files + module.sources.folders
    var next: [ProjectModule] = []
    for file in files {
      let imports: [ImportScan.Import] = scans.imports(of: file)
      for statement in imports where !reached.contains(statement.module) {
        if let found = best(called: statement.module, for: module, system: target.operatingSystem) {
          reached.insert(found.name)
          next.append(found)
        } else if !KnownModules.isOfSystem(statement.module), !statement.isOptional {
          missedAny = true
          // An assembly is named only where Tenon is imported, and an app has many modules that have none.
          if imports.contains(where: { KnownModules.tenon.contains($0.module) }) {
            report(statement, in: file)
          }
        }
      }
    }
    return next
  }

  /// Several targets may build one module, as for iOS and for tvOS.
  private func best(called name: String, for importer: ProjectModule, system: String?) -> ProjectModule? {
    func rank(_ module: ProjectModule) -> Int {
      if module.origin == settings.path { return 0 }
      if module.origin == importer.origin, importer.targetDependencies.contains(module.targetName) {
        return 1
      }
      return module.operatingSystem == nil || module.operatingSystem == system ? 2 : 3
    }
    return modulesByName[name]?.min { rank($0) < rank($1) }
  }

  private mutating func report(_ statement: ImportScan.Import, in file: FilePath) {
    guard reported.insert(statement.module).inserted else { return }
    problems.append(
      SourceProblem(
        "the source of '\(statement.module)' was not found, so any wiring or protocol in it is not seen",
        at: file, line: statement.line,
        fix: "in \(settings.path.text), list its package or project under \"search\", "
          + "or write {\"ignore\": [\"\(statement.module)\"]}"))
  }
}
