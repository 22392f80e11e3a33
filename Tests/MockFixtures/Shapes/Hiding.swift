// Member types that have the names of types which a mock must write.

nonisolated class Courier {
  enum Error: Swift.Error { case full }
  struct Never {}
  struct Void {}
  struct Sendable {}

  func send() throws {}
  func cancel() -> Courier.Void { .init() }
}

nonisolated protocol Hiding {
  associatedtype Error
  associatedtype Never
  associatedtype Void
  associatedtype UInt
  func load() throws -> Self.Void
  func reset()
}
