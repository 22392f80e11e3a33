import Tenon
import Testing

/// Nothing is made unless a test, in a process of its own, has said what.
private let defaultMaker = Shared<(@Sendable () throws -> Container)?>(nil)

extension Container: DefaultContainer {
  public static func makeDefault() throws -> Container { try defaultMaker.value?() ?? Container {} }
}

struct DefaultContainerTests {
  final class Delegate: Sendable {
    private let injected = Injected<Engine>()
    var engine: Lazy<Engine> { injected.projectedValue }
  }

  @Test func itIsMadeOnceOnTheMainQueueWithNoContainerCurrent() async {
    await #expect(processExitsWith: .success) {
      let log = Log()
      defaultMaker.update {
        $0 = {
          log.add("\(isOnMainActor()) \(Container.current == nil)")
          return try Container { Singleton(Engine.init) }
        }
      }
      let (delegates, other) = ((0..<4).map { _ in Delegate() }, try Container {})
      let engines = try await onThreads(4) { index in
        try other.withCurrent { try delegates[index].engine.get() }
      }
      #expect(
        engines.allSatisfy { $0 === Container.current?.require(Engine.self) } && log.entries == ["true true"])
    }
  }

  @Test func aPropertyThatWasMadeBeforeTheInstallUsesWhatWasInstalled() async {
    await #expect(processExitsWith: .success) {
      let (delegate, root) = (Delegate(), try Container { Singleton(Engine.init) })
      root.installAsDefault()
      #expect(try await delegate.engine.get() === root.require(Engine.self))
    }
  }

  @Test func aTestDoesNotGetTheLiveGraphThatItsHostAppHasMade() async {
    await #expect(processExitsWith: .success) {
      defaultMaker.update { $0 = { try Container { Singleton(Engine.init) } } }
      _ = try await Delegate().engine.get()
      _ = try Container(testing: Registrations {})
      #expect(codes { try Delegate().engine.get() } == [.noContainer])
    }
  }

  @Test func aTestNeverGetsTheLiveGraph() async {
    await #expect(processExitsWith: .success) {
      _ = try Container(testing: Registrations {})
      #expect(codes { try Delegate().engine.get() } == [.noContainer])
    }
  }

  @Test func sharedTrapsWithItsCauseWhenThereIsNoContainer() async {
    let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
      ruleOutTheDefaultContainer()
      _ = Container.shared
    }
    let printed = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
    #expect(printed.contains("no container is current [no-container]"))
  }

  @Test func anErrorTraps() async {
    let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
      defaultMaker.update { $0 = { try Container { Singleton(Car.init) } } }
      _ = Container.current
    }
    let printed = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
    #expect(printed.contains("nothing provides 'Engine'"))
  }
}
