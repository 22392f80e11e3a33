import Foundation
import TenonSource

/// Makes a check quicker after an edit, and skips it if the edit cannot have changed a report without findings.
package struct CheckCache {
  private let outlines: OutlineCache
  private let version: String
  /// Holds a line that identifies the last check without findings, then what it printed.
  private let record: String

  /// `version` must change whenever the checker does.
  package init(folder: String, version: String) {
    outlines = OutlineCache(folder: folder, version: version, unreadBodies: bodiesThatCheckingSkips)
    self.version = version
    record = folder + "/passed"
  }

  /// Returns what `check` prints for these modules. `options` stands for all else that this depends on.
  package func output(
    for inputs: [ModuleInput], conditions: BuildConditions, options: String,
    check: (SourceIndex) throws -> (output: String, hasFindings: Bool)
  ) rethrows -> String {
    func identity() -> String? { outlines.fingerprint(of: inputs).map { "\(version) \($0) \(options)\n" } }
    let before: String? = identity()
    if let before, let stored = try? String(contentsOfFile: record, encoding: .utf8), stored.hasPrefix(before)
    {
      return String(stored.dropFirst(before.count))
    }
    let index: SourceIndex = SourceIndex(reading: inputs, conditions: conditions, cache: outlines)
    // Through a re-export, a file can use Tenon without naming it, so outlines are not enough.
    if index.files.contains(where: { $0.imports.contains { $0.isReexported && $0.isOfTenon } }) {
      return try check(SourceIndex(reading: inputs, conditions: conditions)).output
    }
    let (output, hasFindings): (String, Bool) = try check(index)
    // Findings have line numbers, which the fingerprint does not cover.
    if !hasFindings, let before, before == identity() {
      try? (before + output).write(toFile: record, atomically: true, encoding: .utf8)
    }
    return output
  }
}
