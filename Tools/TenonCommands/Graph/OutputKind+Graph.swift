import Foundation
import TenonExport

extension DependencyGraph.Format {
  var extensions: [String] {
    switch self {
    case .dot: ["dot", "gv"]
    case .mermaid: ["mmd", "mermaid"]
    case .json: ["json"]
    case .html: ["html", "htm"]
    }
  }

  /// How every export in this format starts, and a phrase that follows. A graph written by hand lacks them.
  fileprivate var signature: (start: String, phrase: String) {
    switch self {
    case .dot: ("digraph tenon {\n", "\n  subgraph cluster_0 {\n")
    case .mermaid: ("flowchart LR\n  subgraph s0[", "\n  style s0 fill:none,stroke:#b6bec8\n")
    case .json: ("{\n  \"version\": ", ",\n  \"hidesShared\": ")
    case .html: ("<!DOCTYPE html>\n", "<script type=\"application/json\" id=\"graph\">\n{\n  \"version\": ")
    }
  }
}

extension OutputKind {
  /// A graph may replace one in any format.
  static func graph(_ format: DependencyGraph.Format) -> OutputKind {
    OutputKind(name: "a graph", extensions: format.extensions) { text in
      DependencyGraph.Format.allCases.map(\.signature).contains {
        text.hasPrefix($0.start) && text.contains($0.phrase)
      }
    }
  }
}
