import SwiftSyntax
import TenonSource

/// Settles the object scopes that an app declares. Their services have been written as singletons.
struct CustomScopeWriter {
  let wiring: SwinjectWiring
  let findings: Findings

  func writeAll() {
    let scoped: [Definition] = wiring.definitions.filter(wiring.hasCustomScope)
    for (scope, members) in Dictionary(grouping: scoped, by: wiring.scope(of:)).sorted(by: { $0.key < $1.key }
    ) {
      guard let declaration = wiring.permanentScope(named: scope) else {
        for member in members {
          findings.decide(
            member.line, "how long the scope `\(scope)` keeps '\(member.type.text)' is not known",
            write: "`Singleton`, `Transient`, or `Scoped` in a `Scope`, and drop `.inObjectScope`")
        }
        continue
      }
      if wiring.isReset(scope) {
        report(scope, holding: members)
      } else {
        remove(declaration, users: members)
      }
    }
  }

  private func report(_ scope: String, holding members: [Definition]) {
    findings.hold(members.map(\.line))
    findings.decide(
      members[0].line,
      "the scope `\(scope)` is reset, and holds \(members.named); each is now a singleton, under a comment that names it",
      write: "those lines as `Scoped` in a `Scope(Seed.self) { … }`, with a `ScopeSlot` to open and close it")
    for holder in wiring.definitions where wiring.scope(of: holder) == "container" {
      let held: [Definition] = wiring.graphs(of: holder).flatMap { wiring.reached(from: holder, in: $0) }
      guard let kept = held.first(where: { wiring.scope(of: $0) == scope }) else { continue }
      findings.decide(
        at: holder.line.call, in: holder.line.file,
        "the singleton '\(holder.type.text)' already keeps the first '\(kept.type.text)' after `\(scope)` is reset",
        write: "this line in that scope too, or a `ScopeSlot` parameter that reads the current one")
    }
  }

  /// A scope that is never reset was only another name for `.container`.
  private func remove(_ scope: Declaration, users: [Definition]) {
    guard ([scope.file] + users.map(\.line.file)).allSatisfy(findings.conversion.isWanted) else { return }
    let edits: FileEdits = findings.conversion.edits(scope.file)
    edits.remove(scope.node)
    if let owner = scope.parent, owner.members.allSatisfy({ edits.isReplaced($0.node) }) {
      edits.removeWholeLines(of: owner.node)
    }
  }
}
