import Tenon
import Testing

/// Runs a program as it was written, which is way 0, and then with each of the `ways` that its fix offers.
///
/// Way 0 must throw one diagnostic, with exactly this code and fix. The others must not throw.
nonisolated(nonsending) func expectFix(
  _ code: Diagnostic.Code, _ fix: String, ways: Int = 1, sourceLocation: SourceLocation = #_sourceLocation,
  running program: nonisolated(nonsending) (_ way: Int) async throws -> Void
) async {
  do {
    try await program(0)
    Issue.record("The program did not fail.", sourceLocation: sourceLocation)
  } catch {
    let found = (error as? WiringError)?.diagnostics.map { "\($0.code): \($0.fix)" }
    #expect(found == ["\(code): \(fix)"], "\(error)", sourceLocation: sourceLocation)
  }
  for way in 1...ways {
    do { try await program(way) } catch {
      Issue.record("Way \(way) of the fix leads to: \(error)", sourceLocation: sourceLocation)
    }
  }
}

/// The same for a graph. To work, it must build every singleton, get through `use`, and close.
nonisolated(nonsending) func expectFix(
  _ code: Diagnostic.Code, _ fix: String, ways: Int = 1, sourceLocation: SourceLocation = #_sourceLocation,
  @RegistrationBuilder in graph: (_ way: Int) -> Registrations,
  then use: nonisolated(nonsending) (Container, _ way: Int) async throws -> Void = { _, _ in }
) async {
  await expectFix(
    code, fix, ways: ways, sourceLocation: sourceLocation,
    running: { way in
      let container = try Container(graph(way).eager())
      try await container.start()
      try await use(container, way)
      try await container.close()
    })
}
