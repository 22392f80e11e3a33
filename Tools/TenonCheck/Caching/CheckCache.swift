import Foundation
import TenonSource
import TenonWiring

/// Makes a check quicker after an edit, and skips it if the edit cannot have changed a report without findings.
package struct CheckCache {
  private let outlines: OutlineCache
  private let inputs: [ModuleInput]
  private let conditions: BuildConditions
  /// Holds a line that identifies the last check without findings, then what it printed.
  private let record: CacheFile

  /// `version` must change whenever the checker does.
  package init(folder: String, version: String, inputs: [ModuleInput], conditions: BuildConditions) {
    try? FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    outlines = OutlineCache(
      file: CacheFile(path: folder + "/outlines", version: version), inputs: inputs,
      alwaysSought: UnreadParts.alwaysSought,
      omissions: UnreadParts.of)
    record = CacheFile(path: folder + "/passed", version: version)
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
    if let identity = identity(options), let stored = record.read(), stored.starts(with: identity) {
      outlines.save()
      return String(decoding: stored.dropFirst(identity.count), as: UTF8.self)
    }
    let (output, hasFindings): (String, Bool) = try withIndex(check)
    // Findings have line numbers, which the fingerprint does not cover.
    if !hasFindings, let identity = identity(options) { record.write(identity + output.utf8) }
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
