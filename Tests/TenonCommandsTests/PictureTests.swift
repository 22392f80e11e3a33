import Foundation
import Testing

@Suite struct PictureTests {
  let project: Project

  init() throws {
    let users = (0..<5).map { "struct User\($0) { let log: Log }" }.joined(separator: "\n")
    project = try Project([
      "App.swift": """
      import Tenon
      protocol HTTPClient: Sendable {}
      struct SessionClient: HTTPClient { let host: String }
      struct Config { let host: String }
      struct Log {}
      struct Request {}
      final class Badge { @Injected var client: any HTTPClient }
      final class Screen { @Injected var badge: Badge }
      final class Chat: Sendable { init(id: Int) {} }
      \(users)
      struct Network: Assembly {
        var body: Registrations {
          Instance(Config(host: "example.invalid")).fallback()
          Singleton((any HTTPClient).self, SessionClient.init).using(\\Config.host).onRun { _ in }
        }
      }
      struct App: Assembly {
        var body: Registrations {
          Network()
          Transient(Badge.init).perResolve()
          Singleton(Chat.init).per(Int.self).weak()
          Singleton(Log.init)
          \((0..<5).map { "Transient(User\($0).init)" }.joined(separator: "; "))
          Scope(Request.self) {
            Transient { 1.5 }.inCollection(order: 2).inDictionary(as: "half")
          }.confinedToTask()
        }
      }
      func launch() throws -> Container { try Container(App()) }
      """
    ])
  }

  @Test func aDrawingShowsWhatProvidesAServiceAndEachModifier() {
    let drawing = tenon("graph", project.folder).output
    for label in [
      #"any HTTPClient\nby SessionClient\nsingleton · eager · runs\nin Network"#, #"String\nderived"#,
      "instance · fallback",
      "transient · per resolve", "singleton · weak · one per Int",
      #"in collection · order 2 · in dictionary as \"half\""#,
      "Scope(Request.self), confined to a task", #"label="property""#,
    ] {
      #expect(drawing.contains(label))
    }
  }

  @Test func whyTakesAnImplementationAndFollowsProperties() {
    let answer = tenon("why", "SessionClient", project.folder)
    #expect(
      answer.output.replacing(project.folder + "/", with: "") == """
        any HTTPClient: singleton, eager, runs, in Root (App.swift:18)
          provided by SessionClient
          registered in Network
          built by start()

          Badge (App.swift:24): resolved by Screen.badge at App.swift:8
            has a property for any HTTPClient

        """)
    for _ in 0..<2 {
      #expect(tenon("why", "SessionClient", project.folder, "--cache", project.folder + "/.cache") == answer)
    }
    #expect(tenon("why", "SessionClien", project.folder).error.contains("did you mean SessionClient?"))
  }

  @Test(arguments: ["dot", "mermaid"]) func widelySharedServicesCanBeLeftOut(format: String) {
    func arrows(_ text: String) -> Int { text.split(separator: "\n").count { $0.contains("->") } }
    let whole = tenon("graph", project.folder, "--format", format).output
    let thinned = tenon("graph", project.folder, "--format", format, "--hide-shared").output
    #expect(arrows(whole) - arrows(thinned) == 5)
    #expect(thinned.contains("widely shared, and left out") && !whole.contains("left out"))
  }

  @Test func aChildDoesNotRepeatTheScopesOfItsParent() throws {
    let project = try Project([
      "App.swift": """
      import Tenon
      let app = try Container { Scope(Int.self) { Scoped { 1.5 } } }
      let child = try app.child { Instance("text") }
      """
    ])
    let drawing = tenon("graph", project.folder, "--container", "child").output
    #expect(drawing.ranges(of: "Scope(Int.self)").count == 1 && drawing.contains(#"String\ninstance"#))
  }
}
