import TenonSource

/// The source that one target of an Xcode project can see: its own module, and those that it imports, at any depth.
///
/// Xcode tells a plugin nothing of a target's dependencies, and lets a target import whatever the workspace has
/// built. So the modules are found by following `import` lines.
package struct TargetSources {
  /// What to read.
  package struct Request {
    /// An `.xcodeproj` or an `.xcworkspace`.
    package var project: FilePath
    /// A target's name. Nil means the only app.
    package var target: String?
    package var configuration: ConfigurationChoice = .usual
    /// The system to read it for. Nil means each that it is built for.
    package var system: String?
    /// Xcode's own list of each target's files. It is preferred, and serves alone if the project cannot be read.
    package var targetFiles: [String: [FilePath]] = [:]
    /// Folders in which packages are checked out.
    package var checkouts: [FilePath] = []

    package init(project: FilePath, target: String? = nil) {
      self.project = project
      self.target = target
    }
  }

  /// The source as one or more platforms compile it.
  package struct Build {
    /// Nil if it stands for several.
    package let platform: Platform?
    /// The target's module first.
    package let inputs: [ModuleInput]
  }

  package let target: ProjectModule
  /// The configuration that was read; nil if none was chosen, or the project has none of that name.
  package let configuration: String?
  /// The project's configurations, the usual one first.
  package let configurations: [String]
  /// One for each platform, or only one if they all compile the same.
  package let builds: [Build]
  /// Whether any module may have conditions that are not known.
  package let hasUnknownFlags: Bool
  /// What could not be seen.
  package let problems: [SourceProblem]
  /// The files and folders on which all this depends.
  package let watched: [FilePath]

  package init(_ request: Request) throws(ProjectError) {
    let reading: ProjectReading = ProjectReading()
    let settings: SettingsFile = try SettingsFile(in: request.project.parent, reading: reading)
    let catalog: ModuleCatalog = try Self.catalog(for: request, settings: settings, reading: reading)
    let modules: [ProjectModule] = Self.modules(of: catalog, for: request)
    target = try Self.target(of: request, among: modules, unread: reading.problems + catalog.unreadable)
    configuration = catalog.configuration
    configurations = catalog.configurations
    let platforms: [Platform?] = Self.platforms(of: target, system: request.system)
    let scans: ImportScans = ImportScans()
    let walks: [ImportWalk] = platforms.map { [target] in
      ImportWalk(from: target, for: $0, among: settings.modules + modules, settings: settings, scans: scans)
    }
    let areAlike: Bool = walks.count > 1 && walks.allSatisfy { $0.inputs == walks[0].inputs }
    builds =
      areAlike
      ? [Build(platform: nil, inputs: walks[0].inputs)]
      : zip(platforms, walks).map { Build(platform: $0, inputs: $1.inputs) }
    hasUnknownFlags = walks.contains(where: \.hasUnknownFlags)
    for problem in walks.flatMap(\.problems) + (walks.contains(where: \.missedAny) ? catalog.unreadable : [])
    {
      reading.report(problem)
    }
    problems = reading.problems
    watched = reading.consulted.union(walks.flatMap(\.watched)).sorted()
  }

  /// Never empty. Nil stands for platforms that are not known.
  private static func platforms(of target: ProjectModule, system: String?) -> [Platform?] {
    // A package's target may be built for anything.
    let own: [Platform] = target.origin.isManifest ? [] : target.variants.map(\.platform)
    guard let system else { return own.isEmpty ? [nil] : own }
    let matching: [Platform] = own.filter { $0.system == system }
    return matching.isEmpty ? [Platform.all.first { $0.system == system }] : matching
  }

  private static func catalog(for request: Request, settings: SettingsFile, reading: ProjectReading)
    throws(ProjectError) -> ModuleCatalog
  {
    var catalog: ModuleCatalog = ModuleCatalog(choice: request.configuration, reading: reading)
    do {
      try catalog.add(request.project)
    } catch {
      guard !request.targetFiles.isEmpty else { throw error }
      reading.report(
        error.problem
          ?? SourceProblem(
            "\(error), so build settings and local packages are not known", at: request.project,
            fix: "name the packages in \(SettingsFile.name)"))
    }
    catalog.addWorkspaces(around: request.project)
    let searched: [FilePath] = settings.searched.flatMap {
      $0.hasExtension("xcworkspace") ? [$0] : $0.projectsAndPackagesWithin
    }
    catalog.add(searched, namedBy: settings.path)
    catalog.add(request.checkouts.flatMap(\.children).filter(\.isPackage), namedBy: request.project)
    return catalog
  }

  /// The catalog's modules, with Xcode's own word on the files of the project's targets.
  private static func modules(of catalog: ModuleCatalog, for request: Request) -> [ProjectModule] {
    var modules: [ProjectModule] = catalog.modules
    for (name, files) in request.targetFiles.sorted(by: { $0.key < $1.key }) {
      if let known = modules.firstIndex(where: {
        $0.origin.parent == request.project && $0.targetName == name
      }) {
        guard !files.isEmpty else { continue }
        modules[known].replaceFiles(with: files)
      } else {
        modules.append(
          ProjectModule(
            name: name.asModuleName, targetName: name, kind: .unknown, origin: request.project,
            sources: ModuleSources(files: files)))
      }
    }
    return modules
  }

  private static func target(of request: Request, among modules: [ProjectModule], unread: [SourceProblem])
    throws(ProjectError)
    -> ProjectModule
  {
    let isProject: Bool = request.project.hasExtension("xcodeproj")
    let own: [ProjectModule] = modules.filter {
      isProject ? request.project.contains($0.origin) : !$0.origin.isManifest
    }
    let apps: [ProjectModule] = own.filter { $0.kind == .application }
    let found: ProjectModule? =
      if let name = request.target {
        (own + modules).first { $0.targetName == name } ?? (own + modules).first { $0.name == name }
      } else {
        apps.count == 1 ? apps.first : own.count == 1 ? own.first : nil
      }
    if let found { return found }
    let names: String = own.map { "'\($0.targetName)'" }.joined(separator: ", ")
    let complaint: String =
      request.target.map { "'\(request.project.name)' has no target '\($0)'" }
      ?? "'\(request.project.name)' has \(apps.isEmpty ? "no app" : "several apps")"
    let advice: String = own.isEmpty ? "" : "; pass --target with one of: \(names)"
    // The target may be in a project that was not read.
    throw ProjectError(complaint + advice + unread.map { "\n\($0.place): note: \($0.message)" }.joined())
  }
}
