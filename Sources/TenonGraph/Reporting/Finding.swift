/// A diagnostic, with what it was concluded from, so that a reader of source can tell how sure it is.
package struct Finding: Sendable {
  package let diagnostic: Diagnostic
  /// The declarations involved, numbered as `Node.origin`. The one at fault comes first.
  package let declarations: [Int]
  /// The service that could not be found, if the finding rests on an absence.
  package let absent: ServiceID?
  /// Whether `absent` was wanted as the member of a collection.
  package let isCollection: Bool
}

/// A problem that a rule has found. It is worded only once the whole graph is known.
struct Draft {
  let nodes: [Node]
  let absent: ServiceID?
  let isCollection: Bool
  let word: (Reporter) -> Diagnostic

  init(
    _ nodes: [Node], absent: ServiceID? = nil, isCollection: Bool = false,
    word: @escaping (Reporter) -> Diagnostic
  ) {
    self.nodes = nodes
    self.absent = absent
    self.isCollection = isCollection
    self.word = word
  }
}

extension [Draft] {
  /// The findings, in the order of the declarations at fault.
  func worded(for analysis: Analysis) -> [Finding] {
    guard !isEmpty else { return [] }
    let reporter: Reporter = Reporter(analysis)
    var seen: Set<Diagnostic> = []
    return sorted { ($0.nodes.first?.origin ?? 0) < ($1.nodes.first?.origin ?? 0) }
      .map {
        Finding(
          diagnostic: $0.word(reporter), declarations: $0.nodes.map(\.origin), absent: $0.absent,
          isCollection: $0.isCollection)
      }
      .filter { seen.insert($0.diagnostic).inserted }
  }
}
