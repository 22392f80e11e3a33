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
    return offsets(ofWord: text).compactMap { offset in
      let position: Int = joined.starts.count(whileSorted: { $0 <= offset }) - 1
      return files[position].token(at: offset - joined.starts[position]).map { ($0, files[position]) }
    }
  }

  /// Call this before reading what an outline may leave out: a function's body, or all of a class's properties.
  package func require(wholeOf declaration: Declaration) { sought.insert(declaration.name) }

  /// One pass over the text is quicker than making a table of its words, but hundreds of passes are not.
  private func offsets(ofWord text: String) -> [Int] {
    guard sought.count > 300, let first = SearchableText(text).words().first else {
      return joined.text.offsets(ofWord: text)
    }
    return (wordsByHash[first.hash] ?? []).map { $0.offset - first.offset }.filter {
      joined.text.hasWord(text, at: $0)
    }
  }

  private lazy var wordsByHash: [UInt64: [SearchableText.Word]] = Dictionary(
    grouping: joined.text.words(), by: \.hash)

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
