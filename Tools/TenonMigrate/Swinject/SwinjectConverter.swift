import SwiftSyntax
import TenonSource

/// Runs the writers, in order. An edit reads the edits inside it, so the smallest pieces come first.
///
/// Swinject fills a container by statements, and Tenon makes one from a list. `Reading` finds those statements, `Graph`
/// puts them in the order in which they run, and `Rewriting` edits them where they stand. What is left for a decision does
/// not compile, so it cannot go unnoticed.
struct SwinjectConverter {
  private let move: ModuleMove
  private let wiring: SwinjectWiring
  private let findings: Findings
  private let lookups: LookupWriter
  private let lines: RegistrationWriter
  private let listings: ListingWriter

  private var app: SwinjectApp { wiring.app }
  private var conversion: Conversion { findings.conversion }

  init(_ conversion: Conversion, move: ModuleMove) {
    self.move = move
    wiring = SwinjectWiring(SwinjectApp(index: conversion.index), conversion: conversion)
    findings = Findings(conversion)
    let keys: KeyWriter = KeyWriter(
      wiring, conversion: conversion, keepsStrings: !move.holders.isEmpty || !move.bridges.isEmpty)
    lookups = LookupWriter(app: wiring.app, keys: keys, findings: findings)
    lines = RegistrationWriter(
      wiring: wiring, keys: keys, replacements: Replacements(wiring, findings: findings), findings: findings)
    listings = ListingWriter(wiring: wiring, findings: findings)
  }

  func convertAll() {
    let types: TypeWriter = TypeWriter(app: app, findings: findings)
    let writable: [Definition] = wiring.definitions.filter {
      findings.concerns($0.line.call, in: $0.line.file) && lines.canWrite($0)
    }
    types.writeAll()
    let captured: Set<SyntaxIdentifier> = Set(
      writable.flatMap { $0.closures.flatMap($0.resolverUses(in:)) }.map(\.use.id))
    ValueWriter(app: app, findings: findings, captured: captured).writeAll()
    write(writable, asking: app.lookups.filter { findings.concerns($0.node, in: $0.file) })
    for line in app.registrations
    where findings.concerns(line.call, in: line.file) && !writable.contains(where: { $0.line === line }) {
      conversion.edits(line.file).leave(line.node)
    }
    listings.dropRepeats()
    listings.writeParts()
    for graph in wiring.graphs.reversed() {
      guard let root = graph.root, conversion.isWanted(root.file) else { continue }
      ContainerWriter(root, graph: graph, listings: listings).write()
    }
    for bridge in move.bridges { conversion.edits(bridge.file).remove(bridge.node) }

    types.leaveResolvers()
    lookups.reportDoubts()
    CustomScopeWriter(wiring: wiring, findings: findings).writeAll()
    Differences(wiring: wiring, findings: findings).report()
    findings.tally(app.registrations)
  }

  /// Moves the assemblies that a bridge can serve. All else stays in Swinject, and goes on working.
  func convertAssemblies() {
    let fix: String =
      "`tenon migrate` with no `--only`, or with "
      + move.holders.map { "`--only \($0)`" }.joined(separator: " ") + " too"
    var moved: [Definition] = []
    var handled: [Syntax] = []
    for part in app.parts where part.isAssemble && findings.concerns(part.function, in: part.declaration.file)
    {
      let assembly: BridgedAssembly = BridgedAssembly(part, wiring: wiring)
      handled +=
        assembly.parts.map { Syntax($0.function.signature) }
        + assembly.parts.compactMap { $0.function.body.map(Syntax.init) }
      handled += assembly.conformance.map { [Syntax($0)] } ?? []
      if let reason = assembly.obstacle
        ?? (assembly.definitions.allSatisfy(lines.canWrite) ? nil : "a line needs a decision")
      {
        findings.decide(
          at: part.function, in: part.declaration.file,
          "this assembly stays in Swinject until its container moves, since \(reason)", write: fix)
        continue
      }
      write(
        assembly.definitions, asking: assembly.definitions.flatMap { $0.closures.flatMap($0.lookups(in:)) })
      assembly.parts.forEach(listings.write)
      BridgeWriter(assembly: assembly, wiring: wiring, findings: findings).write()
      moved += assembly.definitions
    }
    for module in app.index.modules {
      let uses: [(token: TokenSyntax, file: SourceFile)] = module.files.filter(conversion.isWanted).flatMap {
        file in
        file.swinjectUses.filter { token in !handled.contains(where: token.isInside) }.map { ($0, file) }
      }
      guard let (token, file) = uses.first else { continue }
      findings.decide(
        at: token, in: file,
        "outside its assemblies, '\(module.name)' shares Swinject's types with modules that stay, so that code stays too",
        write: fix)
    }
    Differences(wiring: wiring, findings: findings).report(on: moved)
    findings.hold(app.registrations.filter { line in !moved.contains { $0.line === line } })
    findings.tally(app.registrations)
  }

  private func write(_ definitions: [Definition], asking asked: [Lookup]) {
    for definition in definitions { lines.maker(for: definition).renameResolvers() }
    lookups.write(asked)
    definitions.forEach(lines.write)
    CaptureWriter(wiring: wiring, findings: findings).write(for: definitions)
  }
}
