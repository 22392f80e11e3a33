/// Texts to find in many files. A search takes one pass over a file's words, however many texts there are.
struct SoughtTexts: Sendable {
  /// Each text by the hash of its first word, with the offset of that word.
  private var byWord: [UInt64: [(text: String, offset: Int)]] = [:]
  /// Such as the name of an operator.
  private var wordless: [String] = []

  init(_ texts: Set<String>) {
    for text in texts {
      if let first = SearchableText(text).words().first {
        byWord[first.hash, default: []].append((text, first.offset))
      } else {
        wordless.append(text)
      }
    }
  }

  /// Where any of them starts, in order. `words` are those of `text`.
  func offsets(in text: SearchableText, words: [SearchableText.Word]) -> [Int] {
    var found: [Int] = wordless.flatMap(text.offsets(of:))
    var position: Int = 0
    while position < words.count {
      let word: SearchableText.Word = words[position]
      position += 1
      guard let candidates = byWord[word.hash] else { continue }
      for (sought, offset) in candidates where text.hasWord(sought, at: word.offset - offset) {
        found.append(word.offset - offset)
      }
    }
    return found.sorted()
  }

  /// False if a text that has only these words is sure to have none of them.
  func mayBeAmong(_ words: [UInt64]) -> Bool { !wordless.isEmpty || words.contains { byWord[$0] != nil } }
}
