import TenonExport
import TenonGraph
import Testing

@Suite struct GraphModelTests {
  @Test func describesEachService() throws {
    let graph = try ExportedGraph(Sketch.app.graph)
    #expect(graph.version == 1)
    #expect(graph.scopes.map(\.name) == ["Root", "Scope(User.self)"])
    #expect(graph.scopes.map(\.parent) == [nil, 0])
    #expect(graph.services.map(\.type) == ["Database", "any Client", "App", "User", "Feed", "any Client"])
    #expect(
      graph.services.map(\.kind) == ["singleton", "singleton", "transient", "seed", "scoped", "decorator"])
    #expect(graph.services.map(\.scope) == [0, 0, 0, 1, 1, 0])
    #expect(graph.services.map(\.key) == ["cache", nil, nil, nil, nil, nil])
    #expect(graph.services.map(\.traits) == [["async", "eager"], ["live"], [], [], [], []])
    #expect(graph.services.map(\.location?.line) == [1, 2, 4, 5, 6, 3])
    #expect([0, 2, 5].map { graph.services[$0].lifetime } == ["shared", "transient", "shared"])
    #expect([0, 1, 4].map { graph.services[$0].actor } == ["other", "nonisolated", "main"])
    #expect(graph.services.compactMap(\.unchecked) == ["it takes a Resolver"])
    #expect(graph.problems.isEmpty)
  }

  @Test func edgesSayHowAServiceIsAskedFor() throws {
    let graph = try ExportedGraph(Sketch.app.graph)
    #expect(
      graph.arrows == [
        "App -lazy-> any Client", "App -scopeFactory-> Feed", "Feed -initialiser-> User",
        "Feed -initialiser-> any Client", "any Client -decorates-> any Client",
      ])
    #expect(graph.edges.map(\.deferred) == [true, true, false, false, false])
    #expect(graph.services[graph.edges[0].to].kind == "decorator")
  }

  @Test func aServiceAskedForTwiceInOneWayHasOneEdge() throws {
    let sketch = Sketch {
      $0.add(.transient, "A")
      $0.add(.singleton, "B", needs: ["A", "A", .provider("A")], afterInit: ["A"])
    }
    #expect(
      try ExportedGraph(sketch.graph).arrows == ["B -initialiser-> A", "B -provider-> A", "B -afterInit-> A"])
  }

  @Test func aMissingServiceIsDrawnOnceForAllThatNeedIt() throws {
    let sketch = Sketch {
      $0.add(.singleton, "A", needs: ["Gone", "Gone"])
      $0.add(.singleton, "Sound")
      $0.scope("User") {
        $0.add(.scoped, "B", needs: [.lazy("Gone")])
        $0.add(.scoped, "C", afterInit: ["Gone"])
      }
    }
    let graph = try ExportedGraph(sketch.graph)
    #expect(
      graph.arrows == [
        "A -initialiser-> Gone [missing]", "B -lazy-> Gone [missing]", "C -afterInit-> Gone [missing]",
      ])
    #expect(graph.marked == ["A", "B", "C", "Gone"])
    #expect(graph.services.last?.kind == "missing")
    #expect(graph.services.last?.scope == 0)
  }

  @Test func onlyTheLoopOfACycleIsMarked() throws {
    let sketch = Sketch {
      $0.add(.singleton, "Top", needs: ["A"])
      $0.add(.singleton, "A", needs: ["B", .lazy("B")])
      $0.add(.singleton, "B", needs: ["A"])
      $0.add(.singleton, "Vain", needs: ["Vain"])
    }
    let graph = try ExportedGraph(sketch.graph)
    #expect(
      graph.arrows == [
        "Top -initialiser-> A", "A -initialiser-> B [cycle]", "A -lazy-> B", "B -initialiser-> A [cycle]",
        "Vain -initialiser-> Vain [cycle]",
      ])
    #expect(graph.marked == ["A", "B", "Vain"])
  }

  @Test func aCaptiveDependencyIsDrawnThoughItWasRefused() throws {
    let sketch = Sketch {
      $0.add(.singleton, "Cache", needs: [.provider("User")])
      $0.scope("User") { _ in }
    }
    let graph = try ExportedGraph(sketch.graph)
    #expect(graph.arrows == ["Cache -provider-> User [captive]"])
    #expect(graph.marked == ["Cache"])
  }

  @Test func bothOfADuplicateAreDrawnAndTheSecondIsMarked() throws {
    let sketch = Sketch {
      $0.add(.singleton, "A")
      $0.add(.singleton, "A")
    }
    let services = try ExportedGraph(sketch.graph).services
    #expect(services.count == 2)
    #expect(services.filter { !$0.problems.isEmpty }.map(\.location?.line) == [2])
  }

  @Test func whatAPartOfTheWiringLacksIsExternalAndNoProblem() throws {
    var facts = DependencyGraph.SourceFacts()
    facts.problems = []
    facts.isOpen = true
    let analysis = Sketch { $0.add(.singleton, "A", needs: ["Logger"]) }.analysis
    let graph = try ExportedGraph(DependencyGraph(analysis, facts: facts))
    #expect(graph.services.map(\.kind) == ["singleton", "external"])
    #expect(graph.arrows == ["A -initialiser-> Logger"])
    #expect(graph.marked.isEmpty)
  }

  @Test func whatSourceAddsIsInEveryFormat() throws {
    let analysis = Sketch { $0.add(.singleton, "A", needs: ["Gone"], on: .unknown) }.analysis
    var facts = DependencyGraph.SourceFacts()
    facts.problems = analysis.findings.map { ($0.diagnostic, false, $0) }
    facts.gaps = [("a loop is not read", .init(file: "B.swift", line: 7))]
    facts.requests = [(0, .init(file: "main.swift", line: 3), nil)]
    let graph = DependencyGraph(analysis, facts: facts)
    let exported = try ExportedGraph(graph)
    #expect(exported.problems.map(\.severity) == ["warning"])
    #expect(exported.unchecked.map(\.location) == [.init(file: "B.swift", line: 7)])
    #expect(exported.services[0].requests == [.init(file: "main.swift", line: 3)])
    for format in DependencyGraph.Format.allCases {
      #expect(graph.export(as: format).contains("a loop is not read"))
      #expect(graph.export(as: format).contains("warning"))
    }
  }
}
