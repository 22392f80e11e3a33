/// What an `.xcodeproj` says, in whichever format it is stored.
struct ProjectDescription {
  struct Configuration {
    let name: String
    /// Its `.xcconfig` file.
    let file: FilePath?
    let settings: Fields
  }

  struct Target {
    let name: String
    /// Such as `com.apple.product-type.application`.
    let productType: String
    let configurations: [Configuration]
    /// The names of the project's targets that it depends on.
    let dependencies: Set<String>
    var files: TargetFiles = TargetFiles()
  }

  /// The file that it was read from.
  let file: FilePath
  /// What `$(SRCROOT)` stands for.
  let sourceRoot: FilePath
  var configurations: [Configuration] = []
  var targets: [Target] = []
  /// The projects and packages that it names, wherever in its groups they stand.
  var neighbours: [FilePath] = []
  var traitRequests: [TraitRequest] = []
}

extension FilePath {
  /// Whether a project that names this place thereby takes in another project, or a package.
  var isProjectOrPackage: Bool { hasExtension("xcodeproj") || !hasExtension("swift") && isPackage }

  /// The projects and packages in a folder, at any depth, but not those inside one another.
  var projectsAndPackagesWithin: [FilePath] {
    var found: [FilePath] = []
    _ = descendants { folder in
      let isFound: Bool = folder.isProjectOrPackage
      if isFound { found.append(folder) }
      return !isFound && !folder.hasExtension("xcassets")
    }
    return found
  }
}
