import TenonSource

/// The programs that the source is built into.
struct Programs {
  /// The apps and extensions; if there are none, the libraries that nothing imports.
  let apps: [Program]
  let tests: [Program]
  let hasApp: Bool
  private let imported: Set<String>

  init(_ conversion: Conversion) {
    let index: SourceIndex = conversion.index
    let inTargets: Set<String> = Set(conversion.targets.joined().map(\.module.name))
    let modules: [[SourceFile]] = index.modules.filter { !inTargets.contains($0.name) }.map(\.files)
    let own: [[SourceFile]] = (conversion.targets + modules.flatMap(Self.apps(among:))).map {
      $0.filter { !conversion.isTest($0) }
    }
    imported = Set(index.files.flatMap { file in file.imports.filter { !$0.isTestable }.map(\.module) })
    let used: Set<String> = Set(own.joined().flatMap(\.imports).map(\.module))
    let leaves: [[SourceFile]] = own.filter { $0.first.map { !used.contains($0.module.name) } == true }
    let runnable: [[SourceFile]] = leaves.filter {
      inTargets.contains($0[0].module.name) || $0.contains(where: \.isEntry)
    }
    hasApp = !runnable.isEmpty
    apps = (hasApp ? runnable : leaves).map { Program(files: $0, index: index) }
    tests = (conversion.targets + modules).filter { [imported] files in
      files.first.map { !imported.contains($0.module.name) } == true && files.allSatisfy(conversion.isTest)
    }.map {
      Program(files: $0, index: index)
    }
  }

  /// Loose folders are read as one module, though they may hold several apps, as where a tool generates the project.
  ///
  /// Each app then has its own folder, and those that have neither an app nor tests.
  private static func apps(among files: [SourceFile]) -> [[SourceFile]] {
    let entries: [[Substring]] = files.filter(\.isEntry).map { $0.path.split(separator: "/") }
    guard entries.count > 1 else { return [files] }
    let depth: Int = entries.map { zip($0, entries[0]).prefix { $0 == $1 }.count }.min() ?? 0
    func folder(of file: SourceFile) -> [Substring] {
      Array(file.path.split(separator: "/").prefix(depth + 1))
    }
    let folders: [[Substring]] = files.filter(\.isEntry).map(folder(of:))
    guard Set(folders).count == folders.count, entries.allSatisfy({ $0.count > depth + 1 }) else {
      return [files]
    }
    let taken: Set<[Substring]> = Set(folders + files.filter(\.isTest).map(folder(of:)))
    return folders.map { own in
      files.filter { folder(of: $0) == own } + files.filter { !taken.contains(folder(of: $0)) }
    }
  }

  /// Whether code in another module must be able to name what the file declares.
  func isImported(_ file: SourceFile) -> Bool {
    imported.contains(file.module.name) || !hasApp
      || !(apps + tests).contains { $0.files.contains { $0 === file } }
  }
}
