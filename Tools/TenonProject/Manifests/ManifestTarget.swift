/// A target of a package, and where its files are.
struct ManifestTarget {
  let name: String
  let isTest: Bool
  /// Its `swiftSettings`.
  let settings: ManifestValue
  private(set) var sources: ModuleSources = ModuleSources()

  var hasConditionalSettings: Bool { settings.elements.contains { ($0.record?.unlabelled.count ?? 0) > 1 } }

  /// Where the list of targets cannot be worked out, the usual folders stand for the rest of them.
  static func all(of package: ManifestRecord, in root: FilePath) -> [ManifestTarget] {
    let listed: [ManifestValue] = package["targets"].elements
    let whole: [ManifestRecord] = listed.compactMap(\.record).filter(\.isWholeTarget)
    var targets: [ManifestTarget] = whole.filter { $0.name != "plugin" }.map { ManifestTarget($0, in: root) }
    guard listed.isEmpty || whole.count < listed.count else { return targets }
    for (home, kind) in [("Sources", "target"), ("Tests", "testTarget")] {
      for folder in root.joined(home).children where folder.isFolder {
        let isKnown: Bool = targets.contains {
          $0.name == folder.name || $0.sources.folders.contains(where: folder.contains)
        }
        guard !isKnown else { continue }
        let record: ManifestRecord = ManifestRecord(kind)
        record.labelled = ["name": .text(folder.name), "swiftSettings": .unknown]
        targets.append(ManifestTarget(record, in: root))
      }
    }
    return targets
  }

  private init(_ target: ManifestRecord, in root: FilePath) {
    let name: String = target["name"].text ?? ""
    self.name = name
    isTest = target.name == "testTarget"
    settings = target["swiftSettings"]
    guard !["binaryTarget", "systemLibrary", "macro"].contains(target.name) else { return }
    let homes: [String] = (isTest ? ["Tests"] : []) + ["Sources", "Source", "src", "srcs"]
    let usual: [FilePath] = homes.map { root.joined($0).joined(name) }
    // A package's only target may lie in Sources itself.
    var flat: FilePath? { usual[0].parent.children(withExtension: "swift").isEmpty ? nil : usual[0].parent }
    let folder: FilePath =
      target["path"].text.map(root.joined) ?? usual.first(where: \.exists) ?? flat ?? usual[0]
    let chosen: [FilePath] = target["sources"].texts.map(folder.joined)
    let resources: [String] = target["resources"].elements.compactMap { $0.record?.unlabelled.first?.text }
    sources.folders = chosen.isEmpty ? [folder] : chosen
    sources.partlyListedFolder = chosen.isEmpty ? nil : folder
    sources.exclusions = (target["exclude"].texts + resources).map(folder.joined)
  }
}

extension ManifestRecord {
  fileprivate var isWholeTarget: Bool {
    Self.targetTypes[name] != nil && self["name"].text != nil && self["path"].isEqual(to: .nothing) != nil
  }
}
