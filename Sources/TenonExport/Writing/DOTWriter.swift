import TenonGraph

/// Writes a graph for Graphviz.
struct DOTWriter {
  let graph: DependencyGraph

  var text: String {
    var lines: [String] = [
      "digraph tenon {",
      "  graph [rankdir=LR, newrank=true, nodesep=0.2, ranksep=0.6, fontname=Helvetica, fontsize=12]",
      "  node [shape=box, style=\"rounded,filled\", margin=\"0.15,0.06\", fontname=Helvetica, fontsize=11]",
      "  edge [color=\"#7d8794\", fontcolor=\"#59636e\", arrowsize=0.7, fontname=Helvetica, fontsize=9]",
    ]
    var indent: String = "  "
    let namesAssemblies: Bool = graph.hasSeveralAssemblies
    graph.walkScopes { scope, services in
      lines.append("\(indent)subgraph cluster_\(scope) {")
      indent += "  "
      let label: String = Self.quoted([graph.scopes[scope].caption])
      lines.append("\(indent)graph [label=\(label), labeljust=l, style=rounded, color=\"#b6bec8\"]")
      lines += services.map {
        "\(indent)n\($0) [\(attributes(of: graph.services[$0], namingAssembly: namesAssemblies))]"
      }
    } leave: {
      indent.removeLast(2)
      lines.append("\(indent)}")
    }
    for link in graph.drawnLinks {
      let attributes: String = attributes(of: link)
      lines.append("  n\(link.from) -> n\(link.to)" + (attributes.isEmpty ? "" : " [\(attributes)]"))
    }
    let footnote: [String] = graph.footnote
    if !footnote.isEmpty { lines.append("  note [shape=note, style=dashed, label=\(Self.quoted(footnote))]") }
    return lines.joined(separator: "\n") + "\n}\n"
  }

  private func attributes(of service: DependencyGraph.Service, namingAssembly: Bool) -> String {
    let alarm: String? = graph.colour(ofProblems: service.problems)
    var attributes: [String] = [
      "label=\(Self.quoted(graph.caption(of: service, namingAssembly: namingAssembly)))",
      "fillcolor=\"\(service.kind.colours.fill)\"",
      "color=\"\(alarm ?? service.kind.colours.line)\"",
    ]
    if alarm != nil { attributes.append("penwidth=2") }
    if service.unchecked != nil || service.kind.isStandIn {
      attributes.append("style=\"rounded,filled,dashed\"")
    }
    return attributes.joined(separator: ", ")
  }

  private func attributes(of link: DependencyGraph.Link) -> String {
    var attributes: [String] = []
    if let caption = link.kind.caption { attributes.append("label=\"\(caption)\"") }
    if link.kind.isDeferred { attributes.append("style=dashed") }
    if link.kind == .afterInit { attributes.append("style=dotted") }
    if let problem = link.problem, let alarm = graph.colour(ofProblems: [problem]) {
      attributes.append("color=\"\(alarm)\", penwidth=2")
    }
    return attributes.joined(separator: ", ")
  }

  /// A label that Graphviz draws as these lines. It would expand `\N` and `&lt;` even between quotes.
  private static func quoted(_ lines: [String]) -> String {
    var result: String = "\""
    var pieceLength: Int = 0
    for scalar in lines.joined(separator: "\n").unicodeScalars {
      switch scalar {
      case "\"": result += "\\\""
      case "\\": result += "\\\\"
      case "\n": result += "\\n"
      case "&": result += "&amp;"
      default: result.unicodeScalars.append(scalar.drawable)
      }
      // Graphviz refuses a quoted string of more than 16 KB, but joins shorter ones.
      pieceLength += 1
      if pieceLength == 2000 {
        result += "\" + \""
        pieceLength = 0
      }
    }
    return result + "\""
  }
}
