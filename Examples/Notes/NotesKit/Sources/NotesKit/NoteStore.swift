public protocol NoteStore: Sendable {
  func titles() async throws -> [String]
}

public actor MemoryNoteStore: NoteStore {
  public init() {}

  public func titles() -> [String] { [] }
}

public struct SampleNoteStore: NoteStore {
  public init() {}

  public func titles() -> [String] { ["Buy glue", "Cut the mortise"] }
}
