import SwiftSyntax
import TenonSource

/// What every step of one run shares: the source, the request, and what names mean.
final class Context {
  let index: SourceIndex
  let request: MockRequest
  /// The files that may name mocks.
  let targetFiles: [SourceFile]
  let targetSettings: ModuleSettings
  private(set) lazy var standard: StandardProtocols = StandardProtocols()
  private(set) lazy var errorType: String = "any " + systemName("Error")

  /// The parameters that tell a mock where it was made.
  private(set) lazy var placeParameters: String = """
    fileID: \(systemName("StaticString")) = #fileID, filePath: \(systemName("StaticString")) = #filePath, \
    line: \(systemName("UInt")) = #line
    """

  /// The names that have been written without their module, which a further import could take over.
  private(set) var unreadNames: Set<String> = []

  private let declaredTypeNames: Set<String>
  /// The names of nested types, associated types and generic parameters.
  private let memberTypeNames: Set<String>
  private let testableModules: Set<String>

  init(index: SourceIndex, request: MockRequest) {
    self.index = index
    self.request = request
    let files: [SourceFile] = index.files.filter { !$0.isGeneratedMocks }
    let own: [SourceFile] = files.filter { $0.module.name == request.target }
    targetFiles = own.isEmpty ? files : own
    targetSettings = request.settings[request.target] ?? ModuleSettings()
    declaredTypeNames = Set(files.lazy.flatMap(\.declarations).filter(\.kind.isType).map(\.name))
    memberTypeNames = Set(files.lazy.flatMap(\.declarations).flatMap(\.innerTypeNames))
    testableModules = Set(own.flatMap(\.imports).filter(\.isTestable).map(\.module))
  }

  /// The modules that the target's files import, if the target was read.
  var dependencies: [SourceModule] {
    var seen: Set<String> = []
    return targetFiles.filter { $0.module.name == request.target }.flatMap(index.visibleModules(from:))
      .filter { seen.insert($0.name).inserted }
  }

  private(set) lazy var actors: ActorReader = ActorReader(index: index) {
    [settings = request.settings] module in
    var language: LanguageSettings = module.language ?? LanguageSettings()
    language.isMainActorByDefault = settings[module.name]?.isMainActorByDefault ?? false
    return language
  }

  func settings(of module: SourceModule) -> ModuleSettings {
    request.settings[module.name] ?? ModuleSettings()
  }

  func isImported(_ module: SourceModule) -> Bool {
    module.name != request.target && !(module.isGuessed && module.name == ModuleInput.defaultName)
  }

  func canImportTestably(_ module: SourceModule) -> Bool {
    request.isTestTarget || testableModules.contains(module.name)
  }

  /// Whether the target can subclass this class, or override this member of one.
  func canOverride(_ declaration: Declaration) -> Bool {
    !declaration.modifiers.contains("final") && !declaration.isPrivate
      && (declaration.access == .open || !isImported(declaration.module)
        || canImportTestably(declaration.module))
  }

  /// Whether one of these classes makes its conformance to `Sendable` unavailable, and so its subclasses'.
  func forbidsSendable(_ types: [Declaration]) -> Bool {
    types.filter { $0.kind == .class }.compactMap(index.nominal(of:)).flatMap(index.extensions(of:)).contains
    { owner in
      owner.isUnavailable && owner.inheritedTypes.contains { $0.compactText.hasSuffix("Sendable") }
    }
  }

  /// Whether one of the target's own files imports the module with `@testable`.
  func isImportedTestably(_ module: SourceModule) -> Bool { testableModules.contains(module.name) }

  /// The type or alias that `name` means around `scope`, without following aliases.
  func declarations(named name: String, around scope: Declaration?, in file: SourceFile) -> [Declaration] {
    if file.module.name == StandardProtocols.module { return [] }
    var enclosing: Declaration? = scope
    while let owner = enclosing {
      if case let found = members(named: name, of: owner), !found.isEmpty { return found }
      enclosing = owner.parent
    }
    guard declaredTypeNames.contains(name) else { return [] }
    return index.topLevelDeclarations(named: name, from: file) { $0.kind.isType }
  }

