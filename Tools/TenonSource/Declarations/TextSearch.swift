import SwiftSyntax

/// A token, and the file that it stands in.
package typealias Mention = (token: TokenSyntax, file: SourceFile)

/// Searches the text of many files at once, and remembers what was sought.
package final class TextSearch {
  /// A cache of outlines must keep the bodies that have any of these.
  private(set) var sought: Set<String> = []

  private let files: [SourceFile]
  private var mentionsByName: [String: [Mention]] = [:]

  init(_ files: [SourceFile]) { self.files = files }

  /// Every token that is `name`.
  package func mentions(of name: String) -> [Mention] {
    if let known = mentionsByName[name] { return known }
    let found: [Mention] = mentions(startingWith: name).filter { $0.token.name == name }
    mentionsByName[name] = found
    return found
  }

  /// Every token at which `text` starts, unless that ends inside a word.
  package func mentions(startingWith text: String) -> [Mention] {
    sought.insert(text)
    var position: Int = 0
    return joined.text.offsets(ofWord: text).compactMap { offset in
      while joined.starts[position + 1] <= offset { position += 1 }
      return files[position].token(at: offset - joined.starts[position]).map { ($0, files[position]) }
    }
  }

  /// Call this before reading what an outline may leave out: a function's body, or all of a class's properties.
  package func require(wholeOf declaration: Declaration) { sought.insert(declaration.name) }

  private lazy var joined: (text: SearchableText, starts: [Int]) = {
    var bytes: [UInt8] = []
    var starts: [Int] = []
    for file in files {
      starts.append(bytes.count)
      bytes += file.text.terminated
      bytes[bytes.count - 1] = UInt8(ascii: "\n")
    }
    return (SearchableText(terminated: bytes + [0]), starts + [bytes.count])
  }()
}
