import SwiftSyntax
import TenonGraph
import TenonSource

/// A place where a graph is made, with its wiring.
///
/// One call gives several sites if its callers pass different arguments, or if it is a child of several containers.
package struct ContainerSite {
  package enum Kind: Sendable {
    case root, testing, child
    /// An assembly that no container in reach uses.
    case assembly
  }

  package struct Layer {
    /// No other reading of any call has this number.
    package let number: Int
    /// The call that makes it.
    package let id: SyntaxIdentifier
    package var parts: [Wiring]
    package var overrides: [Wiring] = []
    package var isChild: Bool = false
    /// For a child, the seeds that lead from its parent to the scope that it is made in. Nil if that may be any.
    package var home: [TypeID]? = []
  }

  /// The call that makes it, by which uses of the container are matched to it.
  let call: Syntax
  package var kind: Kind
  package let name: String
  package let place: SourcePlace
  package var surroundings: Surroundings
  /// The root's wiring, then that of each `child` down to this one.
  package var layers: [Layer]
  /// Whether the program's entry point was read, and with it all the code that can use the container.
  package let isInApp: Bool
  /// The calls of the function around it that this reading is for; none if it is for any call.
  package var callers: Set<SyntaxIdentifier> = []
  /// It is read with any arguments, though every call is known and has a site of its own.
  package var isHypothetical: Bool = false
  /// Its parent is one of several that the source allows, each of which has a site.
  package var hasGuessedParent: Bool = false
  /// Whether it is completed by wiring that is out of sight, so that nothing is missing from it.
  package var isOpen: Bool = false
  /// Whether a condition around it may rule out some of its branches, in a way that was not followed.
  package var hasUnreadCondition: Bool = false
  /// Whether the program carries on with another plan if the container cannot be made.
  package var isFailureHandled: Bool = false

  package var id: SyntaxIdentifier { call.id }
  /// The names that the call uses.
  package var identifiers: Set<String> { call.identifiers }
  package var allParts: [Wiring] { layers.flatMap { $0.parts + $0.overrides } }

  /// Whether it is the app's own, and not a test's or a preview's.
  package var isForApp: Bool { kind != .testing && kind != .assembly && !surroundings.isForTesting }

  package func isMade(at start: ContainerPath.Start) -> Bool {
    guard case .made(id, let caller) = start else { return false }
    return callers.isEmpty || caller.map(callers.contains) ?? true
  }
}

extension ContainerSite {
  /// Confines the wiring to the branches in which the call that makes it is reached.
  mutating func restrict(
    to requirements: @autoclosure () -> [Requirement], mentioning identifiers: @autoclosure () -> Set<String>
  ) {
    var subjects: [Subject] = []
    Wiring.walk(allParts) { part, _ in
      if case .branch(let condition, _, _) = part, !part.onlyTraps {
        subjects += condition.tests.map(\.subject)
      }
    }
    let keys: Set<Int> = Set(subjects.map(\.key))
    func bearsOnWiring(_ condition: Condition) -> Bool {
      condition.tests.contains { keys.contains($0.subject.key) }
    }
    // A trap matters only if it rules out a value that some branch tests.
    func needed(_ parts: [Wiring]) -> [Wiring] {
      Wiring.map(parts) { part in
        if case .branch(let condition, _, _) = part, part.onlyTraps, !bearsOnWiring(condition) {
          nil
        } else {
          part
        }
      }
    }
    let last: Int = layers.count - 1
    (layers[last].parts, layers[last].overrides) = (
      needed(layers[last].parts), needed(layers[last].overrides)
    )
    guard !subjects.isEmpty, case let requirements = requirements(), !requirements.isEmpty else { return }
    let words: [Substring] = subjects.flatMap { $0.text.split { !$0.isLetter && !$0.isNumber && $0 != "_" } }
    let names: Set<String> = identifiers().union(words.map(String.init))
    for requirement in requirements {
      if let condition = requirement.condition, bearsOnWiring(condition) {
        layers[last].parts.append(.branch(condition, [], else: [.trap]))
      } else if requirement.condition?.constantValue != true, !requirement.names.isDisjoint(with: names) {
        hasUnreadCondition = true
      }
    }
  }
}

extension Wiring {
  fileprivate var onlyTraps: Bool {
    switch self {
    case .trap: true
    case .branch(_, let first, let second):
      !(first + second).isEmpty && (first + second).allSatisfy(\.onlyTraps)
    case .registration, .scope, .assembly, .gap: false
    }
  }
}
