import Tenon
import TenonMocks

/// The container of the running test.
///
/// ```swift
/// let greeter = try await testContainer().resolve(Greeter.self)
/// ```
///
/// - Throws: If the test has no `.container` trait and is not inside `withContainer`.
public func testContainer() throws -> Container {
  guard let subject = TestSubject.current else { throw MissingSubject(wanted: "container") }
  return subject.container
}

extension WholeGraph where GraphContainer == Container {
  /// The graph of the running test.
  ///
  /// - Throws: If neither a `.container` trait nor `withContainer` was given one.
  public static var current: Self {
    get throws {
      guard let graph = TestSubject.current?.graph as? Self else {
        throw MissingSubject(wanted: "\(Self.self)")
      }
      return graph
    }
  }
}

/// What one test runs against.
struct TestSubject: Sendable {
  @TaskLocal static var current: TestSubject?

  let container: Container
  let graph: (any WholeGraph)?

  /// Runs `body` with the container current, then closes it with the body's outcome.
  ///
  /// The body's error comes before a hook's, which is then reported.
  nonisolated(nonsending) func run<Result>(
    _ body: nonisolated(nonsending) () async throws -> Result
  ) async throws -> Result {
    let result: Result
    do {
      result = try await Self.$current.withValueOnThisActor(self) {
        try await container.withCurrent { try await body() }
      }
    } catch let failure {
      do { try await container.close(after: failure) } catch { container.report(error) }
      throw failure
    }
    try await container.close(after: nil)
    return result
  }
}

extension TestSubject {
  init(_ graph: some WholeGraph<Container>) {
    self.init(container: graph.container, graph: graph)
  }
}

private struct MissingSubject: Error, CustomStringConvertible {
  let wanted: String

  var description: String {
    "this test has no \(wanted): give it, or its suite, the trait .container { … }, or use withContainer in XCTest"
  }
}
