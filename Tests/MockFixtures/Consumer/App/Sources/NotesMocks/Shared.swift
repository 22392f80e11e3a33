import TenonMocks

public typealias SharedGraph = MockGraph

public func threeNotes() -> MockNotes {
  let notes = MockNotes()
  notes.mock.count.returns(3)
  return notes
}
