/// A module's files, and its top-level declarations by name.
package final class SourceModule {
  package let name: String
  /// Whether the name was taken from paths, and so may not be the one that the build uses.
  package let isGuessed: Bool
  /// What decides `#if` in this module.
  package let conditions: BuildConditions
  /// How it is compiled; nil if that is not known.
  package let language: LanguageSettings?
  package private(set) var files: [SourceFile] = []

  /// Leaves out what is in an inactive `#if` branch.
  private(set) var declarationsByName: [String: [Declaration]] = [:]
  private(set) var importedNames: Set<String> = []
  private(set) var reexportedNames: [String] = []

  init(name: String, isGuessed: Bool, conditions: BuildConditions, language: LanguageSettings?) {
    self.name = name
    self.isGuessed = isGuessed
    self.conditions = conditions
    self.language = language
  }

  func add(path: String, text: ParsedText) {
    let file: SourceFile = SourceFile(path: path, module: self, text: text)
    files.append(file)
    for declaration in file.declarations where declaration.kind != .extension && declaration.isActive != .no {
      declarationsByName[declaration.name, default: []].append(declaration)
    }
    for statement in file.imports where statement.isActive != .no {
      importedNames.insert(statement.module)
      if statement.isReexported { reexportedNames.append(statement.module) }
    }
  }
}
