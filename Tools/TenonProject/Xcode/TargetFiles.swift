/// The Swift files of a project's target, and the platforms that each is for.
struct TargetFiles {
  /// What a synchronized folder says of one target. Its paths start at the folder.
  struct FolderMembership {
    let isMember: Bool
    /// Files that are taken from a target that has the folder, or given to one that has not.
    let exceptions: [String]
    /// Folders that are copied whole, as resources.
    let opaqueFolders: [String]
    let platformFilters: [Fields]
  }

  /// The files whose place depends on a build setting.
  private(set) var unplaced: [String] = []

  private var sources: ModuleSources = ModuleSources()
  /// For each file or folder that is not for every platform, the filters that name its own.
  private var filters: [FilePath: [String]] = [:]

  /// Adds a file that is listed by itself, unless it is not Swift.
  mutating func add(_ written: String, at place: FilePath?, platforms: [String]) {
    guard written.hasSuffix(".swift") else { return }
    guard let place else { return unplaced.append(written) }
    sources.files.append(place)
    if !platforms.isEmpty { filters[place, default: []] += platforms }
  }

  /// Adds a folder whose files belong to its targets without being listed.
  mutating func add(folder: FilePath, _ membership: FolderMembership) {
    let named: [FilePath] = membership.exceptions.filter { !$0.hasPrefix("/Localized/") }.map(folder.joined)
    if membership.isMember {
      sources.folders.append(folder)
      sources.exclusions += named + membership.opaqueFolders.map(folder.joined)
    } else {
      // Xcode does not mind an exception whose file has gone.
      sources.files += named.filter { $0.hasExtension("swift") && $0.exists }
    }
    for (path, platforms) in membership.platformFilters.flatMap(\.textLists) where !platforms.isEmpty {
      filters[folder.joined(path)] = platforms
    }
  }

  /// Those of one platform, or of all if it is nil, that also pass `isCompiled`.
  func sources(for platform: Platform?, isCompiled: @escaping (FilePath) -> Bool) -> ModuleSources {
    let foreign: Set<FilePath> = Set(
      filters.filter { platform?.filters.contains(where: $0.value.contains) == false }.keys)
    var sources: ModuleSources = sources
    sources.isCompiled = { (foreign.isEmpty || foreign.isDisjoint(with: $0.ancestors)) && isCompiled($0) }
    return sources
  }
}
