/// Writes a graph as an interactive page, whose source is in `Sources/GraphPage`.
///
/// The page lays the graph out itself, so exporting stays linear and it can draw any part of a graph alone.
/// Users' text reaches it only as JSON, and its scripts put that in the document only as text nodes.
struct PageWriter {
  let graph: DependencyGraph

  /// The JSON goes in without a `<`, so that nothing in it can end its element or open a comment.
  var text: String {
    var json: [UInt8] = []
    for byte in graph.json.document.utf8 {
      if byte == UInt8(ascii: "<") { json += "\\u003c".utf8 } else { json.append(byte) }
    }
    return pageBeforeGraph + String(decoding: json, as: UTF8.self) + pageAfterGraph
  }
}
