import Tenon

/// A service in a tree, which takes its parent.
private final class Worker: Sendable {
  let parent: Worker?

  init(parent: Worker?) { self.parent = parent }
  @inline(never) func begin() async { consume(self) }
  @inline(never) func finish() async { consume(self) }
}

/// Making a container, starting it and closing it. By hand, the services are started and closed in turn.
@MainActor private func startAndClose(_ count: Int, hasHooks: Bool) -> Scenario {
  Scenario("start-close-\(count)" + (hasHooks ? "-hooks" : "")) {
    let keys: [ServiceKey<Worker>] = (0..<count).map { ServiceKey("\($0)") }
    let byHand: Loop = awaits { _ in
      var workers: [Worker] = []
      for index in 0..<count {
        workers.append(Worker(parent: index == 0 ? nil : workers[(index - 1) / 2]))
        if hasHooks { await workers[index].begin() }
      }
      if hasHooks { for worker in workers.reversed() { await worker.finish() } }
      return workers
    }
    let byTenon: Loop = awaits { _ in
      let app: Container = try Container {
        Singleton { Worker(parent: nil) }.named(keys[0])
        for index in 1..<count {
          let line = Singleton(Worker.init).named(keys[index]).using(keys[(index - 1) / 2])
          if hasHooks {
            line.onStart { await $0.begin() }.onClose { await $0.finish() }
          } else {
            line.eager()
          }
        }
      }
      try await app.start()
      try await app.close()
    }
    return (byHand, byTenon)
  }
}

@MainActor var startingScenarios: [Scenario] {
  [10, 300].flatMap {
    [startAndClose($0, hasHooks: false), startAndClose($0, hasHooks: true)]
  }
}
