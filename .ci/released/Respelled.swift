// Uses each declaration in `respelled` in the ways that its released spelling allowed.
import Tenon

protocol Lifecycle {
  func start(within limit: Duration?, file: StaticString, line: UInt) async throws
  func close(within limit: Duration?, file: StaticString, line: UInt) async throws
}

protocol Requiring {
  func require<T>(_ type: T.Type, file: StaticString, line: UInt) -> T
}

extension Container: Lifecycle, Requiring {}
extension Resolver: Requiring {}

func errors(_ close: CloseError, _ wiring: WiringError) -> Int {
  close[keyPath: \.errors].count + wiring[keyPath: \.diagnostics].count
}

@MainActor func lifecycle(of container: Container) async throws {
  let steps: [(Duration?, StaticString, UInt) async throws -> Void] = [
    container.start(within:file:line:), container.close(within:file:line:),
  ]
  for step in steps { try await step(nil, #filePath, #line) }
  async let started: Void = container.start()
  try await started
  try await container.close()
}

func required(from container: Container, and resolver: Resolver) -> [Int] {
  [container.require(), container.require(line: 1), resolver.require(), resolver.require(file: #filePath)]
}

func valued(_ line: Singleton<String>) -> Singleton<String> { line.using(value: 1) }

func forwarded<Service: Sendable, each Parameter>(
  _ make: @escaping @isolated(any) @Sendable (repeat each Parameter) throws -> Service,
  _ makeLater: @escaping @isolated(any) @Sendable (repeat each Parameter) async throws -> Service,
  _ makeElsewhere: @escaping @Sendable (repeat each Parameter) async throws -> Service
) -> [Singleton<Service>] {
  [
    Singleton(make, file: #filePath, line: #line), Singleton(Service.self, make), Singleton(async: makeLater),
    Singleton(Service.self, async: makeLater), Singleton(async: makeElsewhere, (), line: #line),
    Singleton(Service.self, async: makeElsewhere, ()),
  ]
}

func forwardedUnsendable<Service, each Parameter>(
  _ make: @escaping @isolated(any) @Sendable (repeat each Parameter) throws -> Service,
  _ makeLater: @escaping @isolated(any) @Sendable (repeat each Parameter) async throws -> Service,
  _ makeElsewhere: @escaping @Sendable (repeat each Parameter) async throws -> Service
) -> [Transient<Service>] {
  [
    Transient(make, file: #filePath, line: #line), Transient(Service.self, make), Transient(async: makeLater),
    Transient(Service.self, async: makeLater), Transient(async: makeElsewhere, (), line: #line),
    Transient(Service.self, async: makeElsewhere, ()),
  ]
}

func built(from part: Registrations) -> [Registrations] {
  [
    RegistrationBuilder.buildBlock(part, part), RegistrationBuilder.buildArray([part]),
    RegistrationBuilder.buildEither(first: part), RegistrationBuilder.buildEither(second: part),
    RegistrationBuilder.buildLimitedAvailability(part), RegistrationBuilder.buildOptional(part),
    RegistrationBuilder.buildOptional(nil),
  ]
}
