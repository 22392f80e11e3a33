/// Sends posts by way of the outbox, so that no failure loses one.
public struct PublishPosts: Sendable {
  private let service: any PostService
  private let outbox: any Outbox
  private let analytics: Analytics

  public init(service: any PostService, outbox: any Outbox, analytics: Analytics) {
    self.service = service
    self.outbox = outbox
    self.analytics = analytics
  }

  public func queue(_ text: String) async throws {
    let length: Int = text.unicodeScalars.count
    guard (1...Draft.longestText).contains(length) else {
      throw ChirpError.refused("A post has 1 to \(Draft.longestText) characters; this one has \(length).")
    }
    try await outbox.add(Draft(text: text))
  }

  /// Sends what is queued, oldest first, and returns how many posts that was. A failure leaves the rest queued.
  public func send() async throws -> Int {
    let drafts: [Draft] = try await outbox.drafts()
    for draft in drafts {
      try await service.publish(draft)
      try await outbox.remove(draft)
      analytics.record(.posted)
    }
    return drafts.count
  }
}
