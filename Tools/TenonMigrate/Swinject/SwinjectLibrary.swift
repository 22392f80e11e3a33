import SwiftSyntax
import TenonSource

/// Swinject, with its autoregistration.
///
/// Swinject fills a container by statements, and Tenon makes one from a list. `Reading` finds those statements, `Graph`
/// puts them in the order in which they run, and `Rewriting` edits them where they stand. What is left for a decision does
/// not compile, so it cannot go unnoticed.
struct SwinjectLibrary: Library {
  let name: String = "Swinject"
  let modules: [String] = SwinjectNames.modules
  let sharedNames: [String: String] = [
    "Assembly": "protocol", "Container": "class", "Lazy": "class", "Provider": "class",
    "Resolver": "protocol",
  ]

  func convert(_ conversion: Conversion) {
    let app: SwinjectApp = SwinjectApp(index: conversion.index)
    let wiring: SwinjectWiring = SwinjectWiring(app, conversion: conversion)
    let findings: Findings = Findings(conversion)
    let keys: KeyWriter = KeyWriter(wiring, conversion: conversion)
    let lines: RegistrationWriter = RegistrationWriter(
      wiring: wiring, keys: keys, replacements: Replacements(wiring, findings: findings), findings: findings)
    let types: TypeWriter = TypeWriter(app: app, findings: findings)
    let listings: ListingWriter = ListingWriter(wiring: wiring, findings: findings)
    let writable: [Definition] = wiring.definitions.filter {
      conversion.isWanted($0.line.file) && lines.canWrite($0)
    }

    // An edit reads the edits inside it, so the smallest pieces come first.
    types.writeAll()
    let captured: Set<SyntaxIdentifier> = Set(
      writable.flatMap { $0.closures.flatMap($0.resolverUses(in:)) }.map(\.use.id))
    ValueWriter(app: app, findings: findings, captured: captured).writeAll()
    for definition in writable { lines.maker(for: definition).renameResolvers() }
    LookupWriter(app: app, keys: keys, findings: findings).writeAll()
    writable.forEach(lines.write)
    for line in app.registrations
    where conversion.isWanted(line.file) && !writable.contains(where: { $0.line === line }) {
      conversion.edits(line.file).leave(line.node)
    }
    CaptureWriter(wiring: wiring, findings: findings).write(for: writable)
    listings.dropRepeats()
    listings.writeParts()
    for graph in wiring.graphs.reversed() {
      guard let root = graph.root, conversion.isWanted(root.file) else { continue }
      ContainerWriter(root, graph: graph, listings: listings).write()
    }

    types.leaveResolvers()
    CustomScopeWriter(wiring: wiring, findings: findings).writeAll()
    Differences(wiring: wiring, findings: findings).report()
    findings.tally(app.registrations)
  }

  func isNeeded(by tree: SourceFileSyntax) -> Bool {
    tree.hasToken(among: Set(SwinjectNames.withoutCounterpart))
  }
}
