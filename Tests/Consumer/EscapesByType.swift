// More ways out of a task-confined scope, which the type checker refuses. Each marked line must fail to compile.
import Tenon

final class Handler {}
typealias Requests = ScopeFactory<Int, Handler>

func asResult(_ requests: Requests) async throws {
  _ = try await requests.withConfinedScope(1) { $0 }  // error: 'Sendable'
}

func inClosure(_ requests: Requests) async throws {
  _ = try await requests.withConfinedScope(1) { handler -> @Sendable () -> Void in
    { _ = handler }  // error: 'Handler'
  }
}
