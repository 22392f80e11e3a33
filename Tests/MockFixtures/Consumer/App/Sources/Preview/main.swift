import Notes

func preview() throws -> NoteList {
  let graph = try MockGraph(NotesFeature(), fillingOpenDependencies: true)
  graph.notes.mock.count.returns(3)
  return try graph.container.resolve()
}

let list = try preview()
print(list.summary, await list.notes.titles())
