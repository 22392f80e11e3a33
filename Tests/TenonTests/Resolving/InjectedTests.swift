import Tenon
import Testing

struct InjectedTests {
  final class Owner: Sendable {
    private let injected = Injected<any Greeter>()
    var text: String { injected.wrappedValue.text }
  }

  final class Controller {
    @Injected var engine: Engine
    @Injected(.formal) var formal
    @Injected(\Car.engine) var carEngine
    @Injected var database: Database
  }

  func container(_ text: String) throws -> Container {
    try Container {
      Instance((any Greeter).self, Fake(text: text))
      Transient(Owner.init)
      Transient(async: { () async in Needs(Owner()) })
    }
  }

  @Test func aPropertyResolvesAtItsFirstReadAndKeepsTheValue() async throws {
    let container = try Container {
      Transient(Engine.init)
      Transient(Car.init)
      Instance((any Greeter).self, Plain()).named(.formal)
      Singleton(async: Database.init)
    }
    let controller = now { container.withCurrent { Controller() } }
    let engine = controller.engine
    #expect(controller.formal.text == "plain")
    #expect(controller.carEngine === controller.carEngine)
    #expect(codes { try controller.$database.get() } == [.needsAwait])
    #expect(try await controller.$database.get() === controller.database)
    try await container.close()
    #expect(controller.engine === engine)
  }

  @Test func aPropertyCanBeAssignedWithoutAContainer() {
    ruleOutTheDefaultContainer()
    let controller = Controller()
    #expect(codes { try controller.$engine.get() } == [.noContainer])
    let engine = Engine()
    controller.engine = engine
    #expect(controller.engine === engine)
  }

  @Test func theBuildingContainerComesBeforeTheCurrentOne() async throws {
    let (building, current) = (try container("building"), try container("current"))
    try await current.withCurrent {
      let texts = [
        try await building.resolve(Owner.self).text, try await building.resolve(Needs<Owner>.self).value.text,
        try await Provider { Owner() }().text, Owner().text,
      ]
      #expect(texts == ["building", "building", "current", "current"])
    }
  }

  @Test func parallelTestsAndTheTasksThatOutliveThemSeeOnlyTheirOwn() async throws {
    let testsEnded = Latch()
    let tasks = try ["a", "b"].map { text in
      try container(text).withCurrent {
        Task {
          await testsEnded.wait()
          return Owner().text
        }
      }
    }
    testsEnded.signal()
    #expect(await [tasks[0].value, tasks[1].value] == ["a", "b"])
  }

  // The default is for the whole process, so these run in one of their own.
  @Test func theDefaultContainerComesLast() async {
    await #expect(processExitsWith: .success) {
      try InjectedTests().container("default").installAsDefault()
      let current = try InjectedTests().container("current")
      #expect([Owner().text, now { current.withCurrent { Owner().text } }] == ["default", "current"])
    }
  }

  @Test func requireAndAFailedReadTrapWithTheDiagnostic() async {
    let required = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
      _ = try Container {}.require(Engine.self)
    }
    let read = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
      _ = try now { try Container {}.withCurrent { Controller().engine } }
    }
    for result in [required, read] {
      let output = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
      #expect(output.contains("error: nothing provides 'Engine' [missing]\n  fix: register it"))
    }
  }

  @Test func onlyAPropertyThatSaysSoMayBeAbsent() throws {
    final class Screen {
      @Injected var forced: Engine!
      @Injected var unsaid: Engine?
      @Injected(optional: true) var absent: Engine?
      @Injected var present: Wheel!
    }
    let screen = try Container { Singleton(Wheel.init) }.withCurrent { Screen() }
    #expect(codes { try screen.$forced.get() } + codes { try screen.$unsaid.get() } == [.missing, .missing])
    #expect(screen.absent == nil && screen.present != nil)
  }

  @Test func anEagerPropertyIsResolvedWithItsOwner() throws {
    struct Dashboard {
      @Injected(eager: true) var number: Int
      @Injected(.formal, eager: true) var greeter
      @Injected var later: Int
    }
    let log = Log()
    let container = try Container {
      Transient { log.add("number") }
      Transient { (log.add("greeter"), Plain()).1 as any Greeter }.named(.formal)
    }
    let dashboard = container.withCurrent { Dashboard() }
    #expect(log.entries == ["number", "greeter"])
    #expect(dashboard.later == 2 && dashboard.number == 1)
  }
}
