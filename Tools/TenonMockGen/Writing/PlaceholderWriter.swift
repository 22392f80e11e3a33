/// Writes the table of recipes that every mock of the file is given.
struct PlaceholderWriter {
  static let table: String = "_TenonPlaceholders.table"

  let recipes: [PlaceholderPlanner.Recipe]

  func write(to code: inout CodeBuffer) {
    code.blankLine()
    code.line("/// The values that unstubbed calls carry on with.")
    code.block("private nonisolated enum _TenonPlaceholders") { code in
      guard !recipes.isEmpty else { return code.line("static let table = TenonMocks.PlaceholderTable()") }
      code.line("static let table = TenonMocks.PlaceholderTable { table in")
      code.indented { code in
        for recipe in recipes.sorted() {
          code.conditional(recipe.condition) {
            $0.line("table.add { maker -> \(recipe.type) in \(recipe.statement) }")
          }
        }
      }
      code.line("}")
    }
  }
}
