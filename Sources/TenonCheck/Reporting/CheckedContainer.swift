import TenonGraph

/// One container's graph, as read from source.
package struct CheckedContainer {
  package enum Kind: Sendable {
    case root, testing, child
    /// An assembly that no container in reach uses.
    case assembly
  }

  /// An `@Injected`, `resolve` or `require` that a node answers.
  package struct Use: Sendable {
    package let node: Int
    package let location: Diagnostic.Location
  }

  package let kind: Kind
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
  /// By `Node.origin`, the actor that is written on an initialiser or its type. It is for display only.
  package let writtenIsolation: [Int: Isolation]
}
