import TenonGraph
import TenonSource
import TenonWiring

/// The build-time check: finds each container in some source, and gives its graph and its uses to the rules.
package struct Checker {
  /// Whether warnings are errors, and so is wiring that no container was checked with.
  package var isStrict: Bool
  /// Whether to list the registrations that nothing uses.
  package var listsUnused: Bool

  package init(isStrict: Bool = false, listsUnused: Bool = false) {
    self.isStrict = isStrict
    self.listsUnused = listsUnused
  }

  /// Checks all of an index. Call it, and use its containers, inside `withDeepStack`.
  package func check(_ index: SourceIndex) -> CheckReport {
    let source: SourceWiring = SourceWiring(index)
    let run: CheckRun = CheckRun(source, listsUnused: listsUnused)
    let coverage: Coverage = run.coverage
    let idle: [IdleRegistration] = source.registrations(besides: coverage.checked)
    let unchecked: [IdleRegistration] = idle.filter {
      $0.excuse == nil || coverage.unread.contains($0.location)
    }
    var findings: [CheckFinding] = index.problems.map(CheckFinding.init) + run.findings
    if let exhaustion = source.exhaustion {
      return CheckReport(
        findings: [CheckFinding(exhaustion, severity: .error)], containers: [], checkedCount: 0,
        uncheckedCount: coverage.checked.count + idle.count, idleCount: 0, resolverCount: 0, unprovenCount: 0)
    }
    if isStrict {
      findings += run.unproven.map { CheckFinding($0, severity: .note) }
      findings += Self.omissions(unchecked, containers: run.containers, besides: findings, index: index)
    }
    return CheckReport(
      findings: finished(findings, index: index), containers: run.containers,
      checkedCount: coverage.checked.count,
      uncheckedCount: unchecked.count, idleCount: idle.count - unchecked.count,
      resolverCount: coverage.takingResolver.count, unprovenCount: run.unproven.count)
  }

  /// What a strict check must not pass in silence.
  private static func omissions(
    _ unchecked: [IdleRegistration], containers: [CheckedContainer], besides findings: [CheckFinding],
    index: SourceIndex
  ) -> [CheckFinding] {
    let fix: String = "add the source that makes the container, with the -D or --os that it is compiled under"
    guard containers.contains(where: { !$0.isOpen }) else {
      let place: Diagnostic.Location =
        unchecked.first?.location ?? SourcePlace(path: index.files.first?.path ?? "").location
      return [
        CheckFinding(
          Diagnostic(.unchecked, "no container was found, so nothing was checked", at: place, fix: fix),
          severity: .error)
      ]
    }
    let reported: Set<Diagnostic.Location> = Set(
      findings.filter { $0.diagnostic.code == .unchecked }.map(\.diagnostic.location))
    let groups: [[String?]: [IdleRegistration]] = Dictionary(
      grouping: unchecked.filter { !reported.contains($0.location) }
    ) { [$0.location.file, $0.holder] }
    return groups.values.compactMap { $0.min { $0.location.line < $1.location.line } }.map { first in
      let what: String = first.holder.map { "the registrations of '\($0)' are" } ?? "this registration is"
      return CheckFinding(
        Diagnostic(
          .unchecked, "\(what) in no container that was checked", at: first.location,
          fix: "include them in a container, or \(fix)"),
        severity: .error)
    }
  }

  /// In source order, each once at its highest severity, without those that a comment silences.
  private func finished(_ findings: [CheckFinding], index: SourceIndex) -> [CheckFinding] {
    let paths: Set<String> = Set(findings.map(\.diagnostic.location.file))
    let silenced: Set<Diagnostic.Location> = Set(
      index.files.filter { paths.contains($0.path) }.flatMap { file in
        file.lines(containing: SoughtNames.silencer).map { Diagnostic.Location(file: file.path, line: $0) }
      })
    var seen: Set<[String]> = []
    return findings.sorted {
      ($0.place, $1.severity, $0.diagnostic.message) < ($1.place, $0.severity, $1.diagnostic.message)
    }
    .filter { !silenced.contains(Diagnostic.Location(file: $0.place.path, line: $0.place.line)) }
    .filter { seen.insert([$0.place.description, $0.diagnostic.message]).inserted }
    .map { isStrict && $0.severity == .warning ? CheckFinding($0.diagnostic, severity: .error) : $0 }
  }
}
