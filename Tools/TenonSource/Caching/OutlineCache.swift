import Foundation
import SwiftSyntax

/// Keeps an ``Outline`` of each file. Parsing is most of the cost of an index, and bodies are most of the text.
///
/// A reader also searches bodies, as for the callers of a function. The cache remembers what was searched for, and
/// keeps each body that has any of it.
///
/// An outline with a ``FileSummary`` is not parsed before the reader starts. Spare cores parse those while it runs.
package final class OutlineCache {
  package typealias Chooser = @Sendable (SourceFileSyntax) -> Omissions

  private struct Entry {
    /// Changes with the file, and with the language that it is parsed as.
    let stamp: UInt64
    let outline: Outline
  }

  /// What the file holds.
  private struct Stored {
    let searched: Set<String>
    let order: ReadingOrder
    let entries: [UInt64: Outline]
  }

  private let file: CacheFile
  private let omissions: Chooser
  private let found: [FoundFile]
  private let problems: [SourceProblem]
  private let inputs: [ModuleInput]
  /// One for each of `found`; nil if the file cannot be read, or has a syntax error.
  private var entries: [Entry?] = []
  private let alwaysSought: Set<String>
  private var searched: Set<String>
  private var order: ReadingOrder
  private var kept: [[Outline.Member]]?
  /// Nothing was stored, so the first reading is of the whole source.
  private var isEmpty: Bool
  private var isSaved: Bool = true

  /// Brings the outlines of these modules' files up to date. `alwaysSought` is what a reader looks for file by file.
  package init(
    file: CacheFile, inputs: [ModuleInput], alwaysSought: Set<String>, omissions: @escaping Chooser
  ) {
    var finder: SourceFinder = SourceFinder()
    found = finder.files(ofAll: inputs)
    (self.file, self.inputs, self.omissions, problems) = (file, inputs, omissions, finder.problems)
    let stored: Stored? = file.read().flatMap(Self.decode)
    self.alwaysSought = alwaysSought
    searched = stored?.searched ?? alwaysSought
    order = stored?.order ?? ReadingOrder()
    entries = found.map { file in stored?.entries[file.stamp].map { Entry(stamp: file.stamp, outline: $0) } }
    isSaved = stored?.entries.count == found.count
    isEmpty = stored == nil
    if !isEmpty { renew(found.indices.filter { entries[$0] == nil }) }
  }

  /// A number that changes with any edit to the files, except one to what is left out.
  ///
  /// Nil if a file cannot be read, or can have no outline.
  package var fingerprint: UInt64? {
    guard problems.isEmpty else { return nil }
    var numbers: [UInt64] = []
    let kept: [[Outline.Member]] = keptMembers()
    for (position, file) in found.enumerated() {
      guard let entry = entries[position] else { return nil }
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
    let queue: ParseQueue = ParseQueue()
    while true {
      let texts: [Result<LoadedText, SourceProblem>] = texts(parsedBy: queue)
      let deferred: [DeferredText] = order.positions(of: found.map { $0.path }).compactMap {
        if case .success(.deferred(let text)) = texts[$0] { text } else { nil }
      }
      let (index, value): (SourceIndex, Value) = try queue.whileParsing(deferred) {
        let index: SourceIndex = SourceIndex(
          found, texts: texts, inputs: inputs, problems: problems, conditions: conditions)
        return (index, try read(index))
      }
      order = index.readingOrder
      if isEmpty {
        isEmpty = false
        searched.formUnion(index.searchedTexts)
        renew(Array(found.indices), from: texts)
        return value
      }
      guard keepBodies(with: index.searchedTexts.subtracting(searched)) else {
        // What is no longer sought is forgotten only now and then, since it often comes back.
        if searched.count > 3 * (index.searchedTexts.count + alwaysSought.count) {
          (searched, isSaved) = (index.searchedTexts.union(alwaysSought), false)
        }
        return value
      }
    }
  }

  package func save() {
    guard !isSaved else { return }
    var writer: ByteWriter = ByteWriter()
    writer.write(searched.sorted().joined(separator: "\n"))
    writer.write(order.files)
    for case let entry? in entries {
      writer.write(entry.stamp)
      entry.outline.write(to: &writer)
    }
    file.write(writer.bytes)
    isSaved = true
  }

  private static func decode(_ bytes: [UInt8]) -> Stored? {
    var reader: ByteReader = ByteReader(bytes)
    guard let searched = reader.text(), let order: [UInt64] = reader.elements() else { return nil }
    var entries: [UInt64: Outline] = [:]
    while let stamp = reader.number() { entries[stamp] = Outline(from: &reader) }
    return Stored(
      searched: Set(searched.split(separator: "\n").map(String.init)), order: ReadingOrder(files: order),
      entries: entries)
  }

  /// Whether that changed any outline.
  private func keepBodies(with added: Set<String>) -> Bool {
    guard !added.isEmpty else { return false }
    searched.formUnion(added)
    isSaved = false
    let before: [UInt64?] = digests
    let isAffected: [Bool] = mapInParallel(found) { file in
      (try? readFile(at: file.path, limit: SourceLimits.fileSize)).map { bytes in
        let text: SearchableText = SearchableText(terminated: bytes + [0])
        return added.contains { !text.offsets(ofWord: $0).isEmpty }
      } ?? true
    }
    renew(found.indices.filter { isAffected[$0] && entries[$0] != nil })
    return before != digests
  }

  private var digests: [UInt64?] {
    zip(entries, keptMembers()).flatMap { [$0?.outline.digest] + $1.map(\.digest) }
  }

  private func renew(_ positions: [Int], from texts: [Result<LoadedText, SourceProblem>]? = nil) {
    let found: [FoundFile] = found
    let (searched, omissions): (Set<String>, Chooser) = (searched, omissions)
    // The stamp was taken before the file is read, so an edit in between makes the entry stale, never wrong.
    let renewed: [Entry?] = mapInParallel(positions) { position in
      let file: FoundFile = found[position]
      guard case .parsed(let parsed)? = try? texts?[position].get() ?? .parsed(ParsedText(contentsOf: file)),
        Outline.canBeMade(of: parsed)
      else { return nil }
      let text: SearchableText = SearchableText(terminated: parsed.bytes)
      let hits: [Int] = searched.flatMap(text.offsets(ofWord:))
      return Entry(
        stamp: file.stamp,
        outline: Outline(of: parsed, without: omissions(parsed.tree).avoiding(hits, sought: searched)))
    }
    for (position, entry) in zip(positions, renewed) { entries[position] = entry }
    isSaved = isSaved && positions.isEmpty
    kept = nil
  }

  /// For each file, the members that some code names. A file without an outline may name any.
  private func keptMembers() -> [[Outline.Member]] {
    if let kept { return kept }
    let outlines: [Outline] = entries.compactMap { $0?.outline }
    var names: Set<UInt64> = Set(minimumCapacity: outlines.reduce(0) { $0 + $1.words.count })
    // Plain loops, since these two run for each word of the source.
    for outline in outlines {
      var index: Int = outline.words.count
      while index > 0 {
        index -= 1
        names.insert(outline.words[index])
      }
    }
    let found: [[Outline.Member]] = entries.map { entry in
      guard let all = entry?.outline.members, outlines.count == entries.count else {
        return entry?.outline.members ?? []
      }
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

  /// The outlines, and the whole of a file that has none. Those with a summary are not parsed yet.
  private func texts(parsedBy queue: ParseQueue) -> [Result<LoadedText, SourceProblem>] {
    let (found, entries, kept): ([FoundFile], [Entry?], [[Outline.Member]]) = (found, entries, keptMembers())
    return mapInParallel(Array(found.indices)) { position in
      Result { () throws(SourceProblem) in
        let file: FoundFile = found[position]
        guard let outline = entries[position]?.outline else {
          return .parsed(try ParsedText(contentsOf: file))
        }
        let text: [UInt8] = outline.text(keeping: kept[position])
        guard let summary = outline.summary else { return .parsed(ParsedText(text, language: file.language)) }
        return .deferred(DeferredText(text, summary: summary, language: file.language, queue: queue))
      }
    }
  }
}
