import Foundation
import TenonSource
import TenonWiring

/// Has a check parse only what it needs, and skips it if an edit cannot have changed a report without findings.
package struct CheckCache {
  private let outlines: OutlineCache
  private let inputs: [ModuleInput]
  private let conditions: BuildConditions
  /// Holds a line that identifies the last check without findings, then what it printed.
  private let record: CacheFile?

  /// `version` must change whenever the checker does. Without a `folder`, nothing is kept for the next run.
  package init(folder: String?, version: String, inputs: [ModuleInput], conditions: BuildConditions) {
    if let folder {
      try? FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    }
    outlines = OutlineCache(
      file: folder.map { CacheFile(path: $0 + "/outlines", version: version) }, inputs: inputs,
      alwaysSought: SoughtNames.always, wholeType: SoughtNames.wholeType)
    record = folder.map { CacheFile(path: $0 + "/passed", version: version) }
    (self.inputs, self.conditions) = (inputs, conditions)
  }

  /// Gives `read` an index that checks as the whole source does. It may be called more than once.
  package func withIndex<Value>(_ read: (SourceIndex) throws -> Value) rethrows -> Value {
    try outlines.withIndex(conditions: conditions, read)
  }

  /// Returns what `check` prints. `options` stands for all else that this depends on.
  package func output(options: String, check: (SourceIndex) throws -> (output: String, hasFindings: Bool))
    rethrows -> String
  {
    if let stored = record?.read(), let identity = identity(options), stored.starts(with: identity) {
      outlines.save()
      return String(decoding: stored.dropFirst(identity.count), as: UTF8.self)
    }
    let (output, hasFindings): (String, Bool) = try withIndex(check)
    // Findings have line numbers, which the fingerprint does not cover.
    if !hasFindings, let record, let identity = identity(options) { record.write(identity + output.utf8) }
    return output
  }

  private func identity(_ options: String) -> [UInt8]? {
    let modules: [[String]] = inputs.map { input in
      let language: [String]? = input.language.map {
        ["\($0.isSwift5) \($0.checksConcurrency) \($0.isMainActorByDefault)"] + $0.features.sorted()
      }
      return [input.name ?? "", "\(input.flags)", "\(input.undecidedFlags)", "\(language ?? [])"]
    }
    let build: [String] = [
      "\(conditions.flags.sorted()) \(conditions.unsetFlags.sorted()) \(conditions.areFlagsComplete)",
      conditions.operatingSystem ?? "",
    ]
    return outlines.fingerprint.map { Array("\($0) \(options) \(modules) \(build)\n".utf8) }
  }
}
