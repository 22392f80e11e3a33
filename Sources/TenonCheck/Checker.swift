import TenonGraph
import TenonSource

/// The build-time check: finds each container in some source, and gives its graph to the rules.
package struct Checker {
  /// Whether warnings are errors.
  package var isStrict: Bool
  /// Whether to list the registrations that nothing uses.
  package var listsUnused: Bool

  /// A comment that silences the findings of its line.
  package static let silencer: String = "tenon:ignore"

  package init(isStrict: Bool = false, listsUnused: Bool = false) {
    self.isStrict = isStrict
    self.listsUnused = listsUnused
  }

  /// Checks all of an index. Call it, and use its containers, inside `withDeepStack`.
  package func check(_ index: SourceIndex) -> CheckReport {
    let reader: WiringReader = WiringReader(evaluator: Evaluator(index: index))
    let files: [SourceFile] = index.filesImportingTenon
    let finder: ContainerFinder = ContainerFinder(reader: reader, files: files)
    let sites: [ContainerSite] = finder.sites()
    let useFinder: UseSiteFinder = UseSiteFinder(evaluator: reader.evaluator, catalog: reader.catalog)
    var uses: UseCheck = UseCheck(
      sites.isEmpty ? [] : files.flatMap(useFinder.sites), index: index, types: reader.catalog)
    var coverage: Coverage = Coverage()
    var findings: [CheckFinding] = index.problems.map(CheckFinding.init)
    var containers: [CheckedContainer] = []
    let hasSeveral: Bool = sites.count { $0.kind != .assembly } > 1
    for site in sites where !site.surroundings.isMeantToFail {
      let check: ContainerCheck = ContainerCheck(site, catalog: reader.catalog) { variant, doubts in
        uses.check(against: variant, of: site, doubts: doubts)
        coverage.count(variant, of: site)
        if listsUnused {
          coverage.findUnused(in: variant, of: site, uses: uses.uses(of: variant.analysis, madeAt: site.id))
        }
      }
      let note: String? =
        hasSeveral && site.kind != .assembly ? "in the container made at \(site.place.location)" : nil
      let own: [CheckFinding] =
        check.findings.map { $0.noting(note) } + check.warnings.map { CheckFinding($0, severity: .warning) }
      findings += own
      containers += [check.container(findings: own) { uses.uses(of: $0, madeAt: site.id) }].compactMap { $0 }
    }
    return CheckReport(
      findings: finished(findings + uses.findings + coverage.unusedNotes, index: index),
      containers: containers,
      checkedCount: coverage.checked.count,
      uncheckedCount: finder.registrationPlaces().subtracting(coverage.checked).count,
      resolverCount: coverage.takingResolver.count)
  }

  /// In source order, each once at its highest severity, without those that a comment silences.
  private func finished(_ findings: [CheckFinding], index: SourceIndex) -> [CheckFinding] {
    let paths: Set<String> = Set(findings.map(\.diagnostic.location.file))
    let silenced: Set<Diagnostic.Location> = Set(
      index.files.filter { paths.contains($0.path) }.flatMap { file in
        file.lines(containing: Self.silencer).map { Diagnostic.Location(file: file.path, line: $0) }
      })
    var seen: Set<[String]> = []
    return findings.sorted { ($0.place, $1.severity) < ($1.place, $0.severity) }
      .filter { !silenced.contains(Diagnostic.Location(file: $0.place.path, line: $0.place.line)) }
      .filter { seen.insert([$0.place.description, $0.diagnostic.message]).inserted }
      .map { isStrict && $0.severity == .warning ? CheckFinding($0.diagnostic, severity: .error) : $0 }
  }
}
