/// Fetches the timeline, or falls back on the cached one if the server is unreachable.
public struct ReadTimeline: Sendable {
  private let service: any PostService
  private let cache: any TimelineCache
  private let notices: any Notices

  public init(service: any PostService, cache: any TimelineCache, notices: any Notices) {
    self.service = service
    self.cache = cache
    self.notices = notices
  }

  public func callAsFunction() async throws -> Timeline {
    let posts: [Post]
    do {
      posts = try await service.timeline()
    } catch ChirpError.unreachable {
      return Timeline(posts: try await cache.posts(), isCached: true)
    }
    do {
      try await cache.replace(with: posts)
    } catch {
      notices.show("These posts were not saved for offline reading. \(error)")
    }
    return Timeline(posts: posts, isCached: false)
  }
}
