import SwiftSyntax
import TenonSource

/// Keeps Swinject's rule that the later of two registrations wins, with `.overriding()` or `.fallback()`.
struct Replacements {
  private let wiring: SwinjectWiring
  private let findings: Findings
  private var overriding: Set<ObjectIdentifier> = []
  private var fallbacks: Set<ObjectIdentifier> = []

  init(_ wiring: SwinjectWiring, findings: Findings) {
    (self.wiring, self.findings) = (wiring, findings)
    let repeated: [Definition] = wiring.definitions.filter { later in
      wiring.graphs(of: later).contains { !earlier(than: later, in: $0).isEmpty }
    }
    for later in repeated { settle(later) }
    for later in repeated where !overriding.contains(ObjectIdentifier(later)) { checkFallback(later) }
  }

  func modifiers(of definition: Definition) -> [String] {
    let id: ObjectIdentifier = ObjectIdentifier(definition)
    let replaces: Bool = overriding.contains(id) || wiring.overridesParent(definition)
    return replaces ? [".overriding()"] : fallbacks.contains(id) ? [".fallback()"] : []
  }

  /// The entries that one replaces, in some run of the program.
  private func earlier(than later: Definition, in graph: ContainerGraph) -> [ContainerGraph.Entry] {
    later.provided.flatMap { service -> [ContainerGraph.Entry] in
      let all: [ContainerGraph.Entry] = graph.providers[service] ?? []
      guard let place = all.lastIndex(where: { $0.definition === later }) else { return [] }
      return all[..<place].filter { entry in
        // Two modules may each have a type of one name.
        let modules: Set<String> = Set(
          [entry.definition, later].filter { $0.service == service }.compactMap {
            $0.type.type.nominal?.module
          })
        return !entry.excludes(all[place]) && modules.count < 2
      }
    }
  }

  private mutating func settle(_ later: Definition) {
    let graphs: [ContainerGraph] = wiring.graphs(of: later)
    let replaced: [Definition] = graphs.flatMap { earlier(than: later, in: $0) }.map(\.definition)
    let name: String = "'\(later.type.text)'"
    if replaced.contains(where: { $0 === later }) {
      return findings.decide(
        later.line, "\(name) is added to one container twice",
        write: "one listing of its assembly or function")
    }
    if replaced.contains(where: { $0.arguments?.map(\.type.type) != later.arguments?.map(\.type.type) }) {
      return findings.decide(
        later.line,
        "\(name) is also registered with other arguments, and Tenon knows a service by its type and key alone",
        write: "`.named(…)` on one of the two, and that key where it is asked for")
    }
    if replaced.contains(where: { !$0.aliases.isEmpty }) || !later.aliases.isEmpty {
      return findings.decide(
        later.line,
        "\(name) is registered again, and Swinject leaves what `implements` names with the earlier value",
        write: "one registration, or `.overriding()` if the aliases should follow the later one")
    }
    let alwaysReplaces: Bool = graphs.allSatisfy {
      ContainerGraph.isCertain(earlier(than: later, in: $0), given: $0.entry(of: later)?.branches ?? [])
    }
    if alwaysReplaces {
      overriding.insert(ObjectIdentifier(later))
    } else {
      fallbacks.formUnion(replaced.map(ObjectIdentifier.init))
    }
  }

  /// Tenon has no order among fallbacks, and an override is never one.
  private func checkFallback(_ later: Definition) {
    let replaced: [[Definition]] = wiring.graphs(of: later).map {
      earlier(than: later, in: $0).map(\.definition)
    }
    guard replaced.joined().contains(where: { fallbacks.contains(ObjectIdentifier($0)) }),
      fallbacks.contains(ObjectIdentifier(later))
        || replaced.joined().contains(where: { overriding.contains(ObjectIdentifier($0)) })
    else { return }
    findings.decide(
      later.line,
      "'\(later.type.text)' is registered three times or more, and which one wins depends on the container",
      write: "an `if` that picks one, or the test's own among the overrides of `Container(testing:)`")
  }
}
