/// One file's outline, and what has been learnt by parsing that.
struct OutlinedFile: Sendable {
  /// Changes with the file, and with the language that it is parsed as.
  let stamp: UInt64
  let outline: Outline
  /// The hash of the last text of the outline that was found to be simple, and to have no syntax error.
  private var summarised: UInt64 = 0
  /// Most runs do not need it, so it stays encoded.
  private var encodedSummary: [UInt8] = []

  /// With nothing `sought`, nothing is left out.
  ///
  /// The stamp was taken before the file is read, so an edit in between makes this stale, never wrong.
  init(_ file: FoundFile, keeping sought: SoughtTexts?, wholeType: String) throws(SourceProblem) {
    let text: SearchableText = SearchableText(terminated: try ParsedText.contents(ofFileAt: file.path) + [0])
    let words: [SearchableText.Word] = text.words()
    let omissions: Omissions? = sought.map {
      Omissions(in: text, hits: $0.offsets(in: text, words: words), wholeType: wholeType)
    }
    stamp = file.stamp
    outline = Outline(of: text, words: words, without: omissions ?? Omissions())
  }

  /// The outline with these members. It is not parsed yet if it has a summary, nor again if it is as in `last`.
  mutating func load(
    keeping members: [Outline.Member], reusing last: LoadedText?, language: LanguageSettings?,
    queue: ParseQueue
  ) -> LoadedText {
    let text: [UInt8] = outline.text(keeping: members)
    let hash: UInt64 = stableHash(text)
    if hash == summarised, last == nil, let summary = FileSummary(encoded: encodedSummary) {
      return .deferred(DeferredText(text, summary: summary, language: language, queue: queue))
    }
    let loaded: LoadedText =
      last.flatMap { $0.bytes == text + [0] ? $0 : nil }
      ?? .parsed(ParsedText(text, language: language))
    guard hash != summarised else { return loaded }
    switch loaded {
    case .parsed(let parsed):
      encodedSummary = parsed.tree.hasError ? [] : FileSummary(of: parsed.tree)?.encoded ?? []
    case .deferred(let deferred): encodedSummary = deferred.summary.encoded
    }
    summarised = hash
    return loaded
  }

  func write(to writer: inout ByteWriter) {
    writer.write(stamp)
    outline.write(to: &writer)
    writer.write(summarised)
    writer.write(encodedSummary)
  }

  init?(from reader: inout ByteReader) {
    guard let stamp = reader.number(), let outline = Outline(from: &reader), let summarised = reader.number(),
      let summary: [UInt8] = reader.elements()
    else { return nil }
    (self.stamp, self.outline, self.summarised, encodedSummary) = (stamp, outline, summarised, summary)
  }
}
