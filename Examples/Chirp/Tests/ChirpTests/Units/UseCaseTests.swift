import ChirpDomain
import TenonMocks
import Testing

/// No container here: a use case is a plain type. The plugin writes each `Mock…` that this target names.
struct UseCaseTests {
  let posts = MockPostService()
  let cache = MockTimelineCache()
  let outbox = MockOutbox()
  let tokens = MockTokenStore()
  let notices = MockNotices()
  let sink = MockAnalyticsSink()

  var analytics: Analytics { Analytics(sinks: [sink]) }
  var read: ReadTimeline { ReadTimeline(service: posts, cache: cache, notices: notices) }
  var publish: PublishPosts { PublishPosts(service: posts, outbox: outbox, analytics: analytics) }

  @Test func aWrongPasswordSavesNothing() async {
    let auth = MockAuthService()
    auth.mock.logIn.throws(ChirpError.wrongPassword)
    let authenticate = Authenticate(service: auth, tokens: tokens, analytics: analytics)
    await #expect(throws: ChirpError.wrongPassword) {
      try await authenticate.logIn(Credentials(name: "ada", password: "wrong"))
    }
    #expect(tokens.mock.save.callCount == 0)
    #expect(sink.mock.record.callCount == 0)
  }

  @Test func aFreshTimelineIsCached() async throws {
    posts.mock.timeline.returns([hello])
    #expect(try await read() == Timeline(posts: [hello], isCached: false))
    #expect(cache.mock.replace.calls == [[hello]])
  }

  @Test func anUnreachableServerFallsBackOnTheCache() async throws {
    posts.mock.timeline.throws(ChirpError.unreachable)
    cache.mock.posts.returns([hello])
    #expect(try await read() == Timeline(posts: [hello], isCached: true))
  }

  @Test func aFailingCacheDoesNotHideFreshPosts() async throws {
    posts.mock.timeline.returns([hello])
    cache.mock.replace.throws(ChirpError.storage(path: "cache", reason: "the disk is full"))
    #expect(try await read().posts == [hello])
    #expect(
      notices.mock.show.calls == [
        "These posts were not saved for offline reading. Cannot use cache: the disk is full"
      ])
  }

  @Test func aDraftLeavesTheOutboxOnlyOnceTheServerHasIt() async {
    let (first, second) = (Draft(text: "first"), Draft(text: "second"))
    outbox.mock.drafts.returns([first, second])
    posts.mock.publish.runs { draft in
      if draft == second { throw ChirpError.unreachable }
    }
    await #expect(throws: ChirpError.unreachable) { try await publish.send() }
    #expect(outbox.mock.remove.calls == [first])
    #expect(sink.mock.record.calls == [.posted])
  }

  @Test(arguments: [0, 281]) func aPostOfTheWrongLengthIsRefused(length: Int) async {
    await #expect(throws: ChirpError.refused("A post has 1 to 280 characters; this one has \(length).")) {
      try await publish.queue(String(repeating: "a", count: length))
    }
    #expect(outbox.mock.add.callCount == 0)
  }

  @Test func loggingOutForgetsTheTokenEvenIfTheServerIsDown() async throws {
    let service = MockUserService()
    service.mock.logOut.throws(ChirpError.unreachable)
    try await LogOut(service: service, tokens: tokens, analytics: analytics, notices: notices)()
    #expect(calledInOrder(tokens.mock.clear, service.mock.logOut, notices.mock.show))
  }
}
