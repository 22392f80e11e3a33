import TenonSource

/// The modules of the packages and Xcode projects around some files: what tells how bare paths are compiled.
package struct NearbyModules {
  package private(set) var manifests: [PackageManifest] = []
  /// The projects and manifests around them that cannot be read.
  package private(set) var problems: [SourceProblem] = []

  private var modulesByFolder: [FilePath: [ProjectModule]] = [:]
  private let reading: ProjectReading = ProjectReading()

  package init() {}

  /// The module that has the most of these files, in the nearest package or project that has any.
  package mutating func owner(of files: [String]) -> ProjectModule? {
    // A sample decides as well as all of them, and a large app has thousands.
    let sample: [FilePath] = stride(from: 0, to: files.count, by: files.count / 64 + 1).map {
      FilePath(files[$0])
    }
    var counts: [(module: ProjectModule, count: Int)] = []
    for file in sample {
      for module in owners(of: file) {
        let position: Int? = counts.firstIndex {
          $0.module.origin == module.origin && $0.module.targetName == module.targetName
        }
        if let position { counts[position].count += 1 } else { counts.append((module, 1)) }
      }
    }
    // Bare paths are mostly passed to check an app, so it comes before its tests and frameworks.
    func rank(_ entry: (module: ProjectModule, count: Int)) -> (Int, Int) {
      (entry.module.kind == .application ? 1 : 0, entry.count)
    }
    return counts.max { rank($0) < rank($1) }?.module
  }

  /// Those of these files that a package which was found excludes from a target, and that no other target has.
  package func excluded(among files: [String]) -> Set<String> {
    let sources: [ModuleSources] = modulesByFolder.values.joined().filter(\.origin.isManifest).map(\.sources)
    let places: [FilePath] = sources.flatMap(\.placesOfOmissions)
    guard !places.isEmpty else { return [] }
    return Set(
      files.filter { text in
        let file: FilePath = FilePath(text)
        return places.contains { $0.contains(file) } && !sources.contains { $0.contains(file) }
      })
  }

  private mutating func owners(of file: FilePath) -> [ProjectModule] {
    for folder in file.parent.ancestors {
      let owners: [ProjectModule] = modules(describedIn: folder).filter { $0.sources.contains(file) }
      if !owners.isEmpty { return owners }
    }
    return []
  }

  package mutating func modules(describedIn folder: FilePath) -> [ProjectModule] {
    if let known = modulesByFolder[folder] { return known }
    var modules: [ProjectModule] = []
    for path in [folder.joined("Package.swift")] + folder.children(withExtension: "xcodeproj") {
      do throws(ProjectError) {
        if path.isManifest {
          let manifest: PackageManifest = try PackageManifest(at: path, reading: reading)
          manifests.append(manifest)
          problems += manifest.problems
          modules += manifest.modules()
        } else {
          modules += try XcodeProject(at: path, reading: reading).modules(configuration: nil)
        }
      } catch {
        // The paths were asked for, not this project, so one that is not there is no fault.
        if let problem = error.problem { problems.append(problem) }
      }
    }
    modulesByFolder[folder] = modules
    return modules
  }
}
