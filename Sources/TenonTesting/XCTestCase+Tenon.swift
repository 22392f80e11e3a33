#if canImport(XCTest)
  import Tenon
  import TenonMocks
  import XCTest

  extension XCTestCase {
    /// Runs `body` with `container` current, and closes the container afterwards, even if `body` throws.
    nonisolated(nonsending) public func withContainer(
      _ container: Container, _ body: nonisolated(nonsending) (Container) async throws -> Void
    ) async throws {
      try await TestSubject(container: container, graph: nil).run { try await body(container) }
    }

    /// Runs `body` with a `MockGraph`'s container current, and closes the container afterwards.
    ///
    /// ```swift
    /// try await withContainer(MockGraph(AppAssembly())) { graph in
    ///   graph.userRepository.mock.fetchUser.returns(ada)
    /// }
    /// ```
    nonisolated(nonsending) public func withContainer<Graph: WholeGraph<Container>>(
      _ graph: Graph, _ body: nonisolated(nonsending) (Graph) async throws -> Void
    ) async throws {
      try await TestSubject(graph).run { try await body(graph) }
    }

    /// XCTest's form of ``expectValidGraph(_:sourceLocation:)``.
    public func assertValidGraph(_ assembly: some Assembly, file: String = #filePath, line: Int = #line) {
      for fault in Fault.inGraph(of: assembly) { fail(with: fault, orAt: (file, line)) }
    }

    /// XCTest's form of ``expectNoLeaks(in:within:sourceLocation:during:)``.
    nonisolated(nonsending) public func assertNoLeaks(
      in container: Container, within limit: Duration = .seconds(1), file: String = #filePath,
      line: Int = #line, during body: nonisolated(nonsending) () async throws -> Void
    ) async rethrows {
      for fault in try await Fault.leaks(from: container, within: limit, during: body) {
        fail(with: fault, orAt: (file, line))
      }
    }

    /// `XCTFail` takes only a file that is known at compile time.
    private func fail(with fault: Fault, orAt fallback: (file: String, line: Int)) {
      let (file, line) = fault.place(near: fallback.file).map { ($0.path, $0.line) } ?? fallback
      #if canImport(ObjectiveC)
        let context: XCTSourceCodeContext = XCTSourceCodeContext(
          location: XCTSourceCodeLocation(filePath: file, lineNumber: line))
        record(
          XCTIssue(type: .assertionFailure, compactDescription: fault.message, sourceCodeContext: context))
      #else
        recordFailure(withDescription: fault.message, inFile: file, atLine: line, expected: true)
      #endif
    }
  }
#endif