  /// The declarations that a written name such as `Core.Store<Int>` refers to.
  func declarations(for type: TypeSyntax, around scope: Declaration?, in file: SourceFile) -> [Declaration] {
    if let simple = type.as(IdentifierTypeSyntax.self) {
      guard let module = simple.selectedModule else {
        return declarations(named: simple.name.name, around: scope, in: file)
      }
      return index.declarations(named: simple.name.name, inModule: module, from: file).filter(\.kind.isType)
    }
    guard let member = type.as(MemberTypeSyntax.self), file.module.name != StandardProtocols.module
    else { return [] }
    if let base = declarations(for: member.baseType, around: scope, in: file).first {
      return members(named: member.name.name, of: base)
    }
    guard let base = member.baseType.as(IdentifierTypeSyntax.self)?.name.name, index.isModule(base, in: file)
    else { return [] }
    return index.declarations(named: member.name.name, inModule: base, from: file).filter(\.kind.isType)
  }

  private func members(named name: String, of owner: Declaration) -> [Declaration] {
    index.nominal(of: owner).map { index.members(of: $0, named: name).filter(\.kind.isType) } ?? []
  }

  /// A name for the declaration that means the same in the generated file, whatever else that imports.
  func qualifiedName(of declaration: Declaration) -> String {
    if declaration.isStandard { return systemName(declaration.name) }
    let name: String = Identifier.escaped(declaration.name)
    if let parent = declaration.parent {
      guard let outer = index.nominal(of: parent) else { return name }
      return (index.declarations(of: outer).first.map(qualifiedName(of:)) ?? outer.name) + "." + name
    }
    // A type with the name of its module hides the module.
    let module: SourceModule = declaration.module
    return isImported(module) && !declaredTypeNames.contains(module.name) ? module.name + "." + name : name
  }

  /// A type of the system, qualified if any that was read could hide it. A mock inherits its type's member types.
  func systemName(_ name: String) -> String {
    guard memberTypeNames.contains(name), let module = Self.systemModules[name] else {
      return unreadName(name)
    }
    return module + "." + name
  }

  /// A type that the generated file imports by itself. A type with the name of its module hides that module.
  func importedName(_ name: String, from module: String) -> String {
    guard declaredTypeNames.contains(module) else { return module + "." + name }
    return targetFiles.contains { $0.declarations.contains { $0.name == name } } ? module + "::" + name : name
  }

  /// A type that source names and that was not read, qualified if a top-level one that was could be taken for it.
  func unreadName(_ name: String) -> String {
    if declaredTypeNames.contains(name), let module = Self.systemModules[name] { return module + "." + name }
    unreadNames.insert(name)
    return name
  }

  private static let systemModules: [String: String] = {
    let names: [String: String] = [
      "Swift": """
      Array Bool Collection Decoder Duration Encoder Error Hasher Never ObjectIdentifier Range Result Sendable \
      SendableMetatype Set StaticString String UInt Void
      """,
      "_Concurrency": "Actor Clock ContinuousClock Task UnownedSerialExecutor",
      "Foundation": "Bundle Calendar Data Date Locale Notification Operation Progress Timer URL",
    ]
    return Dictionary(
      uniqueKeysWithValues: names.flatMap { module, list in
        list.split(separator: " ").map { (String($0), module) }
      })
  }()
}

extension IdentifierTypeSyntax {
  /// `Foundation`, of `Foundation::Data`. It is read from the tokens, since older parsers have no property for it.
  var selectedModule: String? {
    guard let first = firstToken(viewMode: .sourceAccurate), first.id != name.id else { return nil }
    return first.name
  }
}

extension Declaration {
  fileprivate var innerTypeNames: [String] {
    guard kind.isType || kind == .extension else { return [] }
    return genericParameters + members.filter(\.kind.isType).flatMap { [$0.name] + $0.innerTypeNames }
  }
}

extension SourceFile {
  /// An earlier run's output must not count as hand-written mocks, nor as a request for them.
  var isGeneratedMocks: Bool {
    guard case .lineComment(let first) = tree.leadingTrivia.first else { return false }
    return first == MockOutput.header
  }
}
