extension DependencyGraph {
  /// The graph as text. The same wiring always gives the same text, in time proportional to its size.
  public func export(as format: Format) -> String {
    switch format {
    case .dot: DOTWriter(graph: self).text
    case .mermaid: MermaidWriter(graph: self).text
    case .json: json.document
    case .html: PageWriter(graph: self).text
    }
  }
}
