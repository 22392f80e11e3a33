import TenonProject
import TenonSource

/// The source that a command reads, as one platform compiles it, or as all of them do if they agree.
struct SourceBuild {
  /// Nil if it is not for one platform of a project.
  let platform: Platform?
  /// A project's modules, then the paths in the order given. Paths before any `--module` have no name.
  let inputs: [ModuleInput]
  let conditions: BuildConditions
  let languages: LanguageSelection

  func makeIndex() throws -> SourceIndex {
    try validated(SourceIndex(reading: inputs, conditions: conditions))
  }

  /// Refuses an index of these paths that has nothing in it.
  func validated(_ index: SourceIndex) throws -> SourceIndex {
    let paths: [String] = inputs.flatMap(\.paths)
    if index.modules.isEmpty, index.problems.isEmpty, !paths.isEmpty {
      throw UsageError("there is no Swift file in \(paths.map { "'\($0)'" }.joined(separator: ", "))")
    }
    return index
  }
}
