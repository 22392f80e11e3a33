import Foundation

struct FoundFile: Sendable {
  let path: String
  let module: String
  let isModuleGuessed: Bool
}

/// Lists the Swift files under some paths, each once, however many links lead to it.
struct SourceFinder {
  private(set) var problems: [SourceProblem] = []
  private var seen: Set<FileIdentity> = []
  private var modulesByFolder: [String: String] = [:]

  private struct FileIdentity: Hashable {
    let module: String?
    let device: Int64
    let inode: UInt64
  }

  /// Leaves out Tenon's own, since the tools know its names, as those of a module that was not read.
  mutating func files(ofAll inputs: [ModuleInput]) -> [FoundFile] {
    inputs.flatMap { files(of: $0) }.filter { $0.module != "Tenon" }
  }

  private mutating func files(of input: ModuleInput) -> [FoundFile] {
    var found: [FoundFile] = []
    var pending: [(path: String, isNamed: Bool)] = input.paths.reversed().map { ($0, true) }
    // Links wait until last, so that a file is known by its own path when that is also in reach.
    var links: [String] = []
    while let (path, isNamed) = pending.popLast() ?? links.popLast().map({ ($0, false) }) {
      let isWanted: Bool = isNamed || path.hasSuffix(".swift")
      var status: stat = stat()
      guard stat(path, &status) == 0 else {
        if isWanted { problems.append(.unreadable(path, String(cString: strerror(errno)))) }
        continue
      }
      let isFolder: Bool = status.st_mode & S_IFMT == S_IFDIR
      let identity: FileIdentity = FileIdentity(
        module: input.name, device: Int64(truncatingIfNeeded: status.st_dev), inode: UInt64(status.st_ino))
      guard isFolder || isWanted, seen.insert(identity).inserted else { continue }
      if isFolder {
        for child in children(of: path).reversed() {
          let isLink: Bool = lstat(child, &status) == 0 && status.st_mode & S_IFMT == S_IFLNK
          if isLink { links.append(child) } else { pending.append((child, false)) }
        }
      } else {
        let module: String = input.name ?? guessModule(of: path)
        found.append(FoundFile(path: path, module: module, isModuleGuessed: input.name == nil))
      }
    }
    return found
  }

  private mutating func children(of folder: String) -> [String] {
    do {
      let prefix: String = folder.hasSuffix("/") ? folder : folder + "/"
      return try FileManager.default.contentsOfDirectory(atPath: folder)
        .filter { !$0.hasPrefix(".") && $0 != "Package.swift" && !$0.hasPrefix("Package@swift-") }
        .sorted().map { prefix + $0 }
    } catch {
      problems.append(.unreadable(folder, "the folder cannot be listed"))
      return []
    }
  }

  private mutating func guessModule(of path: String) -> String {
    let folder: String = String(path[..<(path.lastIndex(of: "/") ?? path.startIndex)])
    if let known = modulesByFolder[folder] { return known }
    let parts: [String] = URL(fileURLWithPath: path).standardizedFileURL.pathComponents.dropLast()
    let root: Int? = parts.indices.dropLast().last { position in
      ["Sources", "Source", "src", "Tests"].contains(parts[position])
        && FileManager.default.fileExists(
          atPath: parts[..<position].joined(separator: "/") + "/Package.swift")
    }
    // The package manager replaces what cannot stand in an identifier.
    let name: String =
      root.map { String(parts[$0 + 1].map { $0.isLetter || $0.isNumber ? $0 : "_" }) }
      ?? ModuleInput.defaultName
    modulesByFolder[folder] = name
    return name
  }
}

extension SourceProblem {
  static func unreadable(
    _ path: String, _ reason: String, fix: String = "check the path and its permissions"
  ) -> SourceProblem {
    SourceProblem(
      kind: .unreadable, place: SourcePlace(path: path), message: "this file cannot be read: \(reason)",
      fix: fix)
  }
}
