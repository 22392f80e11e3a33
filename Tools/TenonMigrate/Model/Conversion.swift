import SwiftSyntax
import TenonSource

/// A library that code can be moved from.
protocol Library {
  /// What people call it.
  var name: String { get }
  /// The modules that are imported to use it. Each import goes from a file that no longer needs it.
  var modules: [String] { get }
  /// Its types that Tenon has too, each with the import that makes the name mean the old one, such as
  /// `"Container": "class"`. They are imported from whichever of `modules` the file has first.
  var sharedNames: [String: String] { get }

  /// Edits what it understands, and reports the rest.
  func convert(_ conversion: Conversion)

  /// Whether a file still needs the library. The tree is the edited file's, with Tenon's own names disguised.
  func isNeeded(by tree: SourceFileSyntax) -> Bool
}

/// What a library's converter reads from, and writes to.
final class Conversion {
  let index: SourceIndex
  /// The files of each target, where the modules of the index do not show them.
  let targets: [[SourceFile]]
  /// The registrations that were converted.
  var convertedCount: Int = 0
  /// Those that were left, or that need a decision.
  var undecidedCount: Int = 0
  private(set) var decisions: [Decision] = []
  private(set) var editedFiles: [FileEdits] = []

  /// The modules that a test must import with `@testable`, if it gets an import of them.
  private(set) var testableModules: Set<String> = []

  /// Empty if every module is to be moved.
  private let wantedModules: Set<String>
  private(set) lazy var actors: ActorReader = ActorReader(index: index)
  private var editsByFile: [ObjectIdentifier: FileEdits] = [:]
  private var importsByFile: [ObjectIdentifier: Set<String>] = [:]
  private var typeNames: Set<String> = []

  init(index: SourceIndex, only modules: Set<String>, targets: [[SourceFile]]) {
    (self.index, wantedModules, self.targets) = (index, modules, targets)
  }

  /// False for a file of a module that is read, but is not to be moved yet.
  func isWanted(_ file: SourceFile) -> Bool {
    wantedModules.isEmpty || wantedModules.contains(file.module.name)
  }

  /// Whether a file has tests, or is a helper in a target that has.
  func isTest(_ file: SourceFile) -> Bool { testFiles.contains(ObjectIdentifier(file)) }

  private lazy var testFiles: Set<ObjectIdentifier> = {
    let inTargets: Set<String> = Set(targets.joined().map(\.module.name))
    let groups: [[SourceFile]] = targets + index.modules.filter { !inTargets.contains($0.name) }.map(\.files)
    let tests: [SourceFile] = groups.flatMap { files in
      // Loose folders are read as one module, whether they hold tests or an app.
      let isWhole: Bool =
        !files.contains(where: \.isEntry) && files.contains(where: \.isTest)
        && files.allSatisfy { $0.isTest || $0.path.contains("Test") }
      return isWhole ? files : files.filter(\.isTest)
    }
    return Set(tests.map(ObjectIdentifier.init))
  }()

  func edits(_ file: SourceFile) -> FileEdits {
    if let known = editsByFile[ObjectIdentifier(file)] { return known }
    let edits: FileEdits = FileEdits(file)
    editsByFile[ObjectIdentifier(file)] = edits
    editedFiles.append(edits)
    return edits
  }

  func decide(at node: some SyntaxProtocol, in file: SourceFile, _ reason: String, write fix: String) {
    let decision: Decision = Decision(place: file.place(of: node), reason: reason, fix: fix)
    if !decisions.contains(decision) { decisions.append(decision) }
  }

  /// Imports a module, unless the file has it. Tenon itself is imported wherever ``tenon(_:)`` is written.
  func addImport(_ module: String, to file: SourceFile, isTestable: Bool = false) {
    _ = edits(file)
    if isTestable { testableModules.insert(module) }
    if module != file.module.name { importsByFile[ObjectIdentifier(file), default: []].insert(module) }
  }

  func addedImports(of file: SourceFile) -> Set<String> { importsByFile[ObjectIdentifier(file)] ?? [] }

  /// Adds the imports that let a type be written at a node. False if it cannot be.
  func makeNameable(_ type: TypeName, at node: some SyntaxProtocol, in file: SourceFile) -> Bool {
    guard let modules = Naming(index: index).imports(for: type, at: node, in: file) else { return false }
    for module in modules { addImport(module, to: file) }
    return true
  }

  /// A name for a new type, which nothing else has.
  func newTypeName(_ wish: String) -> String {
    let name: String = wish.numbered { !typeNames.contains($0) && index.search.mentions(of: $0).isEmpty }
    typeNames.insert(name)
    return name
  }

  func isMainActorByDefault(_ file: SourceFile) -> Bool {
    actors.modes.of(file.module)?.isMainActorByDefault == true
  }

  /// What to write before an assembly, or a function that lists registrations: empty, or a word and a space.
  ///
  /// Where the mode is not known this gives the word for Swift 5, which does no harm in Swift 6.
  func isolationWord(in file: SourceFile) -> String {
    if let language = file.module.language, !language.checksLittle { return "" }
    return isMainActorByDefault(file) ? "@MainActor " : "nonisolated "
  }
}
