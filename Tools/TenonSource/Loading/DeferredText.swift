import Foundation
import SwiftSyntax

/// A simple file without syntax errors, which is parsed by the first thread that asks for its tree.
final class DeferredText: @unchecked Sendable {
  /// The text, with a closing zero for C's string search.
  let bytes: [UInt8]
  let summary: FileSummary

  private let language: LanguageSettings?
  private let queue: ParseQueue
  /// Guards `parsed`.
  private let lock: NSLock = NSLock()
  private var parsed: SourceFileSyntax?

  init(_ contents: consuming [UInt8], summary: FileSummary, language: LanguageSettings?, queue: ParseQueue) {
    contents.append(0)
    bytes = contents
    self.summary = summary
    self.language = language
    self.queue = queue
  }

  var isParsed: Bool { lock.withLock { parsed != nil } }

  func tree() -> SourceFileSyntax {
    // While another thread parses this file, this one parses the next ones.
    var isLocked: Bool = lock.try()
    while !isLocked, queue.parseNext() { isLocked = lock.try() }
    if !isLocked { lock.lock() }
    defer { lock.unlock() }
    return treeUnderLock()
  }

  /// Parses it ahead of need, unless another thread is doing so.
  func prepare() {
    guard lock.try() else { return }
    defer { lock.unlock() }
    _ = treeUnderLock()
  }

  private func treeUnderLock() -> SourceFileSyntax {
    if let parsed { return parsed }
    let tree: SourceFileSyntax = ParsedText.tree(ofTerminated: bytes, language: language)
    parsed = tree
    return tree
  }
}
