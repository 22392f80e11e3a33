import SwiftSyntax
import TenonGraph

/// Which container a value is, as far as the source shows: where it starts, and the scopes that are then opened.
package struct ContainerPath: Hashable {
  package enum Start: Hashable {
    /// What this call of `Container(…)` or `child` makes, when its function is called at `caller`.
    case made(SyntaxIdentifier, caller: SyntaxIdentifier?)
    /// The scope that declares the registration at this place, as its `Resolver` sees it.
    case declaring(Diagnostic.Location)
    /// Any scope of any container.
    case anywhere
  }

  package struct Step: Hashable {
    /// Nil if the source does not show it.
    package let seed: TypeID?
    /// Whether opening the scope also starts it, as `withScope` does.
    package let isStarted: Bool
  }

  package var start: Start
  package var steps: [Step] = []

  package init(start: Start, steps: [Step] = []) {
    self.start = start
    self.steps = steps
  }

  package static let anywhere: ContainerPath = ContainerPath(start: .anywhere)

  func opening(_ step: Step) -> ContainerPath { ContainerPath(start: start, steps: steps + [step]) }
}
