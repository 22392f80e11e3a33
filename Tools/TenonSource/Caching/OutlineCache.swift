import Foundation

/// Gives a reader an ``Outline`` of each file. Parsing is most of the cost of an index, and bodies are most of the text.
///
/// A reader also searches bodies, as for the callers of a function. Each body that has something which was searched
/// for is put back, and the reader runs again. With a file to keep them in, the outlines and the searches last from
/// one run to the next.
///
/// An outline with a ``FileSummary`` is not parsed before the reader starts. Spare cores parse those while it runs.
package final class OutlineCache {
  /// What the file holds.
  private struct Stored {
    let searched: Set<String>
    let order: ReadingOrder
    let entries: [UInt64: OutlinedFile]
  }

  /// After so many readings that each brought back more, the next has the whole source. So the work is bounded.
  private static let readings: Int = 3

  private let file: CacheFile?
  private let found: [FoundFile]
  private let problems: [SourceProblem]
  private let inputs: [ModuleInput]
  private let alwaysSought: Set<String>
  private let wholeType: String
  /// One for each of `found`.
  private var entries: [Result<OutlinedFile, SourceProblem>] = []
  /// What the last reading was given of each.
  private var loaded: [LoadedText?]
  private var searched: Set<String>
  private var order: ReadingOrder
  private var kept: [[Outline.Member]]?
  private var isSaved: Bool
  private let queue: ParseQueue = ParseQueue()

  /// Brings the outlines of these modules' files up to date. `alwaysSought` is what a reader looks for file by file,
  /// and it goes through all of any extension of `wholeType`.
  package init(file: CacheFile?, inputs: [ModuleInput], alwaysSought: Set<String>, wholeType: String) {
    var finder: SourceFinder = SourceFinder()
    found = finder.files(ofAll: inputs)
    (self.file, self.inputs, problems) = (file, inputs, finder.problems)
    (self.alwaysSought, self.wholeType) = (alwaysSought, wholeType)
    let stored: Stored? = file?.read().flatMap(Self.decode)
    searched = stored?.searched ?? alwaysSought
    order = stored?.order ?? ReadingOrder()
    loaded = Array(repeating: nil, count: found.count)
    let stale: [FoundFile] = found.filter { stored?.entries[$0.stamp] == nil }
    isSaved = stale.isEmpty && stored?.entries.count == found.count
    var made: IndexingIterator<[Result<OutlinedFile, SourceProblem>]> = outlines(of: stale).makeIterator()
    entries = found.compactMap { stored?.entries[$0.stamp].map(Result.success) ?? made.next() }
  }

  /// A number that changes with any edit to the files, except one to what is left out.
  ///
  /// Nil if a file cannot be read.
  package var fingerprint: UInt64? {
    guard problems.isEmpty else { return nil }
    var numbers: [UInt64] = []
    let kept: [[Outline.Member]] = keptMembers()
    for (position, file) in found.enumerated() {
      guard case .success(let entry) = entries[position] else { return nil }
      let name: String = file.path + (file.isModuleGuessed ? " ?" : " !") + file.module
      numbers.append(stableHash(ofText: name, seed: entry.outline.digest))
      if !kept[position].isEmpty { numbers += kept[position].map(\.digest) }
    }
    return numbers.withUnsafeBytes { stableHash($0) }
  }

  /// Gives `read` an index of the outlines, and does so again if it searched for something that they left out.
  package func withIndex<Value>(conditions: BuildConditions, _ read: (SourceIndex) throws -> Value) rethrows
    -> Value
  {
    defer { save() }
    for _ in 0..<Self.readings {
      let texts: [Result<LoadedText, SourceProblem>] = texts()
      let deferred: [DeferredText] = order.positions(of: found.map { $0.path }).compactMap {
        if case .success(.deferred(let text)) = texts[$0] { text } else { nil }
      }
      let (index, value): (SourceIndex, Value) = try queue.whileParsing(deferred) {
        let index: SourceIndex = SourceIndex(
          found, texts: texts, inputs: inputs, problems: problems, conditions: conditions)
        return (index, try read(index))
      }
      if !keepParts(soughtIn: index) { return value }
    }
    loaded = loaded.map { _ in nil }
    let index: SourceIndex = SourceIndex(reading: inputs, conditions: conditions)
    defer { if file != nil { keepParts(soughtIn: index) } }
    return try read(index)
  }

  package func save() {
    guard !isSaved, let file else { return }
    var writer: ByteWriter = ByteWriter()
    writer.write(searched.sorted().joined(separator: "\n"))
    writer.write(order.files)
    for case .success(let entry) in entries { entry.write(to: &writer) }
    file.write(writer.bytes)
    isSaved = true
  }

  private static func decode(_ bytes: [UInt8]) -> Stored? {
    var reader: ByteReader = ByteReader(bytes)
    guard let searched = reader.text(), let order: [UInt64] = reader.elements() else { return nil }
    var entries: [UInt64: OutlinedFile] = [:]
    while let entry = OutlinedFile(from: &reader) { entries[entry.stamp] = entry }
    return Stored(
      searched: Set(searched.split(separator: "\n").map(String.init)), order: ReadingOrder(files: order),
      entries: entries)
  }

  /// Whether that changed any outline.
  @discardableResult private func keepParts(soughtIn index: SourceIndex) -> Bool {
    order = index.readingOrder
    let added: Set<String> = index.searchedTexts.subtracting(searched)
    guard !added.isEmpty else {
      // What is no longer sought is forgotten only now and then, since it often comes back.
      if searched.count > 3 * (index.searchedTexts.count + alwaysSought.count) {
        (searched, isSaved) = (index.searchedTexts.union(alwaysSought), false)
      }
      return false
    }
    searched.formUnion(added)
    let (before, new): ([UInt64], SoughtTexts) = (digests, SoughtTexts(added))
    renew(
      found.indices.filter { position in
        guard case .success(let entry) = entries[position] else { return false }
        return new.mayBeAmong(entry.outline.words) || new.mayBeAmong(entry.outline.hiddenWords)
      })
    return before != digests
  }

  private var digests: [UInt64] {
    zip(entries, keptMembers()).flatMap { [(try? $0.get())?.outline.digest ?? 0] + $1.map(\.digest) }
  }

  private func outlines(of files: [FoundFile], isWhole: Bool = false) -> [Result<OutlinedFile, SourceProblem>]
  {
    let sought: SoughtTexts? = isWhole || files.isEmpty ? nil : SoughtTexts(searched)
    return mapInParallel(files) { [wholeType] file in
      Result { () throws(SourceProblem) in try OutlinedFile(file, keeping: sought, wholeType: wholeType) }
    }
  }

  private func renew(_ positions: [Int], isWhole: Bool = false) {
    for (position, entry) in zip(positions, outlines(of: positions.map { found[$0] }, isWhole: isWhole)) {
      entries[position] = entry
    }
    (isSaved, kept) = (false, nil)
  }

  /// For each file, the members that some code names.
  private func keptMembers() -> [[Outline.Member]] {
    if let kept { return kept }
    let outlines: [Outline?] = entries.map { (try? $0.get())?.outline }
    var names: Set<UInt64> = Set(minimumCapacity: outlines.reduce(0) { $0 + ($1?.words.count ?? 0) })
    // Plain loops, since these two run for each word of the source.
    for case let outline? in outlines {
      var index: Int = outline.words.count
      while index > 0 {
        index -= 1
        names.insert(outline.words[index])
      }
    }
    let found: [[Outline.Member]] = outlines.map { outline in
      guard let all = outline?.members else { return [] }
      var (named, index): ([Outline.Member], Int) = ([], 0)
      while index < all.count {
        if names.contains(all[index].name) { named.append(all[index]) }
        index += 1
      }
      return named
    }
    kept = found
    return found
  }

  /// The outlines, and the whole of a file whose outline has a syntax error, since its tokens may have misled.
  private func texts() -> [Result<LoadedText, SourceProblem>] {
    var whole: Set<Int> = []
    while true {
      let texts: [Result<LoadedText, SourceProblem>] = load()
      let broken: [Int] = found.indices.filter {
        loaded[$0]?.hasSyntaxError == true && whole.insert($0).inserted
      }
      if broken.isEmpty { return texts }
      renew(broken, isWhole: true)
    }
  }

  private func load() -> [Result<LoadedText, SourceProblem>] {
    let kept: [[Outline.Member]] = keptMembers()
    let results: [Result<(entry: OutlinedFile, text: LoadedText), SourceProblem>] = mapInParallel(
      Array(found.indices)
    ) { [found, entries, loaded, queue] position in
      entries[position].map {
        var entry: OutlinedFile = $0
        let text: LoadedText = entry.load(
          keeping: kept[position], reusing: loaded[position], language: found[position].language, queue: queue
        )
        return (entry, text)
      }
    }
    entries = results.map { $0.map { $0.entry } }
    loaded = results.map { try? $0.get().text }
    return results.map { $0.map { $0.text } }
  }
}
