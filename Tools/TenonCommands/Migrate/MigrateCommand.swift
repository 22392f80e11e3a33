import TenonCheck
import TenonMigrate
import TenonProject
import TenonSource

/// `tenon migrate`.
enum MigrateCommand: Command {
  static let name: String = "migrate"
  static let summary: String = "Convert Swinject or Factory code to Tenon: print a diff and a report."
  static let operands: String = "<files or folders>"
  static let options: [Option] = [write, only] + SourceSelection.options

  private static let write: Option = Option("--write", help: "Apply the diff: to every file, or to none.")
  private static let only: Option = Option(
    "--only", value: "MODULE", help: "Move this module alone, and bridge it to the rest.")

  static func run(_ arguments: Arguments, console: Console) throws -> ExitCode {
    let builds: [SourceBuild] = try SourceSelection(arguments).builds
    let source: MigrationSource = try MigrationSource(builds, operands: arguments.operands)
    let index: SourceIndex = try builds[0].validated(
      SourceIndex(reading: source.inputs, conditions: .undecided))
    let modules: Set<String> = Set(arguments.values(of: only))
    if let stray = modules.sorted().first(where: { index.module(named: $0) == nil }) {
      let names: String = index.modules.map(\.name).sorted().joined(separator: ", ")
      throw UsageError("--only names '\(stray)', which is not a module that was read; use one of: \(names)")
    }
    // A file that was not read in full may use a service, or set its scope.
    let unread: [SourceProblem] = index.problems.filter { $0.kind != .project }
    guard unread.isEmpty else {
      console.error(unread.map { "\($0.place): error: \($0.message)\n" }.joined())
      console.error("tenon: nothing was converted; mend these files, or name paths that leave them out\n")
      return .findings
    }
    guard let migration = try Migration(index, only: modules, targets: source.targets) else {
      console.output("tenon: nothing to convert: no file imports Swinject or Factory\n")
      return .success
    }
    let changes: ChangeSet = try ChangeSet(migration.changes)
    let checked: [SourceBuild] =
      source.app.map {
        [
          SourceBuild(
            platform: nil, inputs: $0, conditions: builds[0].conditions, languages: builds[0].languages)
        ]
      } ?? builds
    let check: CheckReport? =
      migration.changes.isEmpty ? nil : check(checked, parsed: migration.results.files + index.files)
    if arguments.has(write) { try changes.write() } else { console.output(changes.diff) }
    console.output(MigrationReport(migration: migration, check: check, isWritten: arguments.has(write)).text)
    return .success
  }

  /// What `tenon check` will say of the same arguments. A path's text is that of its first file in `parsed`.
  private static func check(_ builds: [SourceBuild], parsed: [SourceFile]) -> CheckReport {
    let files: [FilePath: SourceFile] = Dictionary(parsed.map { (FilePath($0.path), $0) }) { first, _ in first
    }
    let reports: [(platform: String, report: CheckReport)] = builds.map { build in
      let index: SourceIndex = SourceIndex(reading: build.inputs, conditions: build.conditions) {
        files[FilePath($0)]
      }
      return (build.platform?.name ?? "", Checker().check(index))
    }
    return reports.count == 1 ? reports[0].report : CheckReport(merging: reports)
  }
}
