import SwiftSyntax

/// The declarations of some Swift modules, and what each name in them means.
///
/// Start here. `declarations(of:)`, `members(of:)` and `supertypes(of:)` lead from a type to its source;
/// `type(of:in:)` leads from source to a type.
///
/// An index fills caches as it is asked, so it belongs to one thread. Syntax trees can be deep: make and use
/// it inside ``withDeepStack(_:)``.
package final class SourceIndex {
  /// The modules, in the order given.
  package let modules: [SourceModule]
  /// Paths that could not be read, and files with syntax errors. The latter are still indexed.
  package let problems: [SourceProblem]

  let modulesByName: [String: SourceModule]
  let readingOrder: ReadingOrder = ReadingOrder()
  let records: TypeRecords = TypeRecords()
  /// While an inheritance clause is being read, what a type inherits is not final.
  var clausesBeingRead: Int = 0
  var visibleModulesByFile: [ObjectIdentifier: [SourceModule]] = [:]
  /// Whether any module may have a top-level declaration of a name.
  var isDeclaredByName: [String: Bool] = [:]
  /// Answers that depend on a type's members or supertypes are kept only once every extension is attached to its type.
  var areExtensionsBound: Bool = false
  /// Aliases that were followed before then, whose targets must be looked up again.
  var provisionalAliases: [Declaration] = []
  /// The aliases and inheritance clauses being followed, so that a loop in them ends.
  var declarationsBeingResolved: Set<ObjectIdentifier> = []

  /// Finds names in the text of every file.
  package private(set) lazy var search: TextSearch = TextSearch(files)
  var searchedTexts: Set<String> { search.sought }

  /// Reads and parses the modules' files, in parallel. Inputs with one name are one module.
  ///
  /// `parsed` gives, for a path, a file of another index whose text and tree are to be taken in place of its own.
  package convenience init(
    reading inputs: [ModuleInput], conditions: BuildConditions, parsed: (String) -> SourceFile? = { _ in nil }
  ) {
    var finder: SourceFinder = SourceFinder()
    let found: [FoundFile] = finder.files(ofAll: inputs)
    let results: [Result<LoadedText, SourceProblem>] =
      mapInParallel(found.map { ($0, parsed($0.path)?.loaded) }) { file, known in
        if let known { return .success(known) }
        return Result { () throws(SourceProblem) in .parsed(try ParsedText(contentsOf: file)) }
      }
    self.init(found, texts: results, inputs: inputs, problems: finder.problems, conditions: conditions)
  }

  convenience init(
    _ found: [FoundFile], texts results: [Result<LoadedText, SourceProblem>], inputs: [ModuleInput],
    problems: [SourceProblem],
    conditions: BuildConditions
  ) {
    var problems: [SourceProblem] = problems
    var loaded: [(FoundFile, LoadedText)] = []
    for (file, result) in zip(found, results) {
      switch result {
      case .success(let text): loaded.append((file, text))
      case .failure(let problem): problems.append(problem)
      }
    }
    self.init(loaded, inputs: inputs, problems: problems, conditions: conditions)
  }

  /// Indexes source held in memory.
  package convenience init(
    sources: [(module: String, path: String, text: String)], conditions: BuildConditions = BuildConditions(),
    language: LanguageSettings? = nil
  ) {
    let parsed: [(FoundFile, LoadedText)] = mapInParallel(sources) {
      (
        FoundFile(path: $0.path, module: $0.module, isModuleGuessed: false, language: language),
        .parsed(ParsedText(Array($0.text.utf8), language: language))
      )
    }
    self.init(parsed, inputs: [], problems: [], conditions: conditions)
  }

  private init(
    _ loaded: [(FoundFile, LoadedText)], inputs: [ModuleInput], problems: [SourceProblem],
    conditions: BuildConditions
  ) {
    var modules: [SourceModule] = []
    var modulesByName: [String: SourceModule] = [:]
    for (found, text) in loaded {
      if modulesByName[found.module] == nil {
        var own: BuildConditions = conditions
        for input in inputs where input.name == found.module {
          own.flags.formUnion(input.flags)
          own.undecidedFlags.formUnion(input.undecidedFlags)
        }
        let module: SourceModule = SourceModule(
          name: found.module, isGuessed: found.isModuleGuessed, conditions: own, language: found.language,
          readingOrder: readingOrder)
        modules.append(module)
        modulesByName[found.module] = module
      }
      modulesByName[found.module]?.add(path: found.path, text: text)
    }
    self.modules = modules
    self.modulesByName = modulesByName
    self.problems = problems + modules.flatMap(\.files).compactMap(\.syntaxProblem)
    bindExtensions()
  }

  /// Every file, module by module.
  package private(set) lazy var files: [SourceFile] = modules.flatMap(\.files)

  /// The module of that name, if it was read.
  package func module(named name: String) -> SourceModule? { modulesByName[name] }

  /// Every type and alias outside function bodies, nested ones included, in source order.
  ///
  /// Those in inactive `#if` branches are listed too: see ``Declaration/isActive``.
  package func allTypes(in module: SourceModule) -> [Declaration] {
    var found: [Declaration] = []
    var pending: [Declaration] = module.files.flatMap(\.declarations).reversed()
    while let declaration = pending.popLast() {
      if declaration.kind.isType { found.append(declaration) }
      pending.append(contentsOf: declaration.members.reversed())
    }
    return found
  }
}
