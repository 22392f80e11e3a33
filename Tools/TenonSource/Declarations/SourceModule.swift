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

  let readingOrder: ReadingOrder
  /// The top-level type names that have been looked up, if they mean the same in all of its files.
  var fileIndependentTypes: [String: CanonicalType] = [:]
  /// Where each name is among its files' declarations. This is known before they are parsed.
  private var placesByName: [String: [(file: SourceFile, position: Int)]] = [:]
  private var declarationsByName: [String: [Declaration]] = [:]
  private(set) var importedNames: Set<String> = []
  package private(set) var reexportedNames: [String] = []

  init(
    name: String, isGuessed: Bool, conditions: BuildConditions, language: LanguageSettings?,
    readingOrder: ReadingOrder
  ) {
    self.name = name
    self.isGuessed = isGuessed
    self.conditions = conditions
    self.language = language
    self.readingOrder = readingOrder
  }

  func add(path: String, text: LoadedText) {
    let file: SourceFile = SourceFile(path: path, module: self, text: text)
    files.append(file)
    let names: [String] = file.summary?.declaredNames ?? file.declarations.map { $0.name }
    var position: Int = 0
    while position < names.count {
      placesByName[names[position], default: []].append((file, position))
      position += 1
    }
    for statement in file.imports where statement.isActive != .no {
      importedNames.insert(statement.module)
      if statement.isReexported { reexportedNames.append(statement.module) }
    }
  }

  /// False if ``declarations(named:)`` is sure to find none. This parses no file.
  func mayDeclare(_ name: String) -> Bool { placesByName.index(forKey: name) != nil }

  /// The top-level declarations of a name, without those in an inactive `#if` branch. Add every file first.
  func declarations(named name: String) -> [Declaration] {
    if let known = declarationsByName[name] { return known }
    var found: [Declaration] = []
    for (file, position) in placesByName[name] ?? [] {
      file.noteUse()
      precondition(
        position < file.declarations.count && file.declarations[position].name == name,
        "the cache's summary of \(file.path) does not match its outline")
      let declaration: Declaration = file.declarations[position]
      if declaration.kind != .extension, declaration.isActive != .no { found.append(declaration) }
    }
    declarationsByName[name] = found
    return found
  }
}
