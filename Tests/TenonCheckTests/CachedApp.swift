import Foundation
import TenonCheck
import TenonSource
import Testing

/// A folder with a subfolder for each module, and a cache. Both last as long as this object.
final class CachedApp {
  private let folder: String = FileManager.default.temporaryDirectory.path + "/tenon cached \(UUID())"
  private var modules: Set<String> = []

  deinit { try? FileManager.default.removeItem(atPath: folder) }

  /// `path` is such as `App/Main.swift`.
  func write(_ path: String, _ text: String) throws {
    let url = URL(filePath: folder + "/" + path)
    try FileManager.default.createDirectory(
      at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
    try text.write(to: url, atomically: true, encoding: .utf8)
    modules.insert(String(path.prefix { $0 != "/" }))
  }

  func remove(_ path: String) throws { try FileManager.default.removeItem(atPath: folder + "/" + path) }

  /// Expects the same report with the cache as without it, and returns the codes of its findings.
  @discardableResult func check(at place: Testing.SourceLocation = #_sourceLocation) -> [String] {
    let inputs = modules.sorted().map { ModuleInput(name: $0, paths: [folder + "/" + $0]) }
    let conditions = BuildConditions()
    return withDeepStack {
      let plain = Checker().check(SourceIndex(reading: inputs, conditions: conditions))
      let cache = CheckCache(folder: folder + "/.cache", version: "1", inputs: inputs, conditions: conditions)
      #expect(cache.withIndex { Checker().check($0).text } == plain.text, sourceLocation: place)
      return plain.findings.map { "\($0.diagnostic.code)" }
    }
  }
}
