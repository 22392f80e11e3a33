import Foundation

/// An absolute path with no `.` or `..` in it. Links are left as they are, so that messages show users' own paths.
package struct FilePath: Hashable, Comparable, Sendable {
  private let parts: [Substring]

  /// A relative path starts at the working directory.
  package init(_ text: String) {
    let start: String = text.hasPrefix("/") ? "" : FileManager.default.currentDirectoryPath
    self = FilePath(parts: []).joined(start).joined(text)
  }

  private init(parts: [Substring]) { self.parts = parts }

  package var text: String { "/" + parts.joined(separator: "/") }
  package var name: String { String(parts.last ?? "") }
  package var parent: FilePath { FilePath(parts: Array(parts.dropLast())) }

  /// This path, its parent, and so on up to the root.
  package var ancestors: [FilePath] {
    (0...parts.count).reversed().map { FilePath(parts: Array(parts[..<$0])) }
  }

  /// `other`, if it is absolute, and otherwise the place that it names from here.
  package func joined(_ other: String) -> FilePath {
    var parts: [Substring] = other.hasPrefix("/") ? [] : self.parts
    for part in other.split(separator: "/") where part != "." {
      if part == ".." { _ = parts.popLast() } else { parts.append(part) }
    }
    return FilePath(parts: parts)
  }

  /// Whether `other` is this path, or lies below it.
  package func contains(_ other: FilePath) -> Bool { other.parts.starts(with: parts) }

  package func hasExtension(_ suffix: String) -> Bool { parts.last?.hasSuffix("." + suffix) == true }

  package static func < (left: FilePath, right: FilePath) -> Bool {
    left.parts.lexicographicallyPrecedes(right.parts)
  }
}

extension FilePath {
  package var exists: Bool { access(text, F_OK) == 0 }

  var isFolder: Bool {
    var status: stat = stat()
    return stat(text, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
  }

  var isPackage: Bool { joined("Package.swift").exists }

  /// The same file whichever links lead to it.
  var resolved: FilePath {
    guard let real = realpath(text, nil) else { return self }
    defer { free(real) }
    return FilePath(String(cString: real))
  }

  /// What a folder holds, in order, without hidden entries.
  var children: [FilePath] { childNames.sorted().map(joined) }

  /// Those of `children` that have this extension.
  func children(withExtension suffix: String) -> [FilePath] {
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
