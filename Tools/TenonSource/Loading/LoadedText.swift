/// A file as it is given to an index.
enum LoadedText: Sendable {
  case parsed(ParsedText)
  /// Only a cache gives these, since it takes an earlier parse to make a summary.
  case deferred(DeferredText)
}
