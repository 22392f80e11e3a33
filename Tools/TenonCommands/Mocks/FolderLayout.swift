import TenonProject
import TenonSource

/// What folders show about files that are in no package, as in Xcode's `MyApp` beside `MyAppTests`.
///
/// A folder is a module if another file imports its name. The rest stay in the default module.
struct FolderLayout {
  /// The paths of the files in each module that was found.
  private(set) var modules: [String: [String]] = [:]
  /// The module whose folder the output goes in, which must not import itself.
  let outputModule: String?
  /// The folders above each file of the default module.
  private let folders: [[String]]
  private let hasTests: Bool
  private let others: [String]

  /// The module that will compile `output`, whether it is named by `target` or holds that file, is not split off.
  init(of index: SourceIndex, target: String?, output: String?) {
    let guessed: [SourceFile] = index.files.filter(\.module.isGuessed)
    let loose: [SourceFile] = guessed.filter { $0.module.name == ModuleInput.defaultName }
    let folders: [[String]] = loose.map { Self.folders(above: $0.path) }
    (self.folders, hasTests) = (folders, loose.flatMap(\.imports).contains(where: \.isTestable))
    let shared: Int =
      folders.first.map { first in folders.map { zip($0, first).prefix(while: ==).count }.min() ?? 0 } ?? 0
    let imported: Set<String> = Set(loose.flatMap(\.imports).map(\.module))
      .subtracting(SystemModules.certain).filter { index.module(named: $0) == nil }

    func module(of folders: [String]) -> String? {
      let own: [String] = folders.dropFirst(shared).map(\.asModuleName)
      return own.contains { $0.hasSuffix("Tests") } ? nil : own.first(where: imported.contains)
    }
    outputModule = output.flatMap { module(of: Self.folders(above: $0)) }
    let kept: [String?] = [target, outputModule]
    for (file, folders) in zip(loose, folders) {
      let name: String? = module(of: folders)
      if let name, !kept.contains(name), !file.imports.contains(where: { $0.module == name }) {
        modules[name, default: []].append(file.path)
      }
    }
    let moved: Set<String> = Set(modules.values.joined())
    others = guessed.map(\.path).filter { !moved.contains($0) }
  }

  /// The same files as `inputs`, with each module that was found under its name.
  func split(_ inputs: [ModuleInput]) -> [ModuleInput] {
    [ModuleInput(paths: others)] + modules.sorted { $0.key < $1.key }.map { ModuleInput(name: $0, paths: $1) }
      + inputs.filter { $0.name != nil && !$0.paths.isEmpty }
  }

  /// Whether `output` seems to be in another module than these files, and nothing shows what theirs is called.
  func cannotBeImported(by output: String) -> Bool {
    let home: [String] = Self.folders(above: output)
    return !folders.isEmpty && !hasTests && home.contains { $0.hasSuffix("Tests") }
      && !folders.contains { $0.starts(with: home) }
  }

  private static func folders(above path: String) -> [String] {
    FilePath(path).parent.parts
  }
}
