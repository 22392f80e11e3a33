import Tenon

public protocol Notes {
  func count() -> Int
  func titles() async -> [String]
}

protocol Secret {}

public final class NoteList {
  public let notes: any Notes

  init(notes: any Notes) { self.notes = notes }

  public var summary: String { "\(notes.count()) notes" }
}

public struct NotesFeature: Assembly {
  public init() {}

  public var body: Registrations {
    Singleton(NoteList.init)
  }
}
