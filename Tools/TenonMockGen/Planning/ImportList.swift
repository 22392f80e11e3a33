import SwiftSyntax
import TenonSource

/// The imports of the generated file: the protocols' modules, and whatever their files import.
struct ImportList {
  private struct Entry: Hashable, Comparable {
    /// What follows `import`.
    let path: String
    let condition: String

    var module: String { String(path.split(separator: " ").last?.prefix { $0 != "." } ?? "") }

    static func < (left: Entry, right: Entry) -> Bool {
      (left.condition, left.path) < (right.condition, right.path)
    }
  }

  private let context: Context
  /// Each import, with its attributes.
  private var entries: [Entry: Set<String>] = [
    Entry(path: "TenonMocks", condition: ""): ["@_spi(TenonMocks)"]
  ]
  private var hasPublicMocks: Bool = false
  private var publicModules: Set<String> = []
  private var seenFiles: Set<ObjectIdentifier> = []

  init(_ context: Context) {
    self.context = context
  }

  /// For `MockGraph`, whose services' types come from these modules.
  mutating func addContainer(with modules: [String], isPublic: Bool) {
    for module in modules { add(module) }
    add("Tenon", attributes: ["@_spi(TenonMocks)"])
    hasPublicMocks = hasPublicMocks || isPublic
  }

  mutating func add(_ plan: MockPlan) {
    for module in plan.modules { add(module) }
    hasPublicMocks = hasPublicMocks || plan.access == .public || plan.access == .package
    if plan.superclass?.type == "NSObject" { add("Foundation") }
    if plan.publishesChanges { add(framework: "Combine") }
    for declaration in [plan.declaration] + plan.shape.sources where !declaration.isStandard {
      if context.isImported(declaration.module) {
        add(
          declaration.module.name,
          attributes: attributes(
            toSee: declaration,
            internals: plan.shape.needsInternals
              || plan.requirements.contains { $0.declaration.parent === declaration && $0.overridesInternals }
          ))
      }
      if seenFiles.insert(ObjectIdentifier(declaration.file)).inserted { addImports(of: declaration.file) }
    }
  }

  /// For files whose module is not known, though tests that import it were read along with them.
  mutating func addTestableImports(of files: [SourceFile]) {
    for file in files {
      addImports(of: file) { [context] in $0.isTestable && context.index.module(named: $0.module) == nil }
    }
  }

  mutating func add(framework: String) {
    if entries[Entry(path: framework, condition: "")] == nil {
      add(framework, condition: "canImport(\(framework))")
    }
  }

  /// Imports single declarations, such as `struct Testing.Issue`.
  mutating func add(_ declarations: [String], ifThereIs module: String) {
    for declaration in declarations { add(declaration, condition: "canImport(\(module))") }
  }

  /// Adds a module for a placeholder's sake, which ``canName(_:)`` has allowed.
  mutating func add(moduleOf declaration: Declaration) {
    guard context.isImported(declaration.module) else { return }
    add(
      declaration.module.name, attributes: context.isImportedTestably(declaration.module) ? ["@testable"] : []
    )
  }

  /// Whether the framework's names are in the file already, so that importing it can make none ambiguous.
  func offers(_ framework: String) -> Bool {
    let importers: [String: [String]] = ["UIKit": ["SwiftUI"], "Foundation": ["SwiftUI", "UIKit", "AppKit"]]
    return entries.keys.contains { $0.path == framework || importers[framework]?.contains($0.path) == true }
  }

  /// A placeholder never makes an import `@testable` by itself: the module may not be built for that.
  func seesInternals(of module: SourceModule) -> Bool {
    !context.isImported(module) || context.isImportedTestably(module)
      || entries[Entry(path: module.name, condition: "")]?.contains("@testable") == true
  }

  /// Whether the file can name this type anywhere, without a warning and without a name changing its meaning.
  func canName(_ declaration: Declaration) -> Bool {
    let module: SourceModule = declaration.module
    let isSafeToImport: Bool =
      !context.isImported(module) || entries[Entry(path: module.name, condition: "")] != nil
      || !module.files.contains { $0.declarations.contains { context.unreadNames.contains($0.name) } }
    return isSafeToImport && !declaration.isLocal
      && declaration.levels.allSatisfy { level in
        !level.isPrivate && !level.hasAttribute("available") && !level.hasAttribute("_spi")
          && (level.kind == .extension || level.access != .internal || seesInternals(of: module))
      }
  }

  private func attributes(toSee declaration: Declaration, internals: Bool) -> [String] {
    let levels: [Declaration] = declaration.levels.filter { $0.kind != .extension }
    let isHidden: Bool =
      internals || levels.contains { $0.access == .internal }
      || declaration.kind == .class && declaration.access != .open
    let interfaces: [String] = (levels + declaration.members).flatMap(\.attributes)
      .filter { $0.attributeName.lastName?.name == "_spi" }.map(\.trimmedDescription)
    return interfaces + (isHidden && context.canImportTestably(declaration.module) ? ["@testable"] : [])
  }

  private mutating func addImports(of file: SourceFile, where isWanted: (Import) -> Bool = { _ in true }) {
    for statement in file.imports
    where statement.isActive != .no && !statement.node.hasError && isWanted(statement) {
      let attributes: [String] = statement.node.attributes.map(\.trimmedDescription)
      let isOwn: Bool = !context.isImported(file.module)
      // What a module keeps to itself is in none of its protocols, and may not be there to import.
      guard statement.module != context.request.target, isOwn || !attributes.contains("@_implementationOnly")
      else { continue }
      let open: [ConditionalBranch] = statement.branches.filter {
        file.module.conditions.evaluate([$0]) != .yes
      }
      add(
        (statement.node.importKindSpecifier.map { $0.text + " " } ?? "")
          + statement.node.path.trimmedDescription,
        attributes: attributes.filter {
          $0 == "@preconcurrency" || $0 == "@testable" || $0.hasPrefix("@_spi(")
        },
        condition: conditionText(of: open, in: file.module) ?? "")
    }
  }

  private mutating func add(_ path: String, attributes: [String] = [], condition: String = "") {
    entries[Entry(path: path, condition: condition), default: []].formUnion(attributes)
  }

  /// For a module that a public declaration of the file is sure to use.
  mutating func makePublic(_ module: String) { publicModules.insert(module) }

  /// Each `import` line, with the condition of the `#if` that goes around it.
  var statements: [(text: String, condition: String?)] {
    let own: [SourceFile] = context.targetFiles.filter { $0.module.name == context.request.target }
    // A module that is imported both with and without an access level is an error.
    let levelled: Set<String> = Set(
      own.flatMap(\.imports).filter { !$0.node.modifiers.isEmpty }.map(\.module))
    let isInternalByDefault: Bool =
      own.first?.module.language?.features.contains("InternalImportsByDefault")
      == true
    return entries.sorted { $0.key < $1.key }.map { entry, attributes in
      let isPublic: Bool = hasPublicMocks || publicModules.contains(entry.path)
      // Of a plain `public import` the compiler warns if no public signature needs it, which source does not show.
      let level: String = hasPublicMocks ? "@_exported public " : isPublic ? "public " : "internal "
      let needsLevel: Bool = levelled.contains(entry.module) || isPublic && isInternalByDefault
      return (
        attributes.sorted().map { $0 + " " }.joined() + (needsLevel ? level : "") + "import " + entry.path,
        entry.condition.isEmpty ? nil : entry.condition
      )
    }
  }
}
