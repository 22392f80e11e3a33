import Tenon
import Testing

struct ObserverTests {
  struct Observer: ContainerObserver {
    let handle: @Sendable (ContainerEvent) -> Void
    func observe(_ event: ContainerEvent) { handle(event) }
  }

  @Test func buildsScopesAndHooksAreReportedWithTheirFailures() async throws {
    let events = Shared<[ContainerEvent]>([])
    let container = try Container(observer: Observer { event in events.update { $0.append(event) } }) {
      Transient(Engine.init)
      Transient { () throws -> Wheel in throw Failure() }
      Scope(User.self) { Scoped(Car.init).onStart { _ in }.onClose { _ in } }
    }
    try await container.withScope(User(name: "a")) { _ = try? await $0.resolve(Wheel.self) }
    #expect(
      events.value.map { "\($0.kind) \($0.service ?? $0.scope)\($0.error == nil ? "" : " failed")" } == [
        "open Scope(User.self)", "build Engine", "start-hook Car", "build Car", "start Scope(User.self)",
        "build Wheel failed", "close-hook Car", "close Scope(User.self)",
      ])
    #expect(events.value[1].description.hasPrefix("build Engine in the root: "))
    #expect(events.value[1].location.file == #fileID)
  }

  @Test func ownTimeLeavesOutNestedBuilds() throws {
    let events = Shared<[ContainerEvent]>([])
    let container = try Container(observer: Observer { event in events.update { $0.append(event) } }) {
      Transient(Engine.init)
      Transient(Car.init)
    }
    _ = try container.resolve(Car.self)
    #expect(events.value[1].ownDuration == events.value[1].duration - events.value[0].duration)
  }

  @Test func anObserverMayResolveWhatIsBeingBuilt() async throws {
    let holder = Shared<Container?>(nil)
    let outcomes = Shared<[[Diagnostic.Code]]>([])
    let observer = Observer { _ in
      let outcome = codes { try (holder.value?.resolve(Car.self), holder.value?.resolve(Engine.self)) }
      outcomes.update { $0.append(outcome) }
    }
    let container = try Container(observer: observer) {
      Transient(Engine.init)
      Singleton(Car.init)
    }
    holder.update { $0 = container }
    _ = try await onThread { try container.resolve(Car.self) }
    holder.update { $0 = nil }
    #expect(outcomes.value == [[], []])
  }

  @Test func aWaitForAnothersBuildIsReported() async throws {
    let (began, release) = (Latch(), Latch())
    let kinds = Shared<[ContainerEvent.Kind]>([])
    let container = try Container(observer: Observer { event in kinds.update { $0.append(event.kind) } }) {
      Singleton(async: {
        began.signal()
        await release.wait()
        return Engine()
      })
    }
    let first = Task { try await container.resolve(Engine.self) }
    await began.wait()
    // On the main actor, the second caller has begun to wait by the time that the next job runs.
    let second = Task { @MainActor in
      Task { @MainActor in release.signal() }
      return try await container.resolve(Engine.self)
    }
    #expect(try await first.value === second.value)
    #expect(kinds.value == [.build, .wait])
  }
}
