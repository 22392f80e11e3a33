import Foundation
import TenonSource

/// The objects of a `project.pbxproj`, and where each file that it names is.
struct ProjectFile {
  /// The `.xcodeproj` folder.
  let path: FilePath
  let root: ProjectObject

  private let objects: [String: Any]
  /// For each object in a group, its place. Products and the SDK's files have none.
  private var places: [String: FilePath] = [:]

  var file: FilePath { path.joined("project.pbxproj") }
  /// What `$(SRCROOT)` stands for.
  var sourceRoot: FilePath { path.parent.joined(root.text("projectDirPath") ?? "") }

  init(at path: FilePath, reading: ProjectReading) throws(ProjectError) {
    self.path = path
    guard let data = reading.data(at: path.joined("project.pbxproj")) else {
      throw ProjectError("'\(path.text)' has no project.pbxproj that can be read")
    }
    guard let list = try? PropertyListSerialization.propertyList(from: data, format: nil) as? [String: Any],
      let objects = list["objects"] as? [String: Any], let id = list["rootObject"] as? String,
      let fields = objects[id] as? [String: Any]
    else {
      throw ProjectError(
        "'\(path.text)/project.pbxproj' is not a project file"
          + (data.firstRange(of: Data("\n<<<<<<<".utf8)) == nil ? "" : ": it holds a merge conflict"))
    }
    self.objects = objects
    root = ProjectObject(id: id, fields: fields)
    var pending: [(object: ProjectObject, group: FilePath)] = self.objects(root, "mainGroup").map {
      ($0, sourceRoot)
    }
    while let (object, group) = pending.popLast() {
      guard places[object.id] == nil, let place = place(of: object, in: group) else { continue }
      places[object.id] = place
      pending += self.objects(object, "children").map { ($0, place) }
    }
  }

  /// The objects that a field names, whether it names one or a list.
  func objects(_ owner: ProjectObject, _ key: String) -> [ProjectObject] {
    owner.texts(key).compactMap(object)
  }

  /// Every object in the project's groups, with its place.
  var placedObjects: [(object: ProjectObject, place: FilePath)] {
    places.sorted { ($0.value, $0.key) < ($1.value, $1.key) }.compactMap { id, place in
      object(id).map { ($0, place) }
    }
  }

  func place(of object: ProjectObject) -> FilePath? { places[object.id] ?? place(of: object, in: sourceRoot) }

  /// The projects and packages that this one names, wherever in its groups they stand.
  func neighbours() -> [FilePath] {
    let declared: [FilePath] = objects(root, "packageReferences").compactMap { $0.text("relativePath") }
      .map(sourceRoot.joined)
    return declared
      + placedObjects.flatMap { object, place -> [FilePath] in
        if object.kind == SynchronizedFolder.kind { return place.projectsAndPackagesWithin }
        guard object.kind == "PBXFileReference", !place.hasExtension("swift") else { return [] }
        let isWrapper: Bool = object.text("lastKnownFileType") == "wrapper"
        return place.hasExtension("xcodeproj") || isWrapper || place.isPackage ? [place] : []
      }
  }

  private func object(_ id: String) -> ProjectObject? {
    (objects[id] as? [String: Any]).map { ProjectObject(id: id, fields: $0) }
  }

  private func place(of object: ProjectObject, in group: FilePath) -> FilePath? {
    let path: String = object.text("path") ?? ""
    switch object.text("sourceTree") {
    case "<group>", nil: return group.joined(path)
    case "SOURCE_ROOT", "SRCROOT", "PROJECT_DIR", "<absolute>": return sourceRoot.joined(path)
    default: return nil
    }
  }
}

/// One entry of a project file.
struct ProjectObject {
  let id: String
  let fields: [String: Any]

  var kind: String? { text("isa") }

  func text(_ key: String) -> String? { fields[key] as? String }

  /// A field that holds one string or a list of them.
  func texts(_ key: String) -> [String] {
    text(key).map { [$0] } ?? (fields[key] as? [Any])?.compactMap { $0 as? String } ?? []
  }
}

extension FilePath {
  /// The projects and packages in a folder, at any depth, but not those inside one another.
  var projectsAndPackagesWithin: [FilePath] {
    var found: [FilePath] = []
    _ = descendants { folder in
      let isFound: Bool = folder.hasExtension("xcodeproj") || folder.isPackage
      if isFound { found.append(folder) }
      return !isFound && !folder.hasExtension("xcassets")
    }
    return found
  }
}
