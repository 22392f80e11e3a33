import Foundation
import TenonGraph

/// The result of a check.
package struct CheckReport {
  /// In source order.
  package let findings: [CheckFinding]
  package let containers: [CheckedContainer]
  /// The registrations that were read in full, as part of some container.
  package let checkedCount: Int
  package let uncheckedCount: Int
  /// Those in a branch that is never taken, or that serve only tests and previews.
  package let idleCount: Int
  /// The checked registrations that take a `Resolver`, whose uses are checked only where the source shows them.
  package let resolverCount: Int

  /// The calls that ask for a type which was not read, or of a container that may be a scope without the service.
  package let unprovenCount: Int

  package var hasErrors: Bool { findings.contains { $0.severity == .error } }

  /// Each finding as a compiler prints one, then a line of counts.
  package var text: String {
    func counted(_ count: Int, _ noun: String) -> String { "\(count) \(noun)\(count == 1 ? "" : "s")" }
    let resolvers: String =
      resolverCount == 0 ? "" : "; \(resolverCount) with a Resolver"
    let unproven: String = unprovenCount == 0 ? "" : "; \(counted(unprovenCount, "request")) not proven"
    let idle: String = idleCount == 0 ? "" : ", \(idleCount) not in use"
    let summary: String =
      "tenon: \(counted(checkedCount, "registration")) checked in \(counted(containerCount, "container")), "
      + "\(uncheckedCount) not checked\(idle)\(resolvers)\(unproven); \(counted(count(.error), "error")), \(counted(count(.warning), "warning"))"
    return (findings.map { $0.diagnostic.rendered(severity: $0.severity.name) } + [summary, ""]).joined(
      separator: "\n")
  }

  package func json() throws -> String {
    let entries: [Export.Entry] = findings.map {
      Export.Entry(
        severity: $0.severity.name, code: $0.diagnostic.code.rawValue, message: $0.diagnostic.message,
        file: $0.place.path,
        line: $0.place.line, column: $0.place.column, path: $0.diagnostic.path, notes: $0.diagnostic.notes,
        fix: $0.diagnostic.fix)
    }
    let summary: [String: Int] = [
      "containers": containerCount, "checked": checkedCount, "unchecked": uncheckedCount,
      "idle": idleCount, "withResolver": resolverCount, "unproven": unprovenCount,
      "errors": count(.error), "warnings": count(.warning),
    ]
    let encoder: JSONEncoder = JSONEncoder()
    encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
    return String(
      decoding: try encoder.encode(Export(version: 1, diagnostics: entries, summary: summary)), as: UTF8.self)
      + "\n"
  }

  private var containerCount: Int { Set(containers.filter { !$0.isOpen }.map(\.location)).count }

  private func count(_ severity: CheckFinding.Severity) -> Int { findings.count { $0.severity == severity } }

  private struct Export: Encodable {
    struct Entry: Encodable {
      let severity: String
      let code: String
      let message: String
      let file: String
      let line: Int
      let column: Int
      let path: [String]
      let notes: [String]
      let fix: String
    }

    let version: Int
    let diagnostics: [Entry]
    let summary: [String: Int]
  }
}
