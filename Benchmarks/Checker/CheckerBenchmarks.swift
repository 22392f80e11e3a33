import Foundation
import SwiftParser
import SwiftSyntax
import TenonCheck
import TenonSource

/// The whole check of a generated app, against only reading and parsing its files on as many threads.
func runCheckerBenchmarks() throws {
  // .ci/checker/plugin_timing.py builds the same app.
  if let kept = ProcessInfo.processInfo.environment["TENON_WRITE_APP"] {
    _ = try AppSource(services: 1_000, in: URL(fileURLWithPath: kept))
    return
  }
  for scale in [1, 10] {
    let folder: URL = FileManager.default.temporaryDirectory.appending(path: "tenon-benchmark-\(UUID())")
    defer { try? FileManager.default.removeItem(at: folder) }
    let app: AppSource = try AppSource(services: 1_000 * scale, in: folder)
    let parse: Contender = Contender("parsing") { _ in
      DispatchQueue.concurrentPerform(iterations: app.files.count) { position in
        let bytes: [UInt8] = [UInt8]((try? Data(contentsOf: app.files[position])) ?? Data())
        consume(bytes.withUnsafeBufferPointer { Parser.parse(source: $0) })
      }
    }
    let check: Contender = Contender("tenon check") { _ in
      let counts: [Int] = withDeepStack {
        let index: SourceIndex = SourceIndex(
          reading: [ModuleInput(paths: [folder.path])], conditions: BuildConditions())
        let result: CheckReport = Checker().check(index)
        return [result.checkedCount, result.findings.count]
      }
      precondition(
        counts[0] >= 1_000 * scale && counts[1] == 0, "the generated app must be read in full, and be valid")
    }
    let title: String = "Checking \(app.lineCount) lines and \(1_000 * scale) registrations"
    try compare(title, [parse, check], rounds: scale == 1 ? 5 : 1)
    print("  peak memory of this process so far: \(peakMemory() >> 20) MiB")
  }
}

private func peakMemory() -> Int {
  var usage: rusage = rusage()
  #if canImport(Darwin)
    getrusage(RUSAGE_SELF, &usage)
    return usage.ru_maxrss
  #else
    getrusage(RUSAGE_SELF.rawValue, &usage)
    return usage.ru_maxrss << 10
  #endif
}
