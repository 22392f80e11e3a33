import Foundation
import SwiftSyntax
import TenonSource

/// What Tenon knows each factory by, and which of those that stay it borrows.
struct FactoryServices {
  /// The factories that get a borrowing line in this run, each with a moved one that needs it.
  private(set) var borrowed: [(entry: FactoryEntry, borrower: FactoryEntry)] = []
  private var services: [FactoryEntry: Service] = [:]
  /// Those whose key an earlier run declared.
  private var settled: Set<FactoryEntry> = []

  init(_ plan: FactoryPlan) {
    let entries: [FactoryEntry] = plan.catalog.entries
    let byType: [CanonicalType: [FactoryEntry]] = Dictionary(grouping: entries, by: \.type.type)
    var borrowers: [FactoryEntry: FactoryEntry] = [:]
    for borrower in entries where plan.moves(borrower) {
      for use in plan.uses(in: borrower) where use.isResolve {
        borrowers[use.entry] = borrowers[use.entry] ?? borrower
      }
    }
    var keys: Set<String> = Self.declaredKeys(in: plan.conversion.index)
    for entry in entries {
      if let earlier = Self.earlierService(of: entry, plan: plan) {
        services[entry] = earlier
        settled.insert(entry)
        continue
      }
      let needsKey: Bool =
        byType[entry.type.type]?.count != 1 || entry.type.isPlainValue || !entry.type.type.isConcrete
        || entry.type.type.nominal == nil && !plan.conversion.index.isExistential(entry.type.type)
        || !Self.isNameableAtEachUse(entry, plan: plan)
      if !plan.moves(entry) {
        // A key would have to be declared in a module that is not to change.
        guard let borrower = borrowers[entry], !entry.type.isOptional, entry.parameter == nil,
          entry.declaration.branches.isEmpty, plan.conversion.isWanted(entry.file) || !needsKey
        else { continue }
        borrowed.append((entry, borrower))
      }
      let isOnlyOne: Bool = entries.count { $0.name == entry.name } == 1
      let wish: String =
        isOnlyOne ? entry.name : entry.stem.lowercasingFirstWord + entry.name.capitalizingFirst
      let key: String? = needsKey ? wish.numbered { !keys.contains($0) } : nil
      if let key { keys.insert(key) }
      services[entry] = Service(type: entry.type, key: key)
    }
  }

  /// Nil if only Factory provides it.
  subscript(entry: FactoryEntry) -> Service? { services[entry] }

  /// The service, if its key is still to be declared.
  func withNewKey(_ entry: FactoryEntry) -> Service? {
    settled.contains(entry) || services[entry]?.key == nil ? nil : services[entry]
  }

  private static func earlierService(of entry: FactoryEntry, plan: FactoryPlan) -> Service? {
    let line: Syntax? = plan.usesByEntry[entry]?.first(where: \.isBorrow)?
      .node
    let named: FunctionCallExprSyntax? = line?.as(CodeBlockItemSyntax.self)?.item.as(
      FunctionCallExprSyntax.self)
    guard let call = entry.lendingCall ?? named else { return nil }
    let selector: MemberAccessExprSyntax? = call.arguments.first?.expression.as(MemberAccessExprSyntax.self)
    return Service(type: entry.type, key: selector?.base == nil ? selector?.declName.baseName.name : nil)
  }

  private static func declaredKeys(in index: SourceIndex) -> Set<String> {
    Set(
      index.search.mentions(of: "ServiceKey").flatMap { token, file in
        token.enclosing(ExtensionDeclSyntax.self).flatMap(file.declaration(for:))?.members.map(\.name) ?? []
      })
  }

  /// A key carries its type to a file that cannot spell it.
  private static func isNameableAtEachUse(_ entry: FactoryEntry, plan: FactoryPlan) -> Bool {
    (plan.usesByEntry[entry] ?? []).allSatisfy { use in
      if use.isKeyPath { return true }
      if case .property(_, let binding) = use.kind, binding.typeAnnotation != nil { return true }
      return Naming(index: plan.conversion.index).imports(for: entry.type, at: use.node, in: use.file) != nil
    }
  }
}

extension FactoryPlan {
  /// The uses in a factory's own closures.
  func uses(in entry: FactoryEntry) -> [FactoryUse] {
    entry.declarations.flatMap { uses(in: $0.node, of: $0.file) }
  }

  /// In source order.
  func uses(in node: some SyntaxProtocol, of file: SourceFile) -> [FactoryUse] {
    let span: Range<Int> = node.span
    return (usesByFile[ObjectIdentifier(file)] ?? []).filter { span.contains($0.node.span.lowerBound) }
      .sorted { $0.node.position < $1.node.position }
  }
}

extension FactoryEntry {
  /// What its assembly is named for: its container, or else its file or module.
  var stem: String { container.stem(in: file) }
}

extension FactoryContainer {
  func stem(in file: SourceFile) -> String {
    let isInOneFile: Bool = entries.allSatisfy { $0.file === file }
    let fileName: String = file.name.dropLast(".swift".count).split { !$0.isLetter && !$0.isNumber }.joined()
    for name in (isInOneFile ? [name] : []) + [fileName, name, file.module.name] {
      let stem: String = ["Containers", "Container", "Extensions", "Extension"].reduce(name) {
        $0.replacingOccurrences(of: $1, with: "")
      }
      if stem.first?.isLetter == true, !["App", "Main", "main"].contains(stem) {
        return stem.capitalizingFirst
      }
    }
    return "Services"
  }
}
