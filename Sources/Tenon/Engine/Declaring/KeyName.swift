/// A key's name, hashed once so that resolving does not read it.
struct KeyName: Hashable, Sendable {
  let text: String
  /// Never zero.
  let digest: Int

  init(_ text: String) {
    self.text = text
    digest = text.hashValue | 1
  }
}
