import Tenon
import TenonMocks
import Testing

/// Gives each test, and each case of a parameterised test, a container of its own.
///
/// ```swift
/// @Suite(.container { try MockGraph(AppAssembly()) })
/// struct GreetingTests {
///   @Test func greets() throws {
///     try MockGraph.current.userRepository.mock.fetchUser.returns(ada)
///   }
/// }
/// ```
///
/// The container is current while the test and its suite's initialiser run, so `@Injected` binds to it. It
/// is closed afterwards, whether or not the test throws. On a suite, the trait applies to every test in it;
/// a test that has several sees the innermost.
///
/// A close hook that throws fails the test. An override that is written in the trait as a closure is built on the
/// main actor. If its service is `Sendable`, a test on another thread can still use it, and waits for that build.
public struct ContainerTrait: TestTrait, SuiteTrait, TestScoping {
  let make: @MainActor () async throws -> TestSubject

  public var isRecursive: Bool { true }

  public func provideScope(
    for test: Test, testCase: Test.Case?, performing function: @Sendable () async throws -> Void
  ) async throws {
    // A closure that is written inside `make` belongs to the main actor only because `make` does.
    let subject: TestSubject = try await Container.$waitsForMainActorOverrides.withValue(true) {
      try await make()
    }
    try await subject.run { try await function() }
  }
}

extension Trait where Self == ContainerTrait {
  /// Makes a container for each test, on the main actor. Read it with ``testContainer()``.
  public static func container(_ make: @escaping @MainActor () async throws -> Container) -> Self {
    ContainerTrait { TestSubject(container: try await make(), graph: nil) }
  }

  /// Makes a `MockGraph` for each test, on the main actor. Read it with `MockGraph.current`.
  public static func container(
    _ make: @escaping @MainActor () async throws -> some WholeGraph<Container>
  ) -> Self {
    ContainerTrait { TestSubject(try await make()) }
  }
}
