import Foundation
import SwiftSyntax

/// Keeps an ``Outline`` of each file. Parsing is most of the cost of an index, and bodies are most of the text.
///
/// A reader also searches bodies, as for the callers of a function. The cache remembers what was searched for, and
/// keeps each body that has any of it.
package final class OutlineCache {
  /// Lists, in source order, the bodies of a file that matter only if they have something that is searched for.
  package typealias BodyChooser = @Sendable (SourceFileSyntax) -> [CodeBlockItemListSyntax]

  private struct Entry {
    /// Changes with the file, and with the language that it is parsed as.
    let stamp: UInt64
    let outline: Outline
  }

  private let file: CacheFile
  private let unreadBodies: BodyChooser
  private let found: [FoundFile]
  private let problems: [SourceProblem]
  private let inputs: [ModuleInput]
  /// One for each of `found`; nil if the file cannot be read, or has a syntax error.
  private var entries: [Entry?] = []
  private var searched: Set<String>
  private var isSaved: Bool = true

  /// Brings the outlines of these modules' files up to date. `searched` is a first guess at what a reader will seek.
  package init(
    file: CacheFile, inputs: [ModuleInput], searched guess: Set<String>, unreadBodies: @escaping BodyChooser
  ) {
    var finder: SourceFinder = SourceFinder()
    found = finder.files(ofAll: inputs)
    (self.file, self.inputs, self.unreadBodies, problems) = (file, inputs, unreadBodies, finder.problems)
    let stored: (searched: Set<String>, entries: [UInt64: Outline])? = file.read().flatMap(Self.decode)
    searched = stored?.searched ?? guess
    entries = found.map { file in stored?.entries[file.stamp].map { Entry(stamp: file.stamp, outline: $0) } }
    isSaved = stored?.entries.count == found.count
    renew(found.indices.filter { entries[$0] == nil })
  }

  /// A number that changes with any edit to the files, except one inside a body that is left out.
  ///
  /// Nil if a file cannot be read or has a syntax error.
  package var fingerprint: UInt64? {
    guard problems.isEmpty else { return nil }
    var writer: ByteWriter = ByteWriter()
    for (file, entry) in zip(found, entries) {
      guard let entry else { return nil }
      writer.write(entry.outline.digest)
      writer.write(file.path + (file.isModuleGuessed ? " ?" : " !") + file.module)
    }
    return stableHash(writer.bytes)
  }

  /// Gives `read` an index of the outlines, and does so again if it searched for something that they left out.
  package func withIndex<Value>(conditions: BuildConditions, _ read: (SourceIndex) throws -> Value) rethrows
    -> Value
  {
    defer { save() }
    while true {
      let index: SourceIndex = SourceIndex(
        found, texts: texts(), inputs: inputs, problems: problems, conditions: conditions)
      let value: Value = try read(index)
      let added: Set<String> = index.searchedTexts.subtracting(searched)
      guard keepBodies(with: added) else {
        isSaved = isSaved && searched == index.searchedTexts
        searched = index.searchedTexts
        return value
      }
    }
  }

  package func save() {
    guard !isSaved else { return }
    var writer: ByteWriter = ByteWriter()
    writer.write(searched.sorted().joined(separator: "\n"))
    for case let entry? in entries {
      writer.write(entry.stamp)
      entry.outline.write(to: &writer)
    }
    file.write(writer.bytes)
    isSaved = true
  }

  private static func decode(_ bytes: [UInt8]) -> (searched: Set<String>, entries: [UInt64: Outline])? {
    var reader: ByteReader = ByteReader(bytes)
    guard let searched = reader.text() else { return nil }
    var entries: [UInt64: Outline] = [:]
    while let stamp = reader.number() { entries[stamp] = Outline(from: &reader) }
    return (Set(searched.split(separator: "\n").map(String.init)), entries)
  }

  /// Whether that changed any outline.
  private func keepBodies(with added: Set<String>) -> Bool {
    guard !added.isEmpty else { return false }
    searched.formUnion(added)
    isSaved = false
    let before: [UInt64?] = entries.map { $0?.outline.digest }
    let isAffected: [Bool] = mapInParallel(found) { file in
      (try? readFile(at: file.path, limit: SourceLimits.fileSize)).map { bytes in
        let text: SearchableText = SearchableText(terminated: bytes + [0])
        return added.contains { !text.offsets(ofWord: $0).isEmpty }
      } ?? true
    }
    renew(found.indices.filter { isAffected[$0] && entries[$0] != nil })
    return before != entries.map { $0?.outline.digest }
  }

  private func renew(_ positions: [Int]) {
    let (searched, unreadBodies): (Set<String>, BodyChooser) = (searched, unreadBodies)
    // The stamp was taken before the file is read, so an edit in between makes the entry stale, never wrong.
    let renewed: [Entry?] = mapInParallel(positions.map { found[$0] }) { file in
      guard let parsed = try? ParsedText(contentsOf: file), !parsed.tree.hasError else { return nil }
      let text: SearchableText = SearchableText(terminated: parsed.bytes)
      let hits: [Int] = searched.flatMap(text.offsets(ofWord:))
      let bodies: [CodeBlockItemListSyntax] = unreadBodies(parsed.tree).filter { body in
        guard !hits.isEmpty, let member = body.ancestors.first(where: { $0.is(DeclSyntax.self) }) else {
          return true
        }
        let range: Range<Int> = member.position.utf8Offset..<member.endPosition.utf8Offset
        return !hits.contains(where: range.contains)
      }
      return Entry(stamp: file.stamp, outline: Outline(of: parsed, without: bodies))
    }
    for (position, entry) in zip(positions, renewed) { entries[position] = entry }
    isSaved = isSaved && positions.isEmpty
  }

  /// Parses the outlines, and the whole of a file that has none.
  private func texts() -> [Result<ParsedText, SourceProblem>] {
    var words: Set<UInt64> = []
    for case let entry? in entries { words.formUnion(entry.outline.words) }
    let names: Set<UInt64>? = entries.contains { $0 == nil } ? nil : words
    return mapInParallel(Array(zip(found, entries))) { file, entry in
      Result { () throws(SourceProblem) in
        guard let entry else { return try ParsedText(contentsOf: file) }
        return ParsedText(entry.outline.text(keepingMethodsNamed: names), language: file.language)
      }
    }
  }
}
