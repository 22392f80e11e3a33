import TenonSource

/// A module, as a manifest, an Xcode project or the settings file describes it.
package struct ProjectModule {
  package enum Kind {
    case application, test, other
    /// Its project could not be read.
    case unknown
  }

  package var name: String
  /// What its project calls it.
  package var targetName: String
  package var kind: Kind = .other
  /// The file that describes it.
  package var origin: FilePath
  package var sources: ModuleSources
  /// The compilation conditions that are known to be set.
  package var flags: [String] = []
  /// Those that only some of its builds set.
  package var undecidedFlags: [String] = []
  /// Whether settings that cannot be worked out may set any other.
  package var hasUnknownFlags: Bool = false
  package var language: LanguageSettings?
  /// The name that `os(…)` matches, if it is built for one system only.
  package var operatingSystem: String?
  /// The targets of its own project that it names as dependencies.
  var targetDependencies: Set<String> = []
  /// What could not be read of its settings. It matters only if the module does.
  package var settingProblems: [SourceProblem] = []
  /// Its files that could not be found.
  var fileProblems: [SourceProblem] = []
  /// The module as each platform builds it, where the rest of this describes them all at once.
  var variants: [(platform: Platform, module: ProjectModule)] = []

  /// The module as a platform builds it, or as a whole if that is not one of its own.
  package func built(for platform: Platform?) -> ProjectModule {
    variants.first { $0.platform == platform }?.module ?? self
  }

  /// The module as it is built for a system that `os(…)` names.
  package func built(forSystem system: String?) -> ProjectModule {
    let matching: [ProjectModule] = variants.filter { $0.platform.system == system }.map(\.module)
    // Mac Catalyst is iOS to `os(…)`. A package is not built for it unless an app is.
    return matching.count == 1 || origin.isManifest ? matching.first ?? self : self
  }

  /// For each of its platforms, those of `files` that only others compile. Empty if all compile the same of them.
  package func omissions(among files: [String]) -> [PlatformOmission] {
    guard variants.count > 1, !origin.isManifest else { return [] }
    let compiled: [(text: String, path: FilePath)] = files.map { ($0, FilePath($0)) }.filter {
      sources.isCompiled($1)
    }
    let omissions: [PlatformOmission] = variants.map { platform, module in
      PlatformOmission(
        platform: platform, files: Set(compiled.filter { !module.sources.isCompiled($1) }.map(\.text)))
    }
    return omissions.contains { !$0.files.isEmpty } ? omissions : []
  }

  /// Takes another's word on its files. What its settings and platforms leave out is still left out.
  mutating func replaceFiles(with files: [FilePath]) {
    sources = ModuleSources(files: files, isCompiled: sources.isCompiled)
    for position in variants.indices { variants[position].module.replaceFiles(with: files) }
  }
}

/// The files of a module that one of its platforms does not compile.
package struct PlatformOmission {
  package let platform: Platform
  package let files: Set<String>
}

/// Where a module's Swift files are. Folders are listed only when asked, since most modules never are.
package struct ModuleSources {
  /// Files that are named one by one.
  package var files: [FilePath] = []
  /// Folders, each with all that is in it.
  package var folders: [FilePath] = []
  /// Files and folders within those that are left out.
  var exclusions: [FilePath] = []
  /// The folder of a package's target, if that lists only some of it as its source.
  var partlyListedFolder: FilePath?
  /// Decides by a file's path whether it is compiled after all.
  var isCompiled: (FilePath) -> Bool = { _ in true }

  /// Folders that Xcode and the package manager copy whole, whatever is in them.
  private static let bundles: [String] = ["bundle", "docc", "playground", "xcassets", "xcodeproj"]

  /// Whether the module has this Swift file, judged by its path alone.
  package func contains(_ file: FilePath) -> Bool {
    (folders.contains { $0.contains(file) } && !isExcluded(file) || files.contains(file)) && isCompiled(file)
  }

  /// The files and folders in which the module may leave out a file that lies among its own.
  var placesOfOmissions: [FilePath] { exclusions + [partlyListedFolder].compactMap { $0 } }

  func swiftFiles() -> [FilePath] {
    let listed: [FilePath] = folders.flatMap { root in
      root.descendants { folder in
        !isExcluded(folder) && !Self.bundles.contains(where: folder.hasExtension)
          && (folder == root || !folder.isPackage)
      }
    }
    let own: [FilePath] = listed.filter { !isExcluded($0) && !$0.isManifest }
    let compiled: [FilePath] = (files + own).filter { $0.hasExtension("swift") && isCompiled($0) }
    return Set(compiled.map(\.ignoringCase)).sorted()
  }

  private func isExcluded(_ path: FilePath) -> Bool { exclusions.contains { $0.contains(path) } }
}

extension FilePath {
  var isManifest: Bool { name == "Package.swift" || name.hasPrefix("Package@swift-") }
}

extension String {
  /// The name as a module's, as both build systems make it.
  package var asModuleName: String {
    let name: String = String(map { $0.isLetter || $0.isNumber ? $0 : "_" })
    return name.first?.isNumber == true ? "_" + name.dropFirst() : name
  }
}
