public struct Post: Equatable, Codable, Sendable {
  public let id: Int
  public let author: String
  public let text: String

  public init(id: Int, author: String, text: String) {
    self.id = id
    self.author = author
    self.text = text
  }
}

/// A post that the server does not have yet. Its `key` lets the server ignore a second delivery.
public struct Draft: Equatable, Codable, Sendable {
  /// In Unicode scalars, as the server counts.
  public static let longestText: Int = 280

  public let key: UInt64
  public let text: String

  public init(key: UInt64 = .random(in: .min ... .max), text: String) {
    self.key = key
    self.text = text
  }
}

/// An account's own posts and those that mention it, newest first.
public struct Timeline: Equatable, Sendable {
  public let posts: [Post]
  /// Whether the server was unreachable, so that these posts are the last ones seen.
  public let isCached: Bool

  public init(posts: [Post], isCached: Bool) {
    self.posts = posts
    self.isCached = isCached
  }
}
