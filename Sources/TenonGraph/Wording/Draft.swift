/// A problem that a rule has found. Names are slow, so it is worded only when someone reads it.
package final class Draft: Sendable {
  let nodes: [Node]
  let absent: ServiceID?
  let isCollection: Bool
  let word: @Sendable (Reporter) -> Diagnostic

  @inline(never) package init(
    _ nodes: [Node] = [], absent: ServiceID? = nil, isCollection: Bool = false,
    word: @escaping @Sendable (Reporter) -> Diagnostic
  ) {
    self.nodes = nodes
    self.absent = absent
    self.isCollection = isCollection
    self.word = word
  }

  @inline(never) package func finding(_ reporter: Reporter) -> Finding {
    Finding(
      diagnostic: word(reporter), declarations: nodes.map(\.origin), absent: absent,
      isCollection: isCollection)
  }
}

/// One run of the rules: the analysis so far, and the problems that they have found in it.
final class Inspection {
  let analysis: Analysis
  private var drafts: [Draft] = []

  init(_ analysis: Analysis) { self.analysis = analysis }

  @inline(never) func report(_ draft: Draft) { drafts.append(draft) }

  /// Reports a problem that stands at one node's own line.
  @inline(never) func report(
    _ code: Diagnostic.Code, at node: Node,
    _ word: @escaping @Sendable (Reporter) -> (message: String, notes: [String], fix: String)
  ) {
    report(
      Draft([node]) { reporter in
        let (message, notes, fix): (String, [String], String) = word(reporter)
        return Diagnostic(code, message, at: node.location, notes: notes, fix: fix)
      })
  }

  /// In the order of the declarations at fault.
  var findings: [Finding] {
    guard !drafts.isEmpty else { return [] }
    let reporter: Reporter = Reporter(analysis)
    var seen: Set<Diagnostic> = []
    return drafts.sorted(byRank: { $0.nodes.first?.origin ?? 0 })
      .map { $0.finding(reporter) }.filter { seen.insert($0.diagnostic).inserted }
  }
}
