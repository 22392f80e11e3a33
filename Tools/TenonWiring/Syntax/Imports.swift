import TenonSource

extension SourceIndex {
  /// The files in which Tenon's names are visible.
  var filesImportingTenon: [SourceFile] {
    let reexporters: [SourceModule] = modules.filter(\.reexportsTenon)
    return files.filter { file in
      file.imports.contains { $0.isOfTenon }
        || reexporters.contains {
          $0 === file.module || visibleModules(from: file).map(\.name).contains($0.name)
        }
    }
  }

  /// Whether `Container` and `Injected` in a file may be those of another library, whose source was not read.
  func importsAnotherInjector(_ file: SourceFile) -> Bool {
    file.imports.contains { KnownNames.otherInjectors.contains($0.module) && module(named: $0.module) == nil }
  }

  /// Whether a file imports a module that was not read, and that is neither the system's nor Tenon's.
  func importsUnreadModule(_ file: SourceFile) -> Bool { !unreadModules(importedBy: file).isEmpty }

  func unreadModules(importedBy file: SourceFile) -> [String] {
    file.imports.filter {
      $0.isActive != .no && module(named: $0.module) == nil && !SystemModules.certain.contains($0.module)
        && !KnownNames.tenonModules.contains($0.module)
    }.map(\.module)
  }
}

extension SourceModule {
  fileprivate var reexportsTenon: Bool {
    files.contains { $0.imports.contains { $0.isReexported && $0.isOfTenon } }
  }
}

extension Import {
  var isOfTenon: Bool { isActive != .no && KnownNames.tenonModules.contains(module) }
}
