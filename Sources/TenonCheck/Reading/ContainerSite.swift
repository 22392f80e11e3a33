import SwiftSyntax
import TenonSource

/// A place where a graph is made, with its wiring.
struct ContainerSite {
  /// The call that makes it, by which uses of the container are matched to it.
  let id: SyntaxIdentifier
  let kind: CheckedContainer.Kind
  let name: String
  let place: SourcePlace
  let surroundings: Surroundings
  /// The root's wiring, then that of each `child` down to this one.
  var layers: [Layer]
  /// Whether it is completed by wiring that is out of sight, so that nothing is missing from it.
  var isOpen: Bool = false
  /// Whether a condition around it may rule out some of its branches, in a way that was not followed.
  var hasUnreadCondition: Bool = false

  struct Layer {
    var parts: [Wiring]
    var overrides: [Wiring] = []
    var isChild: Bool = false
  }
}

extension ContainerSite {
  /// Confines the wiring to the branches in which the call that makes it is reached.
  mutating func restrict(to hurdles: [Hurdle], call: FunctionCallExprSyntax) {
    var subjects: [Subject] = []
    Wiring.walk(layers.flatMap { $0.parts + $0.overrides }) { part, _ in
      if case .branch(let condition, _, _) = part { subjects += condition.tests.map(\.subject) }
    }
    guard !subjects.isEmpty, !hurdles.isEmpty else { return }
    let keys: Set<Int> = Set(subjects.map(\.key))
    let words: [Substring] = subjects.flatMap { $0.text.split { !$0.isLetter && !$0.isNumber && $0 != "_" } }
    let names: Set<String> = call.identifiers.union(words.map(String.init))
    var related: [Condition] = []
    for hurdle in hurdles {
      if let condition = hurdle.condition, condition.tests.contains(where: { keys.contains($0.subject.key) })
      {
        related.append(condition)
      } else if !hurdle.names.isDisjoint(with: names) {
        hasUnreadCondition = true
      }
    }
    guard !related.isEmpty else { return }
    layers = layers.map {
      Layer(
        parts: [.branch(.all(related), $0.parts, else: [])],
        overrides: [.branch(.all(related), $0.overrides, else: [])], isChild: $0.isChild)
    }
  }
}
