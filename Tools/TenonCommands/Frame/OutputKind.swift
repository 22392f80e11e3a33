import Foundation

/// Something that the tool writes, and how to tell a file that holds it from a user's own.
struct OutputKind {
  /// What messages call it, such as "a graph".
  let name: String
  /// The extensions of its format, the usual one first.
  let extensions: [String]
  /// Whether the tool wrote this text, with its lines ended by line feeds.
  let isOwn: (String) -> Bool

  /// Extensions that promise a format. Any other, such as `txt` or `tmp`, may hold anything.
  static let formatExtensions: Set<String> = Set(
    """
    dot gv mmd mermaid json html htm swift
    png jpg jpeg gif bmp tif tiff webp heic ico svg svgz pdf ps eps xdot
    md markdown mdx rst adoc tex rtf doc docx odt xls xlsx ppt pptx xhtml
    csv tsv xml yaml yml toml jsonl plist graphml gml gexf puml plantuml uml d2 drawio vsdx zip gz
    c h m mm cpp js ts css py rb sh kt java swiftinterface pbxproj xcproj xcconfig
    """.split(whereSeparator: \.isWhitespace).map(String.init))

  static func fileExtension(of path: String) -> String { URL(filePath: path).pathExtension.lowercased() }
}
