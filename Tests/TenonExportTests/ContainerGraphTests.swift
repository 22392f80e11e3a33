import Tenon
import TenonInspection
import Testing

private struct User: Sendable {}
private protocol Client: Sendable {}
private struct LiveClient: Client { init() { Issue.record("drawing a graph built a service") } }
private struct Retrying: Client { let inner: any Client }
private struct Box<Value>: Sendable {}
private actor Database { init() async {} }
@MainActor private final class Model { init(user: User, client: Lazy<any Client>, resolver: Resolver) {} }

@Suite struct ContainerGraphTests {
  private func makeContainer() throws -> Container {
    try Container {
      Singleton((any Client).self, LiveClient.init).live()
      Decorator((any Client).self, Retrying.init)
      Singleton(async: Database.init).named(ServiceKey("a \"b\"\n</script>")).eager()
      Instance(Box<Box<String>>())
      Scope(User.self) { Scoped(Model.init) }
    }
  }

  @Test func describesALiveContainerWithoutBuildingIt() throws {
    let graph = try ExportedGraph(makeContainer().graph)
    #expect(
      graph.services.map(\.type) == [
        "any Client", "Database", "Box<Box<String>>", "User", "Model", "any Client",
      ])
    #expect(graph.services.compactMap(\.key) == ["a \"b\"\n</script>"])
    #expect(graph.services.map(\.traits) == [["live"], ["async", "eager"], [], [], [], []])
    #expect(graph.services[4].actor == "main")
    #expect(graph.services[4].unchecked == "it takes a Resolver")
    #expect(graph.services.allSatisfy { $0.location?.file == #fileID })
    #expect(
      graph.arrows == [
        "Model -initialiser-> User", "Model -lazy-> any Client", "any Client -decorates-> any Client",
      ])
  }

  @Test(arguments: DependencyGraph.Format.allCases)
  func oneWiringGivesOneTextFromAnyOfItsScopes(format: DependencyGraph.Format) throws {
    #expect(
      try makeContainer().graph.export(as: format) == makeContainer().enter(User()).graph.export(as: format))
  }

  @Test func aChildsGraphIncludesItsParents() throws {
    let parent = try Container { Instance(User()) }
    let child = try parent.child { Scoped { (_: User) in Box<Int>() } }
    let graph = try ExportedGraph(child.graph)
    #expect(graph.scopes.map(\.name) == ["Root", "Child container"])
    #expect(graph.arrows == ["Box<Int> -initialiser-> User"])
    #expect(try ExportedGraph(parent.graph).services.count == 1)
  }
}
