import SwiftSyntax
import TenonSource

/// What a `Package.swift` says of its modules. Plugins are not told how a target is compiled, so the tools read that here.
package struct PackageManifest {
  package let path: FilePath
  package private(set) var modules: [ProjectModule] = []
  /// The packages that it depends on by path.
  private(set) var localPackages: [FilePath] = []
  /// For each module that may define availability macros, every word that may name one. Manifests assemble them
  /// from parts.
  package private(set) var availabilityMacroWords: [String: Set<String>] = [:]

  /// The system that runs manifests here.
  package static let host: String = BuildConditions.hostOperatingSystem ?? "macOS"

  /// Reads the manifest at `path`, or the variant beside it that this toolchain would use. Nil if there is none.
  package init?(at path: FilePath, host: String = Self.host, reading: ProjectReading) {
    guard let plain = reading.text(at: path) else { return nil }
    let variant: FilePath? = ToolsVersion.variant(of: path, whoseVersionIs: ToolsVersion(manifest: plain))
    let text: String = variant.flatMap(reading.text) ?? plain
    self.path = path
    let index: SourceIndex = SourceIndex(sources: [("Manifest", path.text, text)])
    guard let tree = index.files.first?.tree else { return }
    let package: ManifestRecord =
      ManifestInterpreter.package(in: tree, host: host) ?? ManifestRecord("Package")
    let settings: TargetSettings = TargetSettings(
      package: package, toolsVersion: ToolsVersion(manifest: text), manifest: tree)
    localPackages = package["dependencies"].elements.compactMap { $0.record?["path"].text }.map(
      path.parent.joined)
    for target in package["targets"].elements.compactMap(\.record) { add(target, settings: settings) }
    if package["targets"].elements.contains(where: { !$0.isWholeTarget })
      || package["targets"].elements.isEmpty
    {
      addTargetsByFolder(settings: settings)
    }
  }

  private mutating func add(_ target: ManifestRecord, settings: TargetSettings) {
    guard ManifestValue.record(target).isWholeTarget, let name = target["name"].text, target.name != "plugin"
    else {
      return
    }
    let isTest: Bool = target.name == "testTarget"
    let homes: [String] = (isTest ? ["Tests"] : []) + ["Sources", "Source", "src", "srcs"]
    let usual: [FilePath] = homes.map { path.parent.joined($0).joined(name) }
    // A package's only target may lie in Sources itself.
    var flat: FilePath? {
      usual[0].parent.children.contains { $0.hasExtension("swift") } ? usual[0].parent : nil
    }
    let folder: FilePath =
      target["path"].text.map(path.parent.joined) ?? usual.first(where: \.exists) ?? flat ?? usual[0]
    var sources: ModuleSources = ModuleSources()
    if !["binaryTarget", "systemLibrary", "macro"].contains(target.name) {
      let chosen: [FilePath] = target["sources"].texts.map(folder.joined)
      let resources: [String] = target["resources"].elements.compactMap { $0.record?.unlabelled.first?.text }
      sources.folders = chosen.isEmpty ? [folder] : chosen
      sources.exclusions = (target["exclude"].texts + resources).map(folder.joined)
    }
    let read: TargetSettings.Reading = settings.read(target["swiftSettings"])
    modules.append(
      ProjectModule(
        name: name.asModuleName, targetName: name, kind: isTest ? .test : .other, origin: path,
        sources: sources,
        flags: read.flags + ["SWIFT_PACKAGE"], language: read.language))
    availabilityMacroWords[name.asModuleName] = read.availabilityMacroWords
  }

  /// Where the list of targets cannot be worked out, the usual folders stand for the rest of them.
  private mutating func addTargetsByFolder(settings: TargetSettings) {
    for (home, kind) in [("Sources", "target"), ("Tests", "testTarget")] {
      for folder in path.parent.joined(home).children where folder.isFolder {
        let isKnown: Bool = modules.contains { module in
          module.targetName == folder.name || module.sources.folders.contains(where: folder.contains)
        }
        guard !isKnown else { continue }
        let target: ManifestRecord = ManifestRecord(kind)
        target.labelled = ["name": .text(folder.name), "swiftSettings": .unknown]
        add(target, settings: settings)
      }
    }
  }
}

extension ManifestValue {
  fileprivate var isWholeTarget: Bool {
    guard let record, ManifestRecord.targetTypes[record.name] != nil else { return false }
    return record["name"].text != nil && record["path"].isEqual(to: .nothing) != nil
  }
}
