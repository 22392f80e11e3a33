import TenonGraph
import TenonWiring

/// One container's graph, as read from source.
package struct CheckedContainer {
  /// An `@Injected`, `resolve` or `require` that a node answers.
  package struct Use: Sendable {
    package let node: Int
    package let location: Diagnostic.Location
    /// `Screen.store`, if it is a property.
    package let property: String?
  }

  package let kind: ContainerSite.Kind
  /// Its assembly, as written; `Container` or `child` for a builder.
  package let name: String
  package let location: Diagnostic.Location
  /// Whether wiring out of sight completes it. Findings of `analysis` that rest on an absence are then no faults.
  package let isOpen: Bool
  /// Of its branches, one with the most findings, and of those the largest.
  package let analysis: Analysis
  /// Which branch that is, as "when 'stage' is .production"; nil if the wiring does not branch.
  package let branch: String?
  /// Those of every branch, with their severity. The code `unchecked` marks what could not be read.
  package let findings: [CheckFinding]
  package let uses: [Use]
}
