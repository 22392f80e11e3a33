import Foundation

/// What depending on Tenon costs an app of 300 services: compile time, cold start, a test's container and size.
func runAppBenchmarks() throws {
  let folder: URL = FileManager.default.temporaryDirectory.appending(path: "tenon-benchmark-\(UUID())")
  defer { try? FileManager.default.removeItem(at: folder) }
  let debug: AppBuild = try AppBuild(optimisation: "-Onone", in: folder)
  let release: AppBuild = try AppBuild(optimisation: "-O", in: folder)
  let apps: [GeneratedApp] = GeneratedApp.allCases

  for (name, build) in [("debug", debug), ("release", release)] {
    report(
      "CPU to compile the library, \(name)", [("Tenon", try commandNanoseconds(of: build.compileLibrary))])
    report(
      "CPU to compile and link the app, \(name)",
      try apps.map { app in (app.rawValue, try commandNanoseconds { try build.compile(app, services: 300) }) }
    )
  }

  /// The apps take turns, each in a new process, and time themselves.
  func compareProcesses(_ title: String, of build: AppBuild, arguments: [String], rounds: Int) throws {
    let samples: [[Double]] = try (0..<rounds).map { _ in
      try apps.map { Double(try run([build.program($0)] + arguments, in: folder)) ?? .nan }
    }
    report(title, apps.enumerated().map { index, app in (app.rawValue, median(samples.map { $0[index] })) })
  }
  try compareProcesses(
    "A container for one test, debug, 30 services used", of: debug, arguments: ["test"], rounds: 5)
  try compareProcesses("Cold start, 30 services used", of: release, arguments: [], rounds: 31)

  func addedKilobytes() throws -> Int {
    try release.strippedKilobytes(.tenon) - release.strippedKilobytes(.byHand)
  }
  print("Tenon adds to the stripped app\n  \(try addedKilobytes()) KB")
  for app in apps { try release.compile(app, services: 1) }
  print("Tenon adds to a stripped program with one service\n  \(try addedKilobytes()) KB")
}
