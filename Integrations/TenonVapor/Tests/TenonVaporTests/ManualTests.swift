// swift-format-ignore-file
// The first test is that of docs/servers.md. CI holds the page to it.

import Tenon
import Testing
import VaporTesting

@Test func anOrderIsMailed() async throws {
  let mailer = FakeMailer()
  try await withApp { app in
    try await configure(app, Container(testing: AppAssembly()) { Instance((any Mailer).self, mailer) })
    try await app.testing().test(.POST, "orders") { #expect($0.status == .ok) }
  }
  #expect(await mailer.sent.count == 1)
}

/// The bodies with which the page's routes answer requests such as "GET /me".
func answersOfManual(to requests: [String], _ container: Container, _ logger: Logger) async throws -> [String] {
  try await withApp { app in
    app.logger = logger
    try await configure(app, container)
    var bodies: [String] = []
    for words in requests.map({ $0.split(separator: " ").map(String.init) }) {
      let response = try await app.testing().sendRequest(.init(rawValue: words[0]), words[1])
      #expect(response.status == .ok)
      bodies.append(String(buffer: response.body))
    }
    return bodies
  }
}
