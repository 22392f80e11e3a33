import TenonSource

/// Which build configuration of a project to read.
package enum ConfigurationChoice {
  /// Debug, or the nearest that the project has to it.
  case usual
  /// Only the conditions on which all configurations agree are decided.
  case any
  /// As ``any``, if the project has none of this name.
  case named(String)
}

/// Every module within reach of a project: its targets, and those of the projects and packages around it.
struct ModuleCatalog {
  /// The configurations of the first project.
  private(set) var configurations: [String] = []
  /// The one of them that is read.
  private(set) var configuration: String?
  /// Projects and packages that are named but absent, and broken workspaces nearby. They matter only if a module is missed.
  private(set) var unreadable: [SourceProblem] = []

  private let choice: ConfigurationChoice
  private let reading: ProjectReading
  private var seen: Set<FilePath> = []
  private var projects: [XcodeProject] = []
  private var manifests: [PackageManifest] = []

  init(choice: ConfigurationChoice, reading: ProjectReading) {
    self.choice = choice
    self.reading = reading
  }

  /// The projects' targets and then the packages', each nearest first.
  var modules: [ProjectModule] {
    let requests: [TraitRequest] = PackageManifest.traitRequests(
      of: manifests, after: projects.flatMap(\.description.traitRequests))
    // Xcode builds packages for debugging when the configuration's name suggests it.
    let isDebug: Bool? = configuration.map {
      ["debug", "development"].contains(where: $0.lowercased().contains)
    }
    return projects.flatMap { $0.modules(configuration: configuration) }
      + manifests.flatMap { $0.modules(among: requests, isDebug: isDebug) }
  }

  /// Adds a project, workspace or package, and all that it leads to. Throws if that one cannot be read.
  mutating func add(_ start: FilePath) throws(ProjectError) { follow(try read(start)) }

  /// As ``add(_:)``, but only notes what cannot be read.
  mutating func add(_ places: [FilePath], namedBy namer: FilePath) { follow(places.map { ($0, namer) }) }

  /// Adds the other members of each workspace that holds a project.
  mutating func addWorkspaces(around project: FilePath) {
    for path in WorkspaceFile.paths(around: project) {
      do {
        let workspace: WorkspaceFile = try WorkspaceFile(at: path, reading: reading)
        if workspace.holds(project) { add(workspace.members, namedBy: workspace.file) }
      } catch {
        if let problem = error.problem { unreadable.append(problem) }
      }
    }
  }

  private mutating func follow(_ places: [(place: FilePath, namer: FilePath)]) {
    var pending: ArraySlice<(place: FilePath, namer: FilePath)> = places[...]
    while let (place, namer) = pending.popFirst() {
      do {
        pending += try read(place)
      } catch {
        if let problem = error.problem {
          reading.report(problem)
        } else {
          unreadable.append(
            SourceProblem(error.description, at: namer, fix: "fetch or generate it, or stop naming it here"))
        }
      }
    }
  }

  /// Adds the modules of one place, and returns the places that it names.
  private mutating func read(_ place: FilePath) throws(ProjectError) -> [(place: FilePath, namer: FilePath)] {
    guard seen.insert(place.resolved).inserted else { return [] }
    if place.hasExtension("xcodeproj") {
      let project: XcodeProject = try XcodeProject(at: place, reading: reading)
      if configurations.isEmpty { choose(among: project.configurations) }
      projects.append(project)
      return project.description.neighbours.map { ($0, project.description.file) }
    }
    if place.hasExtension("xcworkspace") {
      let workspace: WorkspaceFile = try WorkspaceFile(at: place, reading: reading)
      return workspace.members.map { ($0, workspace.file) }
    }
    let manifest: PackageManifest = try PackageManifest(
      at: place.joined("Package.swift"), host: "macOS", reading: reading)
    manifests.append(manifest)
    return manifest.localPackages.map { ($0, manifest.path) }
  }

  private mutating func choose(among names: [String]) {
    configurations = names
    switch choice {
    case .usual: configuration = names.first
    case .any: configuration = nil
    case .named(let name): configuration = names.contains(name) ? name : nil
    }
  }
}
