import SwiftSyntax
import TenonSource

/// Factory 2 and 3.
///
/// `Reading` finds the containers, their factories and every use of them. `Rewriting` settles which factories move,
/// and edits the source.
struct FactoryLibrary: Library {
  let name: String = "Factory"
  let modules: [String] = FactoryWords.modules
  let sharedNames: [String: String] = [
    "Container": "class", "Injected": "struct", "Scope": "class", "Resolving": "protocol",
  ]

  private let names: Set<String>

  init(_ index: SourceIndex) {
    let own: [String] = FactoryCatalog(index).containers.compactMap(\.declaration?.name)
    let library: Set<String> = SystemAPI.words(
      """
      Container SharedContainer ManagedContainer ContainerManager AutoRegistering FactoryContext FactoryModifying
      FactoryResetOptions FactoryTesting InjectedType InjectedContainer
      """)
    names = library.union(own + FactoryWords.factoryTypes + FactoryWords.wrappers)
  }

  func convert(_ conversion: Conversion) {
    let plan: FactoryPlan = FactoryPlan(conversion)
    let lines: FactoryLines = FactoryLines(plan)
    let programs: Programs = Programs(conversion)
    var assemblies: FactoryAssemblies = FactoryAssemblies(lines: lines, programs: programs)
    let roots: RootWriter = RootWriter(assemblies.written, programs: programs, conversion: conversion)
    FactoryOverrides(lines: lines, roots: roots).rewrite()
    FactoryCallSites(lines: lines).rewrite()
    FactoryContainerValues(plan: plan, services: lines.services).rewrite()
    FactoryKeyPaths(plan: plan, services: lines.services).rewrite()
    assemblies.removeLeftovers()
    roots.finish()
    FactoryCautions(plan: plan, programs: programs).report()
    for entry in plan.catalog.entries where conversion.isWanted(entry.file) && entry.lendingCall == nil {
      if plan.moves(entry) { conversion.convertedCount += 1 } else { conversion.undecidedCount += 1 }
    }
  }

  func isNeeded(by tree: SourceFileSyntax) -> Bool {
    tree.tokens(viewMode: .sourceAccurate).contains { token in
      if token.parent?.kind == .importPathComponent { return token.text == "FactoryTesting" }
      guard !token.isAfterDot, [.identifierType, .declReferenceExpr].contains(token.parent?.kind) else {
        return false
      }
      if FactoryWords.functions.contains(token.text) { return token.next?.next?.text == "\\" }
      if token.text == "Scope" { return token.next?.text == "." || token.previous?.text == "extension" }
      return names.contains(token.text) || token.text == "FactoryKit"
    }
  }
}
