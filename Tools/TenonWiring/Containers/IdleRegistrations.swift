import SwiftSyntax
import TenonGraph
import TenonSource

/// A registration that is in none of the containers that were checked.
package struct IdleRegistration {
  /// Why it need not be.
  package enum Excuse {
    case untakenBranch
    /// It serves only tests and previews.
    case testing
  }

  package let location: Diagnostic.Location
  /// The name of the assembly, function or property that it stands in.
  package let holder: String?
  package let excuse: Excuse?
}

/// Finds the registrations that are in none of the containers that were read, and why.
final class IdleRegistrations: EvaluatorPart {
  let evaluator: Evaluator
  /// The bodies that containers were read from.
  let readBodies: Set<SyntaxIdentifier>
  /// Where a container includes a statement or an assembly that could not be followed.
  let unfollowed: Set<Diagnostic.Location>
  private var excusesByHolder: [String: IdleRegistration.Excuse?] = [:]

  init(evaluator: Evaluator, readBodies: Set<SyntaxIdentifier>, unfollowed: Set<Diagnostic.Location>) {
    (self.evaluator, self.readBodies, self.unfollowed) = (evaluator, readBodies, unfollowed)
  }

  func excuse(for node: Syntax, in file: SourceFile, depth: Int = 0) -> IdleRegistration.Excuse? {
    if Surroundings(of: node, in: file).isForTesting { return .testing }
    if node.ancestors.contains(where: { readBodies.contains($0.id) }) {
      guard !unfollowed.isEmpty else { return .untakenBranch }
      let isUnread: Bool = node.ancestors.contains {
        $0.kind == .codeBlockItem && unfollowed.contains(file.place(of: $0).location)
      }
      return depth == 0 && !isUnread ? .untakenBranch : nil
    }
    let requirements: [Requirement] = evaluator.reachability.requirements(
      before: node, in: values.rootFrame(of: file))
    if requirements.contains(where: { $0.condition?.constantValue == false }) { return .untakenBranch }
    guard depth < CheckLimits.callDepth, evaluator.spend(), let holder = holder(of: node, in: file) else {
      return nil
    }
    if let known = excusesByHolder[holder] { return known }
    excusesByHolder[holder] = .some(nil)
    let excuses: [IdleRegistration.Excuse] = index.search.mentions(of: holder).compactMap { token, home in
      token.reference == nil ? nil : excuse(for: Syntax(token), in: home, depth: depth + 1)
    }
    let found: IdleRegistration.Excuse? = excuses.contains(.untakenBranch) ? .untakenBranch : excuses.first
    excusesByHolder[holder] = .some(found)
    return found
  }

  /// The name of the assembly, function or property that a node stands in.
  func holder(of node: Syntax, in file: SourceFile) -> String? {
    guard let member = node.enclosingMember.flatMap({ file.declaration(for: $0) }) else { return nil }
    return member.name == "body" ? index.owner(of: member)?.name : member.name
  }
}
