extension SourceIndex {
  /// The top-level declarations that `name` means in `file`: its own module's, or else those it imports.
  ///
  /// There are several for overloads, for undecided `#if` branches, and for an ambiguous name.
  package func topLevelDeclarations(
    named name: String, from file: SourceFile, where isWanted: (Declaration) -> Bool = { _ in true }
  ) -> [Declaration] {
    func candidates(in modules: [SourceModule]) -> [Declaration] {
      modules.flatMap { $0.declarations(named: name) }.filter {
        isWanted($0) && $0.isVisible(from: file)
      }
    }
    let named: [Declaration] = file.module.declarations(named: name)
    if named.count == 1, isWanted(named[0]), named[0].isVisible(from: file) { return named }
    guard isDeclaredAnywhere(name) else { return [] }
    let own: [Declaration] = named.isEmpty ? [] : candidates(in: [file.module])
    if own.count > 1, case let near = own.filter({ $0.file === file && $0.isFilePrivate }), !near.isEmpty {
      return near
    }
    if !own.isEmpty { return own }
    if let scoped = file.imports.first(where: { $0.declarationName == name && $0.isActive != .no }) {
      return declarations(named: name, inModule: scoped.module, from: file).filter(isWanted)
    }
    let imported: [Declaration] = candidates(in: visibleModules(from: file))
    if imported.isEmpty {
      // An import that matches nothing may name a module whose name was guessed wrongly.
      let hasStrayImport: Bool = file.imports.contains {
        modulesByName[$0.module] == nil && !SystemModules.certain.contains($0.module)
      }
      return hasStrayImport && !SystemTypes.isDistinctType(name)
        ? candidates(in: modules.filter(\.isGuessed)) : []
    }
    // A module's declaration shadows that of a module which it imports.
    return imported.filter { candidate in
      !imported.contains {
        $0.module !== candidate.module && $0.module.importedNames.contains(candidate.module.name)
      }
    }
  }

  /// Many names, such as `String`, are declared by no module that was read.
  func isDeclaredAnywhere(_ name: String) -> Bool {
    if let known = isDeclaredByName[name] { return known }
    let isDeclared: Bool = modules.contains { $0.mayDeclare(name) }
    isDeclaredByName[name] = isDeclared
    return isDeclared
  }

  /// The top-level declarations that `Module.name` means in `file`.
  package func declarations(named name: String, inModule moduleName: String, from file: SourceFile)
    -> [Declaration]
  {
    func candidates(in module: SourceModule) -> [Declaration] {
      module.declarations(named: name).filter { $0.isVisible(from: file) }
    }
    if modulesByName[moduleName] == nil, !SystemModules.certain.contains(moduleName) {
      return modules.filter(\.isGuessed).flatMap(candidates)
    }
    return withReexports([moduleName]).lazy.map(candidates).first { !$0.isEmpty } ?? []
  }

  /// Whether `name` is that of a module which `file` could qualify a name with.
  package func isModule(_ name: String, in file: SourceFile) -> Bool {
    modulesByName[name] != nil || SystemModules.certain.contains(name)
      || file.module.importedNames.contains(name)
  }

  /// The indexed modules that a file imports whole, directly or through `@_exported`.
  package func visibleModules(from file: SourceFile) -> [SourceModule] {
    if let known = visibleModulesByFile[ObjectIdentifier(file)] { return known }
    let names: [String] = file.imports.filter { $0.isActive != .no && $0.declarationName == nil }.map(
      \.module)
    let found: [SourceModule] = withReexports(names + file.module.reexportedNames).filter {
      $0 !== file.module
    }
    visibleModulesByFile[ObjectIdentifier(file)] = found
    return found
  }

  private func withReexports(_ names: [String]) -> [SourceModule] {
    var found: [SourceModule] = []
    var seen: Set<String> = []
    var pending: [String] = names.reversed()
    while let name = pending.popLast() {
      guard seen.insert(name).inserted, let module = modulesByName[name] else { continue }
      found.append(module)
      pending += module.reexportedNames
    }
    return found
  }
}

extension Declaration {
  var isFilePrivate: Bool { access == .private || access == .fileprivate }
}
