// swift-format-ignore-file
// The first test is that of docs/servers.md. CI holds the page to it.

import Hummingbird
import HummingbirdTesting
import Logging
import ServiceLifecycle
import Tenon
import Testing

@Test func anOrderIsMailed() async throws {
  let mailer = FakeMailer()
  let app = try await buildApplication(Container(testing: AppAssembly()) { Instance((any Mailer).self, mailer) })
  try await app.test(.router) { try await $0.execute(uri: "/orders", method: .post) { #expect($0.status == .ok) } }
  #expect(await mailer.sent.count == 1)
}

@Test func aServiceGroupClosesTheContainer() async throws {
  let journal = Journal()
  let container = try Container {
    Singleton { journal }.eager().onStart { $0.add("started") }.onClose { $0.add("closed") }
  }
  let group = ServiceGroup(services: [ContainerService(container: container)], logger: journal.logger)
  async let run: Void = group.run()
  try await journal.wait(for: "started")
  await group.triggerGracefulShutdown()
  try await run
  #expect(journal.entries.contains("closed"))
}

/// The bodies with which the page's routes answer requests such as "GET /me".
func answersOfManual(to requests: [String], _ container: Container, _ logger: Logger) async throws -> [String] {
  try await buildApplication(container, logger: logger).test(.router) { client in
    var bodies: [String] = []
    for words in requests.map({ $0.split(separator: " ").map(String.init) }) {
      let response = try await client.execute(uri: words[1], method: try #require(.init(words[0])))
      #expect(response.status == .ok)
      bodies.append(String(buffer: response.body))
    }
    return bodies
  }
}
