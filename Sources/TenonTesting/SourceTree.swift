import Foundation

/// The project that a test belongs to. A container knows only a file's `#fileID`, and an editor needs its path.
struct SourceTree {
  private let root: URL

  /// The tree is the repository around the file or, with none, the outermost package or Xcode project.
  init(around file: String) {
    let folders: [URL] = Array(
      sequence(first: URL(filePath: file).standardized.deletingLastPathComponent()) {
        $0.pathComponents.count > 2 ? $0.deletingLastPathComponent() : nil
      })
    func names(in folder: URL) -> [String] {
      (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    }
    root =
      folders.first { names(in: $0).contains(".git") }
      ?? folders.last { names(in: $0).contains { $0 == "Package.swift" || $0.hasSuffix(".xcodeproj") } }
      ?? folders[0]
  }

  /// The one file that has this ID's name. Of several, it is the one in a folder that is named after the ID's module.
  func path(of fileID: String) -> String? {
    let parts: [String] = fileID.split(separator: "/").map(String.init)
    guard parts.count == 2 else { return nil }
    let files = FileManager.default.enumerator(
      at: root, includingPropertiesForKeys: [], options: .skipsHiddenFiles)
    let named: [URL] = files?.compactMap { $0 as? URL }.filter { $0.lastPathComponent == parts[1] } ?? []
    let found: [URL] =
      named.count == 1 ? named : named.filter { $0.pathComponents.contains(parts[0]) }
    return found.count == 1 ? found[0].path : nil
  }
}
