import TenonCheck
import TenonGraph
import TenonMigrate
import TenonProject
import TenonSource

/// What `tenon migrate` prints after the diff.
struct MigrationReport {
  let migration: Migration
  /// Nil if nothing changes.
  let check: CheckReport?
  let isWritten: Bool

  /// What the check cannot read, or is not sure of, is no fault. Its own last line still counts those.
  private var faults: [CheckFinding] {
    (check?.findings ?? []).filter { $0.diagnostic.code != .unchecked && !$0.isUncertain }
  }

  var text: String {
    let listed: String = faults.map { $0.diagnostic.rendered(severity: $0.severity.name) + "\n" }.joined()
      .replacing(FilePath(".").text + "/", with: "")
    let checked: String = check?.text.split(separator: "\n").last.map { $0 + "\n" } ?? ""
    return section("To decide", migration.decisions.map(text(of:)).joined())
      + section(
        "Faults that the app already had\(migration.decisions.isEmpty ? "" : ", or that a decision will mend"), "
          + "found by checking the result (lines are those of the converted files)",
        listed)
      + section("To change in the build", ManifestAdvice(migration: migration).text)
      + "\n" + checked + summary + "\n"
  }

  private func section(_ title: String, _ body: String) -> String {
    body.isEmpty ? "" : "\n\(title):\n\(body)"
  }

  /// A place is given in the file as it now is on disk.
  private func text(of decision: Decision) -> String {
    let place: SourcePlace = decision.place
    let change: FileChange? = isWritten ? migration.changes.first { $0.path == place.path } : nil
    return "\(place.path):\(change?.newLine(of: place.line) ?? place.line): decide: \(decision.reason)\n"
      + "  write: \(decision.fix)\n"
  }

  private var summary: String {
    func counted(_ count: Int, _ noun: String) -> String { "\(count) \(noun)\(count == 1 ? "" : "s")" }
    let total: Int = migration.convertedCount + migration.undecidedCount
    let files: String = counted(migration.changes.count, "file")
    let outcome: String =
      migration.changes.isEmpty
      ? "nothing to change" : isWritten ? "\(files) changed" : "--write would change \(files)"
    return "tenon: \(migration.convertedCount) of \(counted(total, migration.library + " registration")) "
      + "converted with no decision; \(counted(migration.decisions.count, "place")) to decide; "
      + (faults.isEmpty ? "" : "\(counted(faults.count, "fault")) to mend; ") + outcome
  }
}
