import MockFixtureBase

protocol Counter: Actor {
  var value: Int { get set }
  nonisolated var label: String { get }
  static var limit: Int { get }
  init(start: Int)
  func add(_ amount: Int) throws -> Int
  func edit(_ draft: Draft) async -> Draft
  func withValue<T>(_ body: (inout Int) throws -> T) rethrows -> T
}

protocol ClosingActor: Actor, Closing {}

@MainActor protocol Router: AnyObject {
  var path: [String] { get set }
  static var shared: Int { get }
  func show(_ draft: Draft) -> Bool
  func ask(_ draft: Draft) async -> Draft
  nonisolated func identifier() -> Int
}

protocol ChildRouter: Router {
  func pop(_ names: String...)
}

@MainActor protocol Presenter<Model> {
  associatedtype Model
  func present(_ model: Model) async -> Model
}

@DiskActor protocol Disk {
  func write(_ text: String) -> Int
}

nonisolated protocol Mixed {
  @MainActor func render() -> Int
  nonisolated(nonsending) func inherit(_ draft: Draft) async -> Draft
  @concurrent func detach() async -> Int
}

nonisolated protocol Uploader: Sendable {
  func upload(_ draft: Draft) async throws -> Draft
  func attach(_ draft: Draft)
}

/// On the main actor only where that is the module's default.
protocol Unannotated {
  var draft: Draft { get set }
  func save(_ draft: Draft) async -> Draft
}
