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
  /// Nearest first.
  private(set) var modules: [ProjectModule] = []
  /// The configurations of the first project.
  private(set) var configurations: [String] = []
  /// The one of them that is read.
  private(set) var configuration: String?
  /// Projects and packages that are named but cannot be read. They matter only if a module is missed.
  private(set) var unreadable: [SourceProblem] = []

  private let choice: ConfigurationChoice
  private let reading: ProjectReading
  private var seen: Set<FilePath> = []

  init(choice: ConfigurationChoice, reading: ProjectReading) {
    self.choice = choice
    self.reading = reading
  }

  /// Adds a project, workspace or package, and all that it leads to. Throws if that one cannot be read.
  mutating func add(_ start: FilePath) throws(ProjectError) { follow(try read(start)) }

  /// As ``add(_:)``, but only notes what cannot be read.
  mutating func add(_ places: [FilePath], namedBy namer: FilePath) { follow(places.map { ($0, namer) }) }

  private mutating func follow(_ places: [(place: FilePath, namer: FilePath)]) {
    var pending: ArraySlice<(place: FilePath, namer: FilePath)> = places[...]
    while let (place, namer) = pending.popFirst() {
      do {
        pending += try read(place)
      } catch {
        unreadable.append(
          SourceProblem(error.description, at: namer, fix: "fetch or generate it, or stop naming it here"))
      }
    }
  }

  /// Adds the modules of one place, and returns the places that it names.
  private mutating func read(_ place: FilePath) throws(ProjectError) -> [(place: FilePath, namer: FilePath)] {
    guard seen.insert(place.resolved).inserted else { return [] }
    if place.hasExtension("xcodeproj") {
      let file: ProjectFile = try ProjectFile(at: place, reading: reading)
      let project: XcodeProject = XcodeProject(file, reading: reading)
      if configurations.isEmpty { choose(among: project.configurations) }
      modules += project.modules(configuration: configuration)
      return file.neighbours().map { ($0, file.file) }
    }
    if place.hasExtension("xcworkspace") {
      guard let workspace = WorkspaceFile(at: place, reading: reading) else {
        throw ProjectError("'\(place.text)' has no contents.xcworkspacedata that can be read")
      }
      return workspace.members.map { ($0, workspace.file) }
    }
    guard let manifest = PackageManifest(at: place.joined("Package.swift"), host: "macOS", reading: reading)
    else {
      throw ProjectError("'\(place.text)' has no Package.swift that can be read")
    }
    modules += manifest.modules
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
