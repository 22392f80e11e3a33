import Foundation

/// An absolute path with no `.` or `..` in it. Links are left as they are, so that messages show users' own paths.
package struct FilePath: Hashable, Comparable, Sendable {
  /// The names of its folders, outermost first, and then its own.
  package let parts: [String]

  /// A relative path starts at the working directory.
  package init(_ text: String) {
    let whole: String = text.hasPrefix("/") ? text : FileManager.default.currentDirectoryPath + "/" + text
    parts = URL(filePath: whole, directoryHint: .notDirectory).standardized.pathComponents.filter {
      $0 != "/"
    }
  }

  private init(parts: [String]) { self.parts = parts }

  package var text: String { "/" + parts.joined(separator: "/") }
  package var name: String { parts.last ?? "" }
  package var parent: FilePath { FilePath(parts: Array(parts.dropLast())) }

  /// This path, its parent, and so on up to the root.
  package var ancestors: [FilePath] {
    (0...parts.count).reversed().map { FilePath(parts: Array(parts[..<$0])) }
  }

  /// `other`, if it is absolute, and otherwise the place that it names from here.
  package func joined(_ other: String) -> FilePath {
    FilePath(other.hasPrefix("/") ? other : text + "/" + other)
  }

  /// Whether `other` is this path, or lies below it.
  package func contains(_ other: FilePath) -> Bool { other.parts.starts(with: parts) }

  package func hasExtension(_ suffix: String) -> Bool { parts.last?.hasSuffix("." + suffix) == true }

  package static func < (left: FilePath, right: FilePath) -> Bool {
    left.parts.lexicographicallyPrecedes(right.parts)
  }
}

extension FilePath {
  package var exists: Bool { FileManager.default.fileExists(atPath: text) }

  var isFolder: Bool {
    var isFolder: ObjCBool = false
    return FileManager.default.fileExists(atPath: text, isDirectory: &isFolder) && isFolder.boolValue
  }

  package var isPackage: Bool { joined("Package.swift").exists }

  /// The same file whichever links lead to it.
  package var resolved: FilePath { FilePath(URL(filePath: text).resolvingSymlinksInPath().path) }

  /// The file that a Mac would open for this path, since its disk ignores case. Projects drift from their files so.
  var ignoringCase: FilePath {
    guard !exists, let start = ancestors.first(where: \.exists) else { return self }
    var found: FilePath = start
    for part in parts.dropFirst(start.parts.count) {
      guard let name = found.childNames.sorted().first(where: { $0.lowercased() == part.lowercased() }) else {
        return self
      }
      found = found.joined(name)
    }
    return found
  }

  /// What a folder holds, in order, without hidden entries.
  var children: [FilePath] { childNames.sorted().map(joined) }

  /// Those of `children` that have this extension.
  package func children(withExtension suffix: String) -> [FilePath] {
    childNames.filter { $0.hasSuffix("." + suffix) }.sorted().map(joined)
  }

  private var childNames: [String] {
    ((try? FileManager.default.contentsOfDirectory(atPath: text)) ?? []).filter { !$0.hasPrefix(".") }
  }

  /// This path and everything below it, with each folder entered once, and only if `enters` allows.
  func descendants(entering enters: (FilePath) -> Bool = { _ in true }) -> [FilePath] {
    var found: [FilePath] = []
    var entered: Set<FilePath> = []
    var pending: [FilePath] = [self]
    while let path = pending.popLast() {
      found.append(path)
      if path.isFolder, enters(path), entered.insert(path.resolved).inserted {
        pending += path.children.reversed()
      }
    }
    return found
  }
}
