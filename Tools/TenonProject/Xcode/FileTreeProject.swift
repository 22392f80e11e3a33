/// Reads a `project.xcproj`, as Xcode 27.2 writes it: a tree of files, each of which names its targets.
///
/// The schema is that of github.com/apple/xcode-project-format.
struct FileTreeProject {
  /// A file, group or folder of the tree.
  private struct Entry {
    let fields: Fields
    /// The names of its groups, and then its own. They may differ from the names on disk.
    let names: [String]
    /// Nil for products, the SDK's files, and whatever a build setting places.
    let place: FilePath?

    var kind: String { fields.text("kind") ?? "file-reference" }
  }

  private let file: FilePath
  private let root: Fields
  private let sourceRoot: FilePath
  private var entries: [Entry] = []

  /// Nil if `contents` has no tree.
  init?(_ contents: Fields, of file: FilePath) {
    guard contents.values["files"] is [Any] else { return nil }
    self.file = file
    root = contents
    sourceRoot = file.parent.parent
    add(root.records("files"), inside: [], at: sourceRoot)
  }

  var description: ProjectDescription {
    let packages: [Fields] = root.records("packages")
    var project: ProjectDescription = ProjectDescription(file: file, sourceRoot: sourceRoot)
    project.configurations = root.records("configurations", shorthand: "name").map {
      configuration(named: $0.text("name") ?? "", base: $0, owner: root)
    }
    let names: [String] = project.configurations.map(\.name)
    project.targets = root.records("targets").filter { ($0.text("kind") ?? "native") == "native" }.map {
      target($0, configurations: names.isEmpty ? [""] : names)
    }
    project.neighbours =
      packages.compactMap { $0.text("path") }.map(sourceRoot.joined)
      + entries.flatMap { entry -> [FilePath] in
        guard let place = entry.place else { return [] }
        if entry.kind == "folder" { return place.projectsAndPackagesWithin }
        return entry.kind == "file-reference" && place.isProjectOrPackage ? [place] : []
      }
    project.traitRequests = packages.map {
      TraitRequest(
        location: $0.text("path").map { sourceRoot.joined($0).text } ?? $0.text("repository") ?? "",
        traits: $0.values["traits"] == nil ? nil : $0.texts("traits"))
    }
    return project
  }

  private mutating func add(_ records: [Fields], inside names: [String], at group: FilePath?) {
    for fields in records {
      let path: String = fields.text("path") ?? ""
      let name: String = fields.text("name") ?? String(path.split(separator: "/").last ?? "")
      let entry: Entry = Entry(fields: fields, names: names + [name], place: place(of: path, in: group))
      entries.append(entry)
      add(fields.records("children"), inside: entry.names, at: entry.place)
    }
  }

  /// A path starts at its group, unless it names another base in angle brackets.
  private func place(of path: String, in group: FilePath?) -> FilePath? {
    let bases: [String] = ["<PROJECT>/", "<USER:SRCROOT>/", "<USER:PROJECT_DIR>/"]
    if let base = bases.first(where: path.hasPrefix) {
      return sourceRoot.joined(String(path.dropFirst(base.count)))
    }
    if path.hasPrefix("<") { return nil }
    let plain: String = path.replacing("\\<", with: "<").replacing("\\\\", with: "\\")
    return path.hasPrefix("/") ? FilePath(plain) : group?.joined(plain)
  }

  private func target(_ target: Fields, configurations: [String]) -> ProjectDescription.Target {
    let name: String = target.text("name") ?? ""
    let phases: [[String]] = target.records("build-phases").filter { $0.text("kind") == "compile-sources" }
      .compactMap { $0.text("id") }.map { ["id:" + $0] }
    func isCompiled(_ membership: Fields) -> Bool {
      let phase: [String] = Self.names(membership, "build-phase")
      return phase.starts(with: [name, "compile-sources"]) || phases.contains(phase)
    }
    var files: TargetFiles = TargetFiles()
    for entry in entries {
      if entry.kind == "folder", let place = entry.place {
        let isMember: Bool = entry.fields.texts("target-membership").contains(name)
        let exceptions: [Fields] = entry.fields.records("membership-exceptions").filter {
          $0.text("target") == name || isCompiled($0)
        }
        files.add(
          folder: place,
          TargetFiles.FolderMembership(
            isMember: isMember,
            exceptions: exceptions.flatMap { $0.texts(isMember ? "exclusions" : "inclusions") },
            opaqueFolders: entry.fields.texts("opaque-folders"),
            platformFilters: exceptions.map { $0.fields("platforms") }))
      } else if let path = entry.fields.text("path"), path.hasSuffix(".swift") {
        for membership in entry.fields.records("target-membership", shorthand: "build-phase")
        where isCompiled(membership) {
          files.add(path, at: entry.place, platforms: membership.texts("platforms"))
        }
      }
    }
    let special: [Fields] = target.records("specialized-configurations")
    return ProjectDescription.Target(
      name: name,
      productType: target.text("product-type").map { "com.apple.product-type." + $0 }
        ?? target.text("full-product-type") ?? "",
      configurations: configurations.map { name in
        configuration(named: name, base: special.first { $0.text("name") == name }, owner: target)
      },
      dependencies: Set(target.records("dependencies", shorthand: "target").compactMap { $0.text("target") }),
      files: files)
  }

  /// All of an owner's configurations share its settings, and differ by conditions such as `[config=Debug]`.
  private func configuration(named name: String, base: Fields?, owner: Fields)
    -> ProjectDescription.Configuration
  {
    let file: FilePath? = base.flatMap { base in
      let anchored: Fields = base.fields("file")
      let rest: String = Self.names(anchored, "relative-path").joined(separator: "/")
      let anchor: [String] =
        anchored.values.isEmpty ? Self.names(base, "file") : Self.names(anchored, "anchor")
      guard !anchor.isEmpty else { return nil }
      let entry: Entry? = entries.first {
        $0.names == anchor || $0.fields.text("id").map { ["id:" + $0] } == anchor
      }
      return (entry?.place ?? sourceRoot.joined(anchor.joined(separator: "/"))).joined(rest)
    }
    return ProjectDescription.Configuration(name: name, file: file, settings: owner.fields("build-settings"))
  }

  /// A path of names is one string, or a list if a name has a slash in it.
  private static func names(_ fields: Fields, _ key: String) -> [String] {
    fields.text(key)?.split(separator: "/").map(String.init)
      ?? fields.records(key, shorthand: "name").compactMap { $0.text("name") }
  }
}
