import SwiftSyntax
import TenonSource

/// What a `Package.swift` says of its modules. Plugins are not told how a target is compiled, so the tools read that here.
package struct PackageManifest {
  package let path: FilePath
  /// What could not be read of it.
  package private(set) var problems: [SourceProblem]

  private let package: ManifestRecord
  private let settings: TargetSettings
  private var targets: [ManifestTarget] = []

  /// The system that runs manifests here.
  package static let host: String = BuildConditions.hostOperatingSystem ?? "macOS"

  /// Reads the manifest at `path`, or the variant beside it that this toolchain would use.
  package init(at path: FilePath, host: String = Self.host, reading: ProjectReading) throws(ProjectError) {
    guard let plain = try reading.text(at: path) else {
      throw ProjectError("'\(path.parent.text)' has no \(path.name)")
    }
    let used: FilePath = ToolsVersion.variant(of: path, whoseVersionIs: ToolsVersion(manifest: plain)) ?? path
    let text: String = used == path ? plain : try reading.text(at: used) ?? plain
    let index: SourceIndex = SourceIndex(
      reading: [ModuleInput(name: "Manifest", paths: [used.text])], conditions: .undecided)
    guard let tree = index.files.first?.tree else {
      let problem: SourceProblem? = index.problems.first
      throw ProjectError(
        problem?.message ?? "this is not a file", at: used, line: problem?.place.line ?? 1,
        fix: problem?.fix ?? "replace it")
    }
    let result: (package: ManifestRecord?, isWhole: Bool) = ManifestInterpreter.package(in: tree, host: host)
    self.path = path
    problems = index.problems
    if !result.isWhole {
      problems.append(
        SourceProblem(
          "this manifest runs for too long to be read to its end", at: used, fix: "write its targets out"))
    }
    package = result.package ?? ManifestRecord("Package")
    settings = TargetSettings(package: package, toolsVersion: ToolsVersion(manifest: text), manifest: tree)
    targets = ManifestTarget.all(of: package, in: path.parent)
  }

  /// The packages that it depends on by path.
  var localPackages: [FilePath] { dependencies.compactMap { $0["path"].text }.map(path.parent.joined) }

  /// For each module that may define availability macros, every word that may name one. Manifests assemble them
  /// from parts.
  package var availabilityMacroWords: [String: Set<String>] {
    let build: PackageBuild = build(among: [], isDebug: nil)
    return targets.reduce(into: [:]) { words, target in
      words[target.name.asModuleName] = settings.read(target.settings, in: build).availabilityMacroWords
    }
  }

  /// Its modules, with the traits that `requests` ask of it, or else its default ones.
  package func modules(among requests: [TraitRequest] = [], isDebug: Bool? = nil) -> [ProjectModule] {
    let build: PackageBuild = build(among: requests, isDebug: isDebug)
    return targets.map { target in
      var whole: ProjectModule = module(of: target, in: build)
      guard target.hasConditionalSettings else { return whole }
      whole.variants = Platform.all.map { platform in
        var own: PackageBuild = build
        own.platform = platform
        return (platform, module(of: target, in: own))
      }
      return whole
    }
  }

  /// What some packages ask of their dependencies, after `given`. Each should come after those that depend on it.
  package static func traitRequests(of manifests: [PackageManifest], after given: [TraitRequest] = [])
    -> [TraitRequest]
  {
    manifests.reduce(given) { requests, manifest in
      let build: PackageBuild = manifest.build(among: requests, isDebug: nil)
      return requests + manifest.dependencies.map { build.request(of: $0, from: manifest.path.parent) }
    }
  }

  private var dependencies: [ManifestRecord] { package["dependencies"].elements.compactMap(\.record) }

  private func build(among requests: [TraitRequest], isDebug: Bool?) -> PackageBuild {
    PackageBuild(
      of: package, asking: TraitRequest.traits(ofPackageIn: path.parent, among: requests), isDebug: isDebug)
  }

  private func module(of target: ManifestTarget, in build: PackageBuild) -> ProjectModule {
    let read: TargetSettings.Reading = settings.read(target.settings, in: build)
    return ProjectModule(
      name: target.name.asModuleName, targetName: target.name, kind: target.isTest ? .test : .other,
      origin: path,
      sources: target.sources,
      flags: read.flags + build.traits.sorted() + ["SWIFT_PACKAGE"]
        + (build.isDebug == true ? ["DEBUG"] : []),
      undecidedFlags: read.undecidedFlags, hasUnknownFlags: read.hasUnknownFlags || !problems.isEmpty,
      language: read.language, settingProblems: problems)
  }
}
