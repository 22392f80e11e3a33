import Foundation
import MockFixtureBase
import TenonMocks
import Testing

@testable import MockFixtures

@Suite struct ClosureStructTests {
  let client = MockAPIClient()

  @Test func eachClosureHasAStub() async throws {
    client.mock.fetch(id: 7).returns(User(name: "ada"))
    let value: APIClient = client.value
    value.save(try await value.fetch(7), true)
    value.log?("saved")
    #expect(
      allCalls(to: client) == [
        "MockAPIClient.fetch(id: 7)", #"MockAPIClient.save(User(name: "ada"), true)"#,
        #"MockAPIClient.log("saved")"#,
      ])
  }

  @Test func otherPropertiesTakeTheirDefaultOrTheirStubOrAPlaceholder() throws {
    #expect(client.value.timeout == 30 && client.value.baseURL.host() == nil)
    client.mock.baseURL.returns(try #require(URL(string: "file:///tmp")))
    #expect(client.value.baseURL.isFileURL)
    verifyNoOtherCalls(to: client)
  }

  @Test func anUnstubbedClosureFailsTheTest() {
    #expect(failures { _ = client.value.events() }.count == 1)
  }

  @MainActor @Test func anInitialisersClosuresKeepTheirActorsAndGenerics() {
    let (toolbox, codec) = (MockToolbox(), MockCodec<Int>())
    toolbox.mock.show.runs { $0.text.isEmpty }
    codec.mock.encode(1).returns(Data([1]))
    #expect(toolbox.value_.show(Draft()) && codec.value.encode(1) == Data([1]))
  }
}
