import ChirpDomain
import Observation

@MainActor @Observable public final class TimelineModel {
  public private(set) var posts: [Post] = []
  /// What to say above the posts, if anything.
  public private(set) var banner: String?
  private let readTimeline: ReadTimeline

  public init(readTimeline: ReadTimeline) { self.readTimeline = readTimeline }

  /// A failure keeps the posts already shown.
  public func refresh() async {
    do {
      let timeline: Timeline = try await readTimeline()
      posts = timeline.posts
      if timeline.isCached {
        banner = "\(ChirpError.unreachable) Showing the posts saved here: \(posts.count)."
      } else {
        banner = posts.isEmpty ? "No posts yet." : nil
      }
    } catch {
      banner = "\(error)"
    }
  }
}
