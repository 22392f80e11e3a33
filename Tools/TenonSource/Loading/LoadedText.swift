/// A file as it is given to an index.
enum LoadedText: Sendable {
  case parsed(ParsedText)
  /// Only a cache gives these, since it takes an earlier parse to make a summary.
  case deferred(DeferredText)
}

extension LoadedText {
  /// With a closing zero.
  var bytes: [UInt8] {
    switch self {
    case .parsed(let text): text.bytes
    case .deferred(let text): text.bytes
    }
  }

  var hasSyntaxError: Bool {
    if case .parsed(let text) = self { text.tree.hasError } else { false }
  }
}
