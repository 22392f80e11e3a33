/// Reads a `project.pbxproj`: a table of objects, which name each other by their ids.
struct ObjectTableProject {
  private struct Object {
    let id: String
    let fields: Fields

    var kind: String? { fields.text("isa") }
  }

  private static let folderKind: String = "PBXFileSystemSynchronizedRootGroup"

  private let file: FilePath
  private let table: Fields
  private let root: Object
  private let sourceRoot: FilePath
  /// For each object in a group, its place. Products and the SDK's files have none.
  private var places: [String: FilePath] = [:]

  /// Nil if `contents` has no root object.
  init?(_ contents: Fields, of file: FilePath) {
    self.file = file
    table = contents.fields("objects")
    guard let id = contents.text("rootObject"), table.values[id] is [String: Any] else { return nil }
    root = Object(id: id, fields: table.fields(id))
    sourceRoot = file.parent.parent.joined(root.fields.text("projectDirPath") ?? "")
    var pending: [(object: Object, group: FilePath)] = objects(root, "mainGroup").map { ($0, sourceRoot) }
    while let (object, group) = pending.popLast() {
      guard places[object.id] == nil, let place = place(of: object, in: group) else { continue }
      places[object.id] = place
      pending += objects(object, "children").map { ($0, place) }
    }
  }

  var description: ProjectDescription {
    let placed: [(object: Object, place: FilePath)] =
      places.sorted { ($0.value, $0.key) < ($1.value, $1.key) }
      .map { (Object(id: $0.key, fields: table.fields($0.key)), $0.value) }
    let folders: [(object: Object, place: FilePath)] = placed.filter { $0.object.kind == Self.folderKind }
    let packages: [Fields] = objects(root, "packageReferences").map(\.fields)
    var project: ProjectDescription = ProjectDescription(file: file, sourceRoot: sourceRoot)
    project.configurations = configurations(of: root)
    project.targets = objects(root, "targets").filter { $0.kind == "PBXNativeTarget" }.map {
      target($0, folders: folders)
    }
    project.neighbours =
      packages.compactMap { $0.text("relativePath") }.map(sourceRoot.joined)
      + placed.flatMap { object, place -> [FilePath] in
        if object.kind == Self.folderKind { return place.projectsAndPackagesWithin }
        let isWrapper: Bool = object.fields.text("lastKnownFileType") == "wrapper"
        return object.kind == "PBXFileReference" && (isWrapper || place.isProjectOrPackage) ? [place] : []
      }
    project.traitRequests = packages.map {
      TraitRequest(
        location: $0.text("relativePath").map { sourceRoot.joined($0).text } ?? $0.text("repositoryURL")
          ?? "",
        traits: $0.values["traits"] == nil ? nil : $0.texts("traits"))
    }
    return project
  }

  private func target(_ target: Object, folders: [(object: Object, place: FilePath)])
    -> ProjectDescription.Target
  {
    let phases: [Object] = objects(target, "buildPhases").filter { $0.kind == "PBXSourcesBuildPhase" }
    var files: TargetFiles = TargetFiles()
    for entry in phases.flatMap({ objects($0, "files") }) {
      for reference in objects(entry, "fileRef") {
        files.add(
          reference.fields.text("path") ?? "", at: place(of: reference),
          platforms: entry.fields.texts("platformFilter") + entry.fields.texts("platformFilters"))
      }
    }
    for (folder, place) in folders {
      let isMember: Bool = target.fields.texts("fileSystemSynchronizedGroups").contains(folder.id)
      // An exception for a build phase only ever adds files.
      let exceptions: [Fields] = objects(folder, "exceptions").map(\.fields).filter { exception in
        exception.text("target") == target.id
          || !isMember && phases.contains { $0.id == exception.text("buildPhase") }
      }
      files.add(
        folder: place,
        TargetFiles.FolderMembership(
          isMember: isMember, exceptions: exceptions.flatMap { $0.texts("membershipExceptions") },
          opaqueFolders: folder.fields.texts("explicitFolders"),
          platformFilters: exceptions.map { $0.fields("platformFiltersByRelativePath") }))
    }
    let needed: [Object] = objects(target, "dependencies").flatMap { objects($0, "target") }
    return ProjectDescription.Target(
      name: target.fields.text("name") ?? "", productType: target.fields.text("productType") ?? "",
      configurations: configurations(of: target),
      dependencies: Set(needed.compactMap { $0.fields.text("name") }), files: files)
  }

  private func configurations(of owner: Object) -> [ProjectDescription.Configuration] {
    objects(owner, "buildConfigurationList").flatMap { objects($0, "buildConfigurations") }.map {
      configuration in
      // A file in a synchronized folder has no entry of its own, and is named by a path from the folder.
      let base: Object? =
        ["baseConfigurationReference", "baseConfigurationReferenceAnchor"]
        .flatMap { objects(configuration, $0) }.first
      let rest: String = configuration.fields.text("baseConfigurationReferenceRelativePath") ?? ""
      return ProjectDescription.Configuration(
        name: configuration.fields.text("name") ?? "", file: base.flatMap(place)?.joined(rest),
        settings: configuration.fields.fields("buildSettings"))
    }
  }

  /// The objects that a field names, whether it names one or a list. Each is given once.
  private func objects(_ owner: Object, _ key: String) -> [Object] {
    var seen: Set<String> = []
    return owner.fields.texts(key).filter { table.values[$0] != nil && seen.insert($0).inserted }
      .map { Object(id: $0, fields: table.fields($0)) }
  }

  private func place(of object: Object) -> FilePath? {
    places[object.id] ?? place(of: object, in: sourceRoot)
  }

  private func place(of object: Object, in group: FilePath) -> FilePath? {
    let path: String = object.fields.text("path") ?? ""
    switch object.fields.text("sourceTree") {
    case "<group>", nil: return group.joined(path)
    case "SOURCE_ROOT", "SRCROOT", "PROJECT_DIR", "<absolute>": return sourceRoot.joined(path)
    default: return nil
    }
  }
}
