import Tenon
import Testing

/// Checks an assembly's whole graph, building no service. Each diagnostic is an issue at its own line.
///
/// ```swift
/// @Test func theWiringIsValid() { expectValidGraph(AppAssembly()) }
/// ```
public func expectValidGraph(_ assembly: some Assembly, sourceLocation: SourceLocation = #_sourceLocation) {
  for fault in Fault.inGraph(of: assembly) { fault.record(orAt: sourceLocation) }
}

/// Runs `body`, then checks that nothing which `container`, or a scope below it, built for a scope that is
/// now closed is still alive.
///
/// ```swift
/// try await expectNoLeaks(in: container) {
///   try await container.withScope(ada) { _ = try await $0.resolve(Inbox.self) }
/// }
/// ```
///
/// Each survivor is an issue at its registration. Only class instances built during `body` are watched.
/// Tasks that are winding down get as long as `limit` to release what they hold.
/// An `Instance`, or a mock of a `MockGraph`, is not reported.
nonisolated(nonsending) public func expectNoLeaks(
  in container: Container, within limit: Duration = .seconds(1),
  sourceLocation: SourceLocation = #_sourceLocation,
  during body: nonisolated(nonsending) () async throws -> Void
) async rethrows {
  for fault in try await Fault.leaks(from: container, within: limit, during: body) {
    fault.record(orAt: sourceLocation)
  }
}

extension Fault {
  fileprivate func record(orAt fallback: SourceLocation) {
    #if compiler(>=6.3)
      let testFile: String = fallback.filePath
    #else
      let testFile: String = fallback._filePath
    #endif
    let own: SourceLocation? = place(near: testFile).map {
      SourceLocation(fileID: $0.fileID, filePath: $0.path, line: $0.line, column: 1)
    }
    Issue.record(Comment(rawValue: message), sourceLocation: own ?? fallback)
  }
}
