import Foundation

/// The projects and packages of an `.xcworkspace`.
///
/// Its XML is read by hand: Xcode writes only nested tags with a `location`, and Foundation's parser would bring
/// libxml2 into the tool on Linux.
struct WorkspaceFile {
  let file: FilePath
  private(set) var members: [FilePath] = []

  init?(at path: FilePath, reading: ProjectReading) {
    file = path.joined("contents.xcworkspacedata")
    guard let text = reading.text(at: file), text.contains("<Workspace") else { return nil }
    var groups: [FilePath] = []
    for tag in text.split(separator: "<") {
      let name: Substring = tag.prefix { !$0.isWhitespace && $0 != ">" }
      let group: FilePath = groups.last ?? path.parent
      let place: FilePath = Self.location(in: tag, group: group, container: path.parent) ?? group
      if name == "FileRef", place.hasExtension("xcodeproj") || place.isPackage { members.append(place) }
      if name == "FileSystemSynchronizedGroup" { members += place.projectsAndPackagesWithin }
      if name == "Group", !tag.contains("/>") { groups.append(place) }
      if name == "/Group" { _ = groups.popLast() }
    }
  }

  /// The workspaces that hold a project: in its folder, or in one above it within its repository.
  static func around(_ project: FilePath, reading: ProjectReading) -> [WorkspaceFile] {
    let above: [FilePath] = Array(project.parent.ancestors.prefix(4))
    let top: Int = above.firstIndex { $0.joined(".git").isFolder } ?? above.count - 1
    return above[...top].flatMap(\.children).filter { $0.hasExtension("xcworkspace") }
      .compactMap { WorkspaceFile(at: $0, reading: reading) }
      .filter { $0.members.map(\.resolved).contains(project.resolved) }
  }

  private static func location(in tag: Substring, group: FilePath, container: FilePath) -> FilePath? {
    let pieces: [Substring] = tag.split(separator: "\"", omittingEmptySubsequences: false)
    guard
      let key = stride(from: 0, to: pieces.count - 1, by: 2).first(where: { pieces[$0].contains("location") })
    else { return nil }
    let entities: [(String, String)] = [
      ("&apos;", "'"), ("&quot;", "\""), ("&lt;", "<"), ("&gt;", ">"), ("&amp;", "&"),
    ]
    let text: String = entities.reduce(String(pieces[key + 1])) { $0.replacing($1.0, with: $1.1) }
    let path: String = String(text.drop { $0 != ":" }.dropFirst())
    return (text.hasPrefix("group:") ? group : container).joined(path)
  }
}
