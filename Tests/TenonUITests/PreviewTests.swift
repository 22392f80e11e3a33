import Tenon
import Testing

@testable import TenonUI

@MainActor struct PreviewTests {
  struct LiveAssembly: Assembly {
    var body: Registrations {
      Singleton { User(name: "live") }.live()
      Singleton(Connection.init).eager()
    }
  }

  func preview(@RegistrationBuilder overrides: @escaping () -> Registrations) async
    -> ScopeSession<NoSeed>.Phase
  {
    let session = ScopeSession<NoSeed>()
    await session.show(
      NoSeed(), in: nil, by: .testing(LiveAssembly(), overrides: overrides, file: "", line: 1))
    return session.drawn(NoSeed(), in: nil)
  }

  @Test func eachPreviewHasItsOwnGraph() async throws {
    let first = await preview { Instance(User(name: "ada")) }.scope
    let second = await preview { Instance(User(name: "bob")) }.scope
    #expect(try await first?.container.resolve(Connection.self).user.name == "ada")
    #expect(try await second?.container.resolve(Connection.self).user.name == "bob")
  }

  @Test func aLiveServiceIsShownAsAnErrorAndNotBuilt() async {
    #expect(codes(of: await preview {}.error) == ["live-in-test"])
  }

  @Test func aBrokenGraphIsShownAsAnError() async {
    #expect(codes(of: await preview { Singleton { (_: Account) in User(name: "ada") } }.error) == ["missing"])
  }
}
