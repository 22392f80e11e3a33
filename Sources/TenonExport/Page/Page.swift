import TenonGraph

/// The interactive page. Its parts are string literals, not resources, so that Tenon needs no bundle.
///
/// The page lays the graph out itself, so exporting stays linear and it can draw any part of a graph alone.
/// Users' text reaches it only as JSON, and its scripts put that in the document only as text nodes.
enum Page {
  static func text(showing graph: JSONValue) -> String {
    """
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="\(policy)">
    <link rel="icon" href="data:,">
    <title>Dependency graph</title>
    <style>
    \(style)
    </style>
    </head>
    <body>
    \(body)
    <script type="application/json" id="graph">
    \(inert(graph.document))</script>
    <script>
    "use strict";
    \([model, columns, rows, layout, drawing, camera, panel, controls].joined(separator: "\n\n"))
    </script>
    </body>
    </html>

    """
  }

  private static let policy: String =
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'"

  /// The same JSON without a `<`, so that nothing in it can end its element or open a comment.
  private static func inert(_ json: String) -> String {
    let pieces: [Substring.UTF8View] = json.utf8.split(
      separator: UInt8(ascii: "<"), omittingEmptySubsequences: false)
    return String(decoding: Array(pieces.joined(separator: "\\u003c".utf8)), as: UTF8.self)
  }

  private static let body: String = #"""
    <header>
      <h1 id="title"></h1>
      <span id="counts"></span>
      <div id="modes" role="group" aria-label="What to draw around the selected service">
        <button data-mode="whole" title="Draw the whole graph (1)">Whole graph</button>
        <button data-mode="connected" title="Draw all that the selection needs or is needed by (2)">Connected</button>
        <button data-mode="direct" title="Draw the selection and its neighbours (3)">Neighbours</button>
      </div>
      <div role="group" aria-label="Zoom">
        <button id="zoom-out" aria-label="Zoom out" title="Zoom out (-)">&minus;</button>
        <button id="zoom-fit" title="Fit the drawing (0)">Fit</button>
        <button id="zoom-in" aria-label="Zoom in" title="Zoom in (+)">+</button>
      </div>
    </header>
    <aside>
      <input id="search" type="search" placeholder="Search types, keys, tags, files   /" aria-label="Search services"
        autocomplete="off" spellcheck="false">
      <div id="status" role="status"></div>
      <div id="panel"></div>
    </aside>
    <main>
      <svg id="canvas" tabindex="0" role="listbox" aria-label="Services. Arrow keys move, Enter selects.">
        <g id="world">
          <g id="scopes" aria-hidden="true"></g>
          <g id="wires" aria-hidden="true"><g id="edges"></g><g id="lit"></g></g>
          <g id="headings" aria-hidden="true"></g>
          <g id="nodes"></g>
        </g>
        <g id="landmarks" aria-hidden="true"></g>
      </svg>
      <footer id="legend"></footer>
    </main>
    <noscript>This page needs JavaScript to draw the graph.</noscript>
    """#
}
