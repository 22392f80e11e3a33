import SwiftSyntax
import TenonSource

/// The imports of the generated file: the protocols' modules, and whatever their files import.
struct ImportList {
  private struct Entry: Hashable, Comparable {
    /// What follows `import`.
    let path: String
    let condition: String

    static func < (left: Entry, right: Entry) -> Bool {
      (left.condition, left.path) < (right.condition, right.path)
    }
  }

  private let context: Context
  /// Each import, with its attributes.
  private var entries: [Entry: Set<String>] = [
    Entry(path: "TenonMocks", condition: ""): ["@_spi(TenonMocks)"]
  ]
  private var seenFiles: Set<ObjectIdentifier> = []

  init(_ context: Context) {
    self.context = context
  }

  mutating func add(_ graph: GraphDemand) {
    for module in graph.services.filter({ $0.mock != nil }).flatMap(\.modules) { add(module) }
    add("Tenon", attributes: ["@_spi(TenonMocks)"])
  }

  mutating func add(_ plan: MockPlan) {
    for module in plan.modules { add(module) }
    if plan.superclass?.type == "NSObject" { add("Foundation") }
    let protocols: [Declaration] = plan.ancestry.protocols.map(\.declaration)
    for declaration in [plan.declaration] + protocols + (plan.superclass?.classes ?? [])
    where declaration.module.name != StandardProtocols.module {
      if context.isImported(declaration.module) {
        add(declaration.module.name, attributes: attributes(toSee: declaration))
      }
      if seenFiles.insert(ObjectIdentifier(declaration.file)).inserted { addImports(of: declaration.file) }
    }
  }

  private func attributes(toSee declaration: Declaration) -> [String] {
    let levels: [Declaration] = sequence(first: declaration, next: \.parent).filter { $0.kind != .extension }
    let isHidden: Bool =
      levels.contains { $0.access == .internal } || declaration.kind == .class && declaration.access != .open
    let interfaces: [String] = (levels + declaration.members).flatMap(\.attributes)
      .filter { $0.attributeName.lastName?.name == "_spi" }.map(\.trimmedDescription)
    return interfaces + (isHidden && context.canImportTestably(declaration.module) ? ["@testable"] : [])
  }

  private mutating func addImports(of file: SourceFile) {
    for statement in file.imports where statement.isActive != .no && !statement.node.hasError {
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

  var text: String {
    // A module that is imported both with and without an access level is an error.
    let levels: [String: String] = Dictionary(
      context.targetFiles.filter { $0.module.name == context.request.target }.flatMap(\.imports)
        .compactMap { $0.node.modifiers.isEmpty ? nil : ($0.module, "internal ") }
    ) { first, _ in first }
    var code: CodeBuffer = CodeBuffer()
    code.blankLine()
    for (entry, attributes) in entries.sorted(by: { $0.key < $1.key }) {
      code.conditional(entry.condition.isEmpty ? nil : entry.condition) {
        $0.line(
          "\(attributes.sorted().map { $0 + " " }.joined())\(levels[entry.path] ?? "")import \(entry.path)")
      }
    }
    return code.text
  }
}
