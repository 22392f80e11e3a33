import TenonGraph

/// Writes a graph as a Mermaid flowchart.
struct MermaidWriter {
  let graph: DependencyGraph

  var text: String {
    var lines: [String] = ["flowchart LR"]
    var indent: String = "  "
    let namesAssemblies: Bool = graph.hasSeveralAssemblies
    graph.walkScopes { scope, services in
      lines.append("\(indent)subgraph s\(scope)[\(Self.quoted([graph.scopes[scope].caption]))]")
      indent += "  "
      for index in services {
        let service: DependencyGraph.Service = graph.services[index]
        let label: String = Self.quoted(graph.caption(of: service, namingAssembly: namesAssemblies))
        lines.append("\(indent)n\(index)(\(label)):::\(service.kind)")
      }
    } leave: {
      indent.removeLast(2)
      lines.append("\(indent)end")
    }
    for link in graph.drawnLinks {
      let arrow: String = link.kind.isDeferred ? "-.->" : "-->"
      lines.append("  n\(link.from) \(arrow)\(link.kind.caption.map { "|\($0)|" } ?? "") n\(link.to)")
    }
    let footnote: [String] = graph.footnote
    if !footnote.isEmpty { lines.append("  note[\(Self.quoted(footnote))]") }
    return (lines + styles.map { "  " + $0 }).joined(separator: "\n") + "\n"
  }

  private var styles: [String] {
    let kinds: Set<DependencyGraph.Service.Kind> = Set(graph.services.lazy.map(\.kind))
    var lines: [String] = DependencyGraph.Service.Kind.allCases.filter(kinds.contains).map {
      "classDef \($0) fill:\($0.colours.fill),stroke:\($0.colours.line),color:#1f2328"
    }
    lines += graph.scopes.indices.map { "style s\($0) fill:none,stroke:#b6bec8" }
    for (index, service) in graph.services.enumerated() where graph.isDrawn(index) {
      var style: [String] = []
      if let alarm = graph.colour(ofProblems: service.problems) {
        style += ["stroke:\(alarm)", "stroke-width:2px"]
      }
      if service.unchecked != nil || service.kind.isStandIn { style.append("stroke-dasharray:4") }
      if !style.isEmpty { lines.append("style n\(index) \(style.joined(separator: ","))") }
    }
    for (index, link) in graph.drawnLinks.enumerated() {
      guard let problem = link.problem, let alarm = graph.colour(ofProblems: [problem]) else { continue }
      lines.append("linkStyle \(index) stroke:\(alarm),stroke-width:2px")
    }
    return lines
  }

  /// A label that Mermaid draws as these lines. It would read HTML, Markdown, icons and formulas in one, so
  /// all but plainly harmless characters are written as entity codes.
  private static func quoted(_ lines: [String]) -> String {
    var result: String = "\""
    for scalar in lines.joined(separator: "\n").unicodeScalars {
      switch scalar {
      case "a"..."z", "A"..."Z", "0"..."9", " ", ".", ",", "(", ")", "?", "·":
        result.unicodeScalars.append(scalar)
      case "\n": result += "<br>"
      // Mermaid looks for `$$formulas$$` and `fa:fa-icons` after it has read the codes, so those are split.
      case "$": result += result.hasSuffix("#36;") ? "<span></span>#36;" : "#36;"
      case ":": result += result.suffix(3).contains("f") ? "<span></span>#58;" : "#58;"
      default: result += "#\(scalar.drawable.value);"
      }
    }
    return result + "\""
  }
}
