import Foundation

package struct FoundFile: Sendable {
  package let path: String
  package let module: String
  package let isModuleGuessed: Bool
  var language: LanguageSettings? = nil
  /// Changes whenever the file does.
  var version: UInt64 = 0

  /// Changes with the file, and with the language that it is parsed as.
  var stamp: UInt64 { version &+ (language.map { $0.isSwift5 ? 5 : 6 } ?? 0) }
}

/// Lists the Swift files under some paths, each once, however many links lead to it.
package struct SourceFinder {
  package private(set) var problems: [SourceProblem] = []
  private var byteCount: Int = 0
  private var seen: Set<FileIdentity> = []
  private var modulesByFolder: [String: String] = [:]

  private struct FileIdentity: Hashable {
    let module: String?
    let device: Int64
    let inode: UInt64
  }

  package init() {}

  /// Leaves out Tenon's own, since the tools know its names, as those of a module that was not read.
  package mutating func files(ofAll inputs: [ModuleInput]) -> [FoundFile] {
    var found: [FoundFile] = inputs.flatMap { files(of: $0) }.filter { $0.module != "Tenon" }
    let languages: [String?: LanguageSettings] = Dictionary(
      inputs.compactMap { input in input.language.map { (input.name, $0) } }
    ) { first, _ in first }
    for position in found.indices where !languages.isEmpty {
      found[position].language =
        languages[found[position].module] ?? (found[position].isModuleGuessed ? languages[nil] : nil)
    }
    problems += inputs.flatMap(\.problems)
    MemoryCap.checkRoom(forSource: byteCount)
    return found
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
        if status.st_size <= SourceLimits.fileSize { byteCount += Int(status.st_size) }
        let module: String = input.name ?? guessModule(of: path)
        found.append(
          FoundFile(path: path, module: module, isModuleGuessed: input.name == nil, version: status.version))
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

extension stat {
  fileprivate var version: UInt64 {
    // The time of the last change of status, unlike that of modification, cannot be set back.
    #if canImport(Darwin)
      let changed: timespec = st_ctimespec
    #else
      let changed: timespec = st_ctim
    #endif
    let numbers: [Int64] = [
      Int64(truncatingIfNeeded: st_dev), Int64(truncatingIfNeeded: st_ino), Int64(st_size),
      Int64(changed.tv_sec), Int64(changed.tv_nsec),
    ]
    return numbers.withUnsafeBytes { stableHash($0) }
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
