/// A folder whose files belong to its targets without being listed, as in projects made by Xcode 16 and later.
struct SynchronizedFolder {
  static let kind: String = "PBXFileSystemSynchronizedRootGroup"

  private let object: ProjectObject
  private let place: FilePath
  private let exceptions: [ProjectObject]

  static func all(in project: ProjectFile) -> [SynchronizedFolder] {
    project.placedObjects.filter { $0.object.kind == kind }.map {
      SynchronizedFolder(
        object: $0.object, place: $0.place, exceptions: project.objects($0.object, "exceptions"))
    }
  }

  /// An exception takes a file from a target that has the folder, and gives it to a target that has not.
  func add(to sources: inout ModuleSources, of target: ProjectObject) {
    let named: [FilePath] = exceptions.filter { $0.text("target") == target.id }
      .flatMap { $0.texts("membershipExceptions") }.filter { !$0.hasPrefix("/Localized/") }.map(place.joined)
    if target.texts("fileSystemSynchronizedGroups").contains(object.id) {
      sources.folders.append(place)
      // An explicit folder is copied whole, as a resource.
      sources.exclusions += named + object.texts("explicitFolders").map(place.joined)
    } else {
      // Xcode does not mind an exception whose file has gone.
      sources.files += named.filter { $0.hasExtension("swift") && $0.exists }
    }
  }
}
