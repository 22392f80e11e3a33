// Ways to let the root of a task-confined scope out of its task. Each marked line must fail to compile.
import Tenon

final class Handler { func respond() async {} }
actor Keeper { func keep(_ handler: Handler) {} }
@MainActor func show(_ handler: Handler) {}
typealias Requests = ScopeFactory<Int, Handler>

func allowed(_ requests: Requests) async throws {
  try await requests.withConfinedScope(1) { await $0.respond() }
}

func toTask(_ requests: Requests) async throws {
  try await requests.withConfinedScope(1) { handler in
    _ = Task { await handler.respond() }  // error: risks causing data races
  }
}

func toDetachedTask(_ requests: Requests) async throws {
  try await requests.withConfinedScope(1) { handler in
    _ = Task.detached { await handler.respond() }  // error: risks causing data races
  }
}

func toChildTask(_ requests: Requests) async throws {
  try await requests.withConfinedScope(1) { handler in
    async let done: Void = handler.respond()  // error: risks causing data races
    await done
  }
}

func toGroup(_ requests: Requests) async throws {
  try await requests.withConfinedScope(1) { handler in
    await withDiscardingTaskGroup { group in
      group.addTask { await handler.respond() }  // error: risks causing data races
    }
  }
}

func toActor(_ requests: Requests, keeper: Keeper) async throws {
  try await requests.withConfinedScope(1) { await keeper.keep($0) }  // error: risks causing data races
}

func toMainActor(_ requests: Requests) async throws {
  try await requests.withConfinedScope(1) { await show($0) }  // error: risks causing data races
}

func toVariable(_ requests: Requests) async throws {
  var kept: Handler?
  try await requests.withConfinedScope(1) { kept = $0 }  // error: risks causing data races
  await kept?.respond()
}
