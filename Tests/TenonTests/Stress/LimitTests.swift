import Tenon
import Testing

@Suite(.timeLimit(.minutes(5))) struct LimitTests {
  @Test(arguments: [(2_000, true), (100, false)])
  func theLongestChainResolvesAndIsFreedOnASmallStack(length: Int, isShared: Bool) async throws {
    let built = try await onThread {
      try Container(chain(of: length, isShared: isShared)).resolve(Chained.key(length - 1)).length
    }
    #expect(built == length)
    let container = try Container(chain(of: length, isShared: isShared, isAsync: true))
    #expect(try await container.resolve(Chained.key(length - 1)).length == length)
  }

  @Test(arguments: [true, false]) func aChainOfFiftyThousandIsRefusedOnce(isShared: Bool) async throws {
    #expect(
      try await onThread { codes { try Container(chain(of: 50_000, isShared: isShared)) } } == [.tooDeep])
  }

  @Test func runawayRecursionIsRefusedOnASmallStack() async throws {
    let container = try Container {
      Transient { (again: Provider<Engine>) in try again() }
      Transient { (again: Lazy<Wheel?>) in try again.get() ?? Wheel() }.afterInit { _ in }
      Transient(async: { (again: Provider<Car>) async throws -> Car in try await again.callAsFunction() })
      chain(of: 99, isShared: false)
      Transient { (_: Chained, again: Resolver) in try again.resolve(Int.self) }.using(Chained.key(98))
    }
    #expect(try await onThread { codes { try container.resolve(Engine.self) } } == [.tooDeep])
    #expect(try await onThread { codes { try container.resolve(Wheel.self) } } == [.tooDeep])
    #expect(try await onThread { codes { try container.resolve(Int.self) } } == [.tooDeep])
    #expect(await codes(awaiting: { try await container.resolve(Car.self) }) == [.tooDeep])
  }

  @Test func anAssemblyThatListsItselfIsRefused() async throws {
    struct Endless: Assembly {
      var body: Registrations {
        Endless()
        Endless()
      }
    }
    #expect(
      try await onThread { [codes { try Container(Endless()) }, check { Instance(1) }] } == [[.tooDeep], []])
  }

  @Test func childrenNestToTheLimit() async throws {
    let depth = try await onThread {
      var (container, depth) = (try Container {}, 0)
      while codes({ container = try container.child {} }).isEmpty { depth += 1 }
      return depth
    }
    #expect(depth == 100)
  }

  @Test func manyErrorsGiveAShortReport() throws {
    let count = isShortRun ? 100 : 10_000
    let error = try #require(throws: WiringError.self) {
      try Container {
        for index in 0..<count {
          Singleton(Car.init).named(ServiceKey("\(index)")).using(ServiceKey<Engine>("\(index)"))
        }
      }
    }
    #expect(error.diagnostics.count == count)
    #expect(error.description.split(separator: "\n").count == 61)
    #expect(error.description.hasSuffix("\n… and \(count - 20) more: \(count - 20) missing"))
  }

  @Test func aLongLoopIsShownWithoutItsMiddle() throws {
    let error = try #require(throws: WiringError.self) {
      try Container(chain(of: 500, isShared: true)) {
        Singleton(Chained.init).named(Chained.key(0)).using(Chained.key(499))
      }
    }
    #expect(error.diagnostics.map(\.code) == [.cycle])
    #expect(error.diagnostics[0].path.count == 11 && error.diagnostics[0].path[5] == "… 490 more steps …")
  }
}
