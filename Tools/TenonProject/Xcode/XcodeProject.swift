import TenonSource

/// The targets of an `.xcodeproj`, as modules.
struct XcodeProject {
  private let file: ProjectFile
  private let reading: ProjectReading
  private let folders: [SynchronizedFolder]

  init(_ file: ProjectFile, reading: ProjectReading) {
    self.file = file
    self.reading = reading
    folders = SynchronizedFolder.all(in: file)
  }

  /// The names of its build configurations, with the one that a developer most likely runs first.
  var configurations: [String] {
    let names: [String] = configurations(of: file.root).compactMap { $0.text("name") }
    return names.filter { $0 == "Debug" }
      + names.filter { $0 != "Debug" && $0.lowercased().contains("debug") }
      + names.filter { !$0.lowercased().contains("debug") }
  }

  /// Where `configuration` is nil or not this project's, a module has the first configuration's settings, and only
  /// the conditions that all of them set.
  func modules(configuration: String?) -> [ProjectModule] {
    let all: [String] = configurations
    let names: [String] = all.contains(configuration ?? "") ? [configuration ?? ""] : all.isEmpty ? [""] : all
    return file.objects(file.root, "targets").filter { $0.kind == "PBXNativeTarget" }.map {
      module(of: $0, configurations: names)
    }
  }

  private func module(of target: ProjectObject, configurations: [String]) -> ProjectModule {
    var problems: [SourceProblem] = []
    let platforms: [BuildSettings] = self.settings(of: target, in: configurations[0], problems: &problems)
    let settings: BuildSettings = platforms[0]
    let swift: [(language: LanguageSettings, flags: [String])] = platforms.map(\.swift)
    // What the platforms disagree on is left undecided.
    let language: LanguageSettings? = Set(swift.map(\.language)).count == 1 ? swift[0].language : nil
    var flags: [String] = swift[0].flags.filter { flag in swift.allSatisfy { $0.flags.contains(flag) } }
    let undecided: [String] = Set(swift.flatMap(\.flags)).subtracting(flags).sorted()
    var ignored: [SourceProblem] = []
    for other in configurations.dropFirst() where !flags.isEmpty {
      for platform in self.settings(of: target, in: other, problems: &ignored) {
        flags = flags.filter(platform.swift.flags.contains)
      }
    }
    let filters: [(FilePath) -> Bool] = platforms.map(\.sourceFilter)
    var sources: ModuleSources = ModuleSources(isCompiled: { file in filters.contains { $0(file) } })
    for reference in compiledReferences(of: target) where reference.text("path")?.hasSuffix(".swift") == true
    {
      if let place = file.place(of: reference) {
        sources.files.append(place)
      } else {
        problems.append(
          SourceProblem(
            "'\(reference.text("path") ?? "")' is placed by a build setting, and was not read", at: file.file,
            fix: "make its location relative to its group or to the project"))
      }
    }
    for folder in folders { folder.add(to: &sources, of: target) }
    let type: String = target.text("productType") ?? ""
    return ProjectModule(
      name: settings["PRODUCT_MODULE_NAME"].asModuleName, targetName: target.text("name") ?? "",
      kind: type.contains(".application") ? .application : type.contains("test") ? .test : .other,
      origin: file.file, sources: sources, flags: flags, undecidedFlags: undecided, language: language,
      operatingSystem: settings.operatingSystem,
      targetDependencies: Set(
        file.objects(target, "dependencies").flatMap { file.objects($0, "target") }.compactMap {
          $0.text("name")
        }),
      problems: problems)
  }

  private func compiledReferences(of target: ProjectObject) -> [ProjectObject] {
    file.objects(target, "buildPhases").filter { $0.kind == "PBXSourcesBuildPhase" }
      .flatMap { file.objects($0, "files") }.flatMap { file.objects($0, "fileRef") }
  }

  private func configurations(of owner: ProjectObject) -> [ProjectObject] {
    file.objects(owner, "buildConfigurationList").flatMap { file.objects($0, "buildConfigurations") }
  }

  private func settings(of target: ProjectObject, in name: String, problems: inout [SourceProblem])
    -> [BuildSettings]
  {
    let builtIn: [String: String] = [
      "CONFIGURATION": name, "TARGET_NAME": target.text("name") ?? "", "SRCROOT": file.sourceRoot.text,
      "PROJECT_DIR": file.sourceRoot.text,
      "PROJECT_NAME": String(file.path.name.dropLast(".xcodeproj".count)),
      "PRODUCT_NAME": "$(TARGET_NAME)", "PRODUCT_MODULE_NAME": "$(PRODUCT_NAME:default=$(TARGET_NAME))",
    ]
    var levels: [[BuildSettings.Assignment]] = [builtIn.map { BuildSettings.Assignment($0.key, $0.value) }]
    for configuration in [file.root, target].flatMap(configurations) where configuration.text("name") == name
    {
      if let path = configurationFile(of: configuration) {
        let base: ConfigurationFile = ConfigurationFile(at: path, namedBy: file.file, reading: reading)
        levels.append(base.assignments)
        problems += base.problems
      }
      let own: ProjectObject = ProjectObject(
        id: "", fields: configuration.fields["buildSettings"] as? [String: Any] ?? [:])
      levels.append(
        own.fields.keys.sorted().map { BuildSettings.Assignment($0, own.texts($0).joined(separator: " ")) })
    }
    return BuildSettings.forEachPlatform(levels: levels, configuration: name)
  }

  /// A file in a synchronized folder has no entry of its own, and is named by a path from the folder.
  private func configurationFile(of configuration: ProjectObject) -> FilePath? {
    let reference: ProjectObject? =
      ["baseConfigurationReference", "baseConfigurationReferenceAnchor"].flatMap {
        file.objects(configuration, $0)
      }.first
    return reference.flatMap(file.place)?.joined(
      configuration.text("baseConfigurationReferenceRelativePath") ?? "")
  }
}
