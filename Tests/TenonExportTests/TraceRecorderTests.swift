import Tenon
import TenonInspection
import Testing

@Suite struct TraceRecorderTests {
  @Test func reportsThePathAndTheSlowest() {
    #expect(
      Timeline.diamond.recorder.report(slowest: 2) == """
        start() of the root took 86.00 ms. Its critical path:
                 own     done at  service
            10.00 ms    10.00 ms  Settings (App.swift:1)
            40.00 ms    50.00 ms  Database (App.swift:2)
            30.00 ms    80.00 ms  Migrator (App.swift:3)
             5.00 ms    85.00 ms  Server (App.swift:5)

        Slowest by own time:
                 own       total  service
            60.00 ms    70.00 ms  Cache (App.swift:4)
            40.00 ms    50.00 ms  Database (App.swift:2)

        Slowest with all that they need:
                 own       total  service
             5.00 ms   145.00 ms  Server (App.swift:5)
            30.00 ms    80.00 ms  Migrator (App.swift:3)
        """)
  }

  @Test func theSlowestOfSeveralBuildsCounts() {
    let timeline = Timeline { $0.add(.transient, "Row") }
    for span in [0...2, 2...9, 9...10] { timeline.add(.build, "Row", span) }
    timeline.add(.wait, "Row", 0...50)
    #expect(timeline.recorder.slowest().map(\.builds) == [3])
    #expect(timeline.recorder.slowest().map(\.own) == [.milliseconds(7)])
    #expect(timeline.recorder.slowest(-1).isEmpty)
  }

  @Test func aLazyCountsOnlyIfTheInitialiserReadsIt() {
    let timeline = Timeline {
      $0.add(.singleton, "Heavy")
      $0.add(.singleton, "Reads", needs: [.lazy("Heavy")])
      $0.add(.singleton, "Holds", needs: [.lazy("Heavy")])
    }
    timeline.add(.build, "Heavy", 1...21)
    timeline.add(.build, "Reads", 0...22, own: 2)
    timeline.add(.build, "Holds", 22...23)
    #expect(timeline.recorder.slowest(by: \.total).map(\.total) == [22, 20, 1].map { .milliseconds($0) })
  }

  @Test func thePathPassesThroughAliasesAndNamesSlowTransients() {
    let timeline = Timeline {
      $0.add(.singleton, "Database")
      $0.add(.alias, "any Store", needs: ["Database"])
      $0.add(.transient, "Parser")
      $0.add(.singleton, "Index", needs: ["any Store", "Parser"], .eager)
    }
    timeline.add(.build, "Database", 0...100)
    timeline.add(.build, "any Store", 100...101)
    timeline.add(.build, "Parser", 101...190)
    timeline.add(.build, "Index", 100...200, own: 10)
    timeline.add(.start, nil, 0...200)
    #expect(timeline.path == ["Database", "Parser", "Index"])
  }

  @Test func thePathLeavesOutWhatStartDidNotWaitFor() {
    let timeline = Timeline {
      $0.add(.singleton, "Earlier")
      $0.add(.singleton, "Unrelated")
      $0.add(.singleton, "Server", needs: ["Earlier"], .eager)
    }
    timeline.add(.build, "Earlier", 0...5)
    timeline.add(.build, "Server", 10...20)
    timeline.add(.build, "Unrelated", 10...21)
    #expect(timeline.path.isEmpty)
    timeline.add(.start, nil, 10...22)
    timeline.add(.start, nil, 30...31)
    #expect(timeline.path == ["Server"])
  }

  @Test func thePathOfAScopeLeavesOutItsSiblings() {
    let timeline = Timeline {
      $0.add(.singleton, "Pool")
      $0.scope("User") { $0.add(.scoped, "Feed", needs: ["Pool"], .eager) }
    }
    timeline.add(.build, "Pool", 0...5)
    timeline.add(.build, "Feed", 5...8, in: [0, 1])
    timeline.add(.build, "Feed", 5...9, in: [0, 2])
    timeline.add(.start, nil, 0...10, in: [0, 1])
    #expect(timeline.recorder.criticalPath.map(\.duration) == [.milliseconds(5), .milliseconds(3)])
  }

  @Test(arguments: [(true, "Broken"), (false, "Slow")])
  func thePathOfAFailedStartEndsAtItsCause(hasFailure: Bool, cause: String) {
    let timeline = Timeline {
      $0.add(.singleton, "Broken", .eager)
      $0.add(.singleton, "Slow", .eager)
    }
    timeline.add(.build, "Broken", 0...5, fails: hasFailure)
    timeline.add(.start, nil, 0...6, fails: true)
    timeline.add(.build, "Slow", 0...9, fails: true)
    #expect(timeline.path == [cause])
    #expect(timeline.recorder.report().hasPrefix("start() of the root failed after 6.00 ms."))
  }

  @Test func aFullRecorderKeepsTheStartAndSaysWhatItLeftOut() {
    let timeline = Timeline(capacity: 2) { $0.add(.transient, "Row") }
    for time in 0..<5 { timeline.add(.build, "Row", time...time + 1) }
    #expect(timeline.recorder.slowest().map(\.builds) == [2])
    #expect(timeline.recorder.report().hasSuffix("left out 3 later events."))
  }

  @Test func anEmptyRecorderSaysSo() {
    #expect(TraceRecorder().report() == "No build was recorded.")
  }

  @Test(.timeLimit(.minutes(5))) func findsTheBranchThatARealStartWaitedFor() async throws {
    struct Settings {}
    struct Quick {}
    struct Slow {}
    struct Server {}
    struct Relay: ContainerObserver {
      let recorder = TraceRecorder()
      let quickIsBuilt = AsyncStream.makeStream(of: Void.self)

      func observe(_ event: ContainerEvent) {
        recorder.observe(event)
        if event.service?.hasSuffix("Quick") == true { quickIsBuilt.continuation.finish() }
      }
    }
    let relay = Relay()
    let container = try Container(observer: relay) {
      Singleton(Settings.init)
      Singleton { (_: Settings) in Quick() }
      Singleton(async: { (_: Settings) async in
        for await _ in relay.quickIsBuilt.stream {}
        return Slow()
      })
      Singleton { (_: Slow, _: Quick) in Server() }.eager()
    }
    try await container.start()
    let path = relay.recorder.criticalPath.compactMap { $0.service?.split(separator: ".").last }
    #expect(path == ["Settings", "Slow", "Server"])
    #expect(relay.recorder.slowest().count == 4)
    #expect(relay.recorder.slowest(1, by: \.total).first?.service.hasSuffix("Server") == true)
  }
}
