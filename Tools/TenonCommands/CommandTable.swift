/// The commands, in the order that `tenon --help` lists them.
var commandTable: [any Command.Type] {
  [CheckCommand.self, GraphCommand.self, WhyCommand.self, MocksCommand.self, MigrateCommand.self]
}
