import TenonGraph

extension CheckReport {
  /// One report for a target whose platforms were checked apart. A finding that only some of them have names those.
  package init(merging reports: [(platform: String, report: CheckReport)]) {
    let all: [(platform: String, finding: CheckFinding)] = reports.flatMap { platform, report in
      report.findings.map { (platform, $0) }
    }
    let findings: [CheckFinding] = Dictionary(grouping: all) {
      [$0.finding.place.description, $0.finding.diagnostic.message, $0.finding.severity.name]
    }
    .values.map { same in
      let note: String? =
        same.count == reports.count
        ? nil : "this happens on " + same.map(\.platform).joined(separator: " and ")
      return CheckFinding(same[0].finding.diagnostic.noting(note), severity: same[0].finding.severity)
    }
    func most(_ count: (CheckReport) -> Int) -> Int { reports.map { count($0.report) }.max() ?? 0 }
    self.init(
      findings: findings.sorted {
        ($0.place, $1.severity, $0.diagnostic.message) < ($1.place, $0.severity, $1.diagnostic.message)
      },
      containers: reports.flatMap(\.report.containers), checkedCount: most(\.checkedCount),
      uncheckedCount: most(\.uncheckedCount), idleCount: most(\.idleCount),
      resolverCount: most(\.resolverCount), unprovenCount: most(\.unprovenCount))
  }
}
