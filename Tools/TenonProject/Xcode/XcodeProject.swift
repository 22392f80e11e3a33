import TenonSource

/// The targets of an `.xcodeproj`, as modules.
final class XcodeProject {
  let description: ProjectDescription

  private let reading: ProjectReading
  /// Most targets share their configuration files.
  private var configurationFiles: [FilePath: ConfigurationFile] = [:]

  init(at path: FilePath, reading: ProjectReading) throws(ProjectError) {
    self.reading = reading
    let (tree, table): (FilePath, FilePath) = (path.joined("project.xcproj"), path.joined("project.pbxproj"))
    let found: ProjectDescription?
    if let text = try reading.text(at: tree) {
      found = FileTreeProject(Fields(try StructuredText.json(text, of: tree)), of: tree)?.description
    } else if let text = try reading.text(at: table) {
      // Xcode reads the table as JSON too, and some generators write that.
      let isJSON: Bool = text.prefixMatch(of: /\s*\{\s*"[^"]*"\s*:/) != nil
      let contents: Any =
        isJSON ? try StructuredText.json(text, of: table) : try StructuredText.propertyList(text, of: table)
      found = ObjectTableProject(Fields(contents), of: table)?.description
    } else {
      throw ProjectError("'\(path.text)' has no project.pbxproj or project.xcproj")
    }
    guard let found else {
      throw ProjectError(
        "this is not a project file", at: tree.exists ? tree : table, fix: "restore it, or generate it again")
    }
    description = found
  }

  /// The names of its build configurations, with the one that a developer most likely runs first.
  var configurations: [String] {
    let names: [String] = description.configurations.map(\.name)
    return names.filter { $0 == "Debug" }
      + names.filter { $0 != "Debug" && $0.lowercased().contains("debug") }
      + names.filter { !$0.lowercased().contains("debug") }
  }

  /// Where `configuration` is nil or not this project's, a module has the first configuration's settings, and only
  /// the conditions that all of them set.
  func modules(configuration: String?) -> [ProjectModule] {
    let all: [String] = configurations
    let names: [String] = all.contains(configuration ?? "") ? [configuration ?? ""] : all.isEmpty ? [""] : all
    return description.targets.map { target in
      let levels: [Levels] = names.map { self.levels(of: target, in: $0) }
      let platforms: [Platform] = levels[0].settings(for: nil).platforms
      let variants: [(platform: Platform, module: ProjectModule)] = platforms.map {
        ($0, module(of: target, levels: levels, platform: $0))
      }
      return variants.isEmpty ? module(of: target, levels: levels, platform: nil) : Self.merged(variants)
    }
  }

  /// All that sets a target's settings in one configuration, from the weakest to the one that wins.
  private struct Levels {
    let configuration: String
    var assignments: [BuildSettings.Assignment]
    var problems: [SourceProblem] = []

    func settings(for platform: Platform?) -> BuildSettings {
      BuildSettings(assignments, configuration: configuration, platform: platform)
    }
  }

  private func module(of target: ProjectDescription.Target, levels: [Levels], platform: Platform?)
    -> ProjectModule
  {
    let settings: BuildSettings = levels[0].settings(for: platform)
    var (language, flags, hasUnknownFlags): (LanguageSettings, [String], Bool) = settings.swift
    for other in levels.dropFirst() where !flags.isEmpty {
      flags = flags.filter(other.settings(for: platform).swift.flags.contains)
    }
    if !levels[0].problems.isEmpty { hasUnknownFlags = true }
    let type: String = target.productType
    return ProjectModule(
      name: settings["PRODUCT_MODULE_NAME"].asModuleName, targetName: target.name,
      kind: type.contains(".application") ? .application : type.contains("test") ? .test : .other,
      origin: description.file,
      sources: target.files.sources(for: platform, isCompiled: settings.sourceFilter),
      flags: flags, hasUnknownFlags: hasUnknownFlags, language: language, operatingSystem: platform?.system,
      targetDependencies: target.dependencies, settingProblems: levels[0].problems,
      fileProblems: target.files.unplaced.map {
        SourceProblem(
          "'\($0)' is placed by a build setting, and was not read", at: description.file,
          fix: "make its location relative to its group or to the project")
      })
  }

  /// One module with the files of all platforms, in which what they disagree on is left undecided.
  private static func merged(_ variants: [(platform: Platform, module: ProjectModule)]) -> ProjectModule {
    let modules: [ProjectModule] = variants.map(\.module)
    var whole: ProjectModule = modules[0]
    whole.variants = variants
    whole.flags = whole.flags.filter { flag in modules.allSatisfy { $0.flags.contains(flag) } }
    whole.undecidedFlags = Set(modules.flatMap(\.flags)).subtracting(whole.flags).sorted()
    whole.hasUnknownFlags = modules.contains(where: \.hasUnknownFlags)
    if Set(modules.map(\.language)).count > 1 { whole.language = nil }
    if Set(modules.map(\.operatingSystem)).count > 1 { whole.operatingSystem = nil }
    whole.sources.isCompiled = { file in modules.contains { $0.sources.isCompiled(file) } }
    return whole
  }

  private func levels(of target: ProjectDescription.Target, in name: String) -> Levels {
    let folder: FilePath = description.file.parent
    let project: String = String(folder.name.dropLast(".xcodeproj".count))
    let root: String = description.sourceRoot.text
    let builtIn: [String: String] = [
      "TARGET_NAME": target.name, "TARGETNAME": target.name, "PROJECT": project, "PROJECT_NAME": project,
      "SRCROOT": root, "SOURCE_ROOT": root, "PROJECT_DIR": root, "PROJECT_FILE_PATH": folder.text,
      "PRODUCT_NAME": "$(TARGET_NAME)", "PRODUCT_MODULE_NAME": "$(PRODUCT_NAME:default=$(TARGET_NAME))",
    ]
    var levels: Levels = Levels(
      configuration: name, assignments: builtIn.map { BuildSettings.Assignment($0, $1) })
    for owner in [description.configurations, target.configurations] {
      guard let configuration = owner.first(where: { $0.name == name }) else { continue }
      if let base = configuration.file.map(configurationFile) {
        levels.assignments += base.assignments
        levels.problems += base.problems
      }
      // In this order a setting with a condition follows the plain one, and so overrides it.
      levels.assignments += configuration.settings.textLists.sorted { $0.key < $1.key }.map {
        BuildSettings.Assignment($0, $1.joined(separator: " "))
      }
    }
    return levels
  }

  private func configurationFile(at path: FilePath) -> ConfigurationFile {
    let file: ConfigurationFile =
      configurationFiles[path]
      ?? ConfigurationFile(
        at: path, namedBy: description.file, projectFolder: description.sourceRoot, reading: reading)
    configurationFiles[path] = file
    return file
  }
}
