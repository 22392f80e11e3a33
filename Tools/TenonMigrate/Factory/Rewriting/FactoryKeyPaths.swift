import SwiftSyntax
import TenonSource

/// Converts a wrapper of the app's own that takes a key path to a factory, and leaves its call sites as they are.
///
/// Tenon's container gets a property for each factory that those name, so `inject(\.store)` means what it did.
struct FactoryKeyPaths {
  let plan: FactoryPlan
  let services: FactoryServices

  private var conversion: Conversion { plan.conversion }

  func rewrite() {
    guard plan.catalog.standard.entries.contains(where: plan.moves) else { return }
    for use in plan.found.containerUses {
      switch use.kind {
      case .keyPathType(let service):
        conversion.edits(use.file).replace(
          use.node, with: "KeyPath<\(tenon("Container")), \(service.trimmed)>")
      case .keyPathRequest(let access):
        conversion.edits(use.file).replace(use.node, with: "\(currentContainer)[\(access.arguments.trimmed)]")
      default: continue
      }
    }
    let uses: [FactoryUse] = plan.found.uses.filter(\.isKeyPath)
    for use in uses {
      conversion.addImport("Tenon", to: use.file)
      if let root = use.node.as(KeyPathExprSyntax.self)?.root {
        conversion.edits(use.file).replace(root, with: tenon("Container"))
      }
    }
    let named: [FactoryEntry] = plan.catalog.standard.entries.filter(Set(uses.map(\.entry)).contains)
    for entries in Dictionary(grouping: named, by: \.file.path).values {
      let file: SourceFile = entries[0].file
      let members: String = entries.map(property(for:)).joinedLines.indented(
        by: conversion.edits(file).indentUnit)
      AssemblyWriter(conversion: conversion, file: file).append(
        "extension \(tenon("Container")) {\n\(members)\n}")
    }
  }

  private func property(for entry: FactoryEntry) -> ConditionalText {
    let (declaration, name): (Declaration, String) = (entry.declaration, entry.name.asIdentifier)
    let actor: String = declaration.saysMainActor ? "@MainActor " : ""
    let word: String = actor.isEmpty && conversion.isMainActorByDefault(entry.file) ? "nonisolated " : ""
    let value: String =
      (plan.isTenons(entry) ? services[entry] : nil).map { "require(\($0.selector))" }
      ?? "Container.shared.\(name)()"
    return ConditionalText(
      "\(actor)\(declaration.isExported ? "public " : "")\(word)var \(name): \(entry.type.text) { \(value) }",
      in: entry.declarations.count == 1 ? declaration.branches : [])
  }
}
