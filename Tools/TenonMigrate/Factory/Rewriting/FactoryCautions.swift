import SwiftSyntax
import TenonSource

/// Reports what the rest of the conversion has no reason to look at.
struct FactoryCautions {
  let plan: FactoryPlan
  let programs: Programs

  private var conversion: Conversion { plan.conversion }

  func report() {
    reportUnreadFactories()
    reportSplitGraphs()
    reportMainActorClosures()
    guard let exported = plan.catalog.entries.first(where: { plan.moves($0) && $0.declaration.isExported }),
      !programs.hasApp
    else { return }
    conversion.decide(
      at: exported.declaration.node, in: exported.file,
      "no app was read, so code elsewhere may still ask Factory for public factories such as this one",
      write: "the app's paths too, with --only \(exported.file.module.name)")
  }

  private func reportUnreadFactories() {
    let known: [Declaration] = plan.catalog.entries.flatMap(\.declarations)
    var lines: Set<String> = []
    for name in FactoryWords.factoryTypes + ["InjectedType"] {
      for (token, file) in plan.catalog.words.mentions(of: name) where conversion.isWanted(file) {
        guard !known.contains(where: { $0.file === file && token.isInside($0.node) }),
          !conversion.edits(file).isReplaced(token),
          let holder = token.enclosing(DeclSyntax.self),
          lines.insert(file.place(of: holder).description).inserted
        else { continue }
        let obstacle: Obstacle = .unread("this use of \(name), outside a container's computed property,")
        conversion.decide(at: token, in: file, obstacle.reason, write: obstacle.fix)
        conversion.undecidedCount += 1
      }
    }
    for use in plan.found.containerUses
    where conversion.isWanted(use.file) && use.container.entries.contains(where: plan.moves) {
      guard case .member("manager", nil) = use.kind, let setting = use.node.as(ExprSyntax.self)?.accessed
      else { continue }
      conversion.decide(
        at: use.node, in: use.file, "manager.\(setting.name) does not reach the services that have moved",
        write: "nothing: delete it; to see what is built, use a TraceRecorder")
    }
    var names: Set<String> = []
    for use in plan.found.containerUses where conversion.isWanted(use.file) {
      guard case .member(let name, nil) = use.kind, !["manager", "with", "promised"].contains(name),
        !use.container.members.contains(where: { $0.name == name }), names.insert(name).inserted
      else { continue }
      conversion.decide(
        at: use.node, in: use.file,
        "'\(name)' is not in the source that was read, so its uses stay with Factory",
        write: "the path of its module too")
    }
  }

  /// Factory handed any thread a value that was built already, and Swift 5 let any thread build one.
  private func reportMainActorClosures() {
    let entries: [FactoryEntry] = plan.catalog.entries.filter { entry in
      guard plan.moves(entry) else { return false }
      if entry.declaration.saysMainActor {
        return plan.usesByEntry[entry]?.contains(where: isInjectedOffMainActor) == true
      }
      return entry.closures.contains(where: \.saysMainActor)
        && (entry.file.module.language?.isSwift5 != false || plan.scope(of: entry) != "unique")
    }
    guard let first = entries.first else { return }
    conversion.decide(
      at: first.declaration.node, in: first.file,
      "another thread now traps if it asks for these main-actor services, or for what needs them: "
        + FactoryPlan.list(entries),
      write: "'try await Container.shared.resolve(…)' in any such caller; or .eager(), and start() at launch")
  }

  /// Swift 5 does not hold a key path to the actor of its property.
  private func isInjectedOffMainActor(_ use: FactoryUse) -> Bool {
    guard case .property(_, let binding) = use.kind, use.file.module.language?.isSwift5 != false else {
      return false
    }
    return use.file.declaration(for: binding).map(conversion.actors.ofMember)?.kind != .mainActor
  }

  /// Each request that Factory makes of Tenon is a resolve of its own.
  private func reportSplitGraphs() {
    for entry in plan.catalog.entries where !plan.isTenons(entry) {
      var (seen, pending): (Set<FactoryEntry>, [FactoryEntry]) = ([entry], [entry])
      while let next = pending.popLast() {
        let uses: [FactoryUse] = next.declarations.flatMap { plan.uses(in: $0.node, of: $0.file) }
        pending += uses.map(\.entry).filter { seen.insert($0).inserted }
      }
      let shared: [String] = seen.filter { other in
        plan.moves(other) && plan.scope(of: other) == "graph"
      }.map(\.name).sorted()
      guard !shared.isEmpty else { continue }
      conversion.decide(
        at: entry.declaration.node, in: entry.file,
        "while '\(entry.name)' is in Factory, its dependencies may each get their own \(shared.joined(separator: ", "))",
        write: "a Tenon line for it, so that they share one again")
    }
  }
}
