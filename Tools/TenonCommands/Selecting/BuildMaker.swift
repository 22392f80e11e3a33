import TenonProject
import TenonSource

/// Divides the source that was selected into builds, and gives each its conditions and settings.
struct BuildMaker {
  let arguments: Arguments
  let purpose: SourcePurpose
  /// What `--os` names.
  let system: String?
  let project: TargetSources?
  let paths: [ModuleInput]
  let plugin: PluginFolder?
  /// What could not be seen while the source was sought.
  let problems: [SourceProblem]

  func builds() throws -> [SourceBuild] {
    if let project {
      return try project.builds.map {
        try build(of: $0.inputs + paths, for: $0.platform, isOnlyOne: project.builds.count == 1)
      }
    }
    // Plain folders may hold the files of several platforms, if a project beside them says so.
    let whole: SourceBuild = try build(of: paths, for: nil, isOnlyOne: true)
    let omissions: [PlatformOmission] = whole.languages.omissions.filter {
      system == nil || $0.platform.system == system
    }
    let excluded: Set<String> = whole.languages.excluded
    guard !omissions.isEmpty else {
      return excluded.isEmpty ? [whole] : [try build(without: excluded, for: nil, isOnlyOne: true)]
    }
    return try omissions.map {
      try build(without: $0.files.union(excluded), for: $0.platform, isOnlyOne: omissions.count == 1)
    }
  }

  private func build(without omitted: Set<String>, for platform: Platform?, isOnlyOne: Bool) throws
    -> SourceBuild
  {
    var finder: SourceFinder = SourceFinder()
    var inputs: [ModuleInput] = paths
    for position in inputs.indices {
      inputs[position].paths = finder.files(ofAll: [paths[position]]).map(\.path).filter {
        !omitted.contains($0)
      }
    }
    return try build(of: inputs, for: platform, isOnlyOne: isOnlyOne, besides: finder.problems)
  }

  private func build(
    of named: [ModuleInput], for platform: Platform?, isOnlyOne: Bool, besides unread: [SourceProblem] = []
  ) throws -> SourceBuild {
    var conditions: BuildConditions = conditions(for: platform, isOnlyOne: isOnlyOne)
    let languages: LanguageSelection = try LanguageSelection(
      arguments, inputs: named, conditions: conditions, for: purpose)
    // Which folders are modules for mocks is known only once they have been read.
    if !purpose.isMocking, let complaint = languages.complaint(ifNotAmong: moduleNames) {
      throw UsageError(complaint)
    }
    var inputs: [ModuleInput] = languages.applied(to: named)
    inputs[0].problems = problems + unread + languages.problems.filter { !problems.contains($0) }
    if languages.hasUnknownFlags { conditions.areFlagsComplete = false }
    return SourceBuild(platform: platform, inputs: inputs, conditions: conditions, languages: languages)
  }

  private var moduleNames: [String] {
    let inputs: [ModuleInput] = (project?.builds.flatMap(\.inputs) ?? []) + paths
    var finder: SourceFinder = SourceFinder()
    return inputs.compactMap(\.name) + finder.files(ofAll: inputs).map(\.module)
  }

  private func conditions(for platform: Platform?, isOnlyOne: Bool) -> BuildConditions {
    // An `#if` that the arguments leave open is copied into mocks, so that one output serves every build.
    let isOpen: Bool = purpose.isMocking || arguments.has(SourceSelection.undecidedFlags)
    var conditions: BuildConditions = BuildConditions(
      flags: Set(arguments.values(of: SourceSelection.define)),
      areFlagsComplete: !isOpen && project?.hasUnknownFlags != true, operatingSystem: system)
    conditions.unsetFlags = Set(arguments.values(of: SourceSelection.undefine))
    if !purpose.isMocking || !isOnlyOne {
      let usual: String? = project.map(\.target.operatingSystem) ?? BuildConditions.hostOperatingSystem
      conditions.operatingSystem = system ?? platform?.system ?? usual
      conditions.platformAnswers = platform?.answers ?? [:]
    }
    if let project {
      // Each module that has DEBUG in this configuration has it among its own flags.
      if project.configuration != nil, !project.hasUnknownFlags { conditions.unsetFlags.insert("DEBUG") }
    } else if !purpose.isMocking, let isDebug = plugin?.isDebug {
      if isDebug { conditions.flags.insert("DEBUG") } else { conditions.unsetFlags.insert("DEBUG") }
    }
    return conditions
  }
}
