import TenonCheck
import TenonExport
import TenonGraph

extension DependencyGraph {
  /// Draws one branch of a container, with the check's findings for all its branches, and any `besides`.
  init(_ container: CheckedContainer, besides: [CheckFinding]) {
    // The check rewords a finding's notes, and reports a missing service at any one of its users.
    func identity(_ diagnostic: Diagnostic) -> [String] {
      [diagnostic.message, diagnostic.code == .missing ? "" : diagnostic.location.description]
    }
    let drawn: [[String]: Finding] = Dictionary(
      container.analysis.findings.map { (identity($0.diagnostic), $0) }
    ) {
      first, _ in first
    }
    var facts: SourceFacts = SourceFacts()
    var problems: [SourceFacts.Problem] = []
    for finding in container.findings + besides {
      let diagnostic: Diagnostic = finding.diagnostic
      if [.unchecked, .unreadableFile, .checkLimit].contains(diagnostic.code) {
        facts.gaps.append((diagnostic.message, diagnostic.location))
      } else {
        problems.append((diagnostic, finding.severity == .error, drawn[identity(diagnostic)]))
      }
    }
    facts.problems = problems
    facts.isOpen = container.isOpen
    facts.requests = container.uses.map { ($0.node, $0.location, $0.property) }
    self.init(
      container.analysis, title: container.name + (container.branch.map { ", \($0)" } ?? ""), facts: facts)
  }
}
