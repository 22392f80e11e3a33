import Foundation

private struct CommandFailed: Error {
  let command: [String]
}

@discardableResult private func run(_ command: [String]) throws -> String {
  let process: Process = Process()
  let output: Pipe = Pipe()
  process.executableURL = URL(filePath: "/usr/bin/env")
  process.arguments = command
  process.standardOutput = output
  try process.run()
  let data: Data = output.fileHandleForReading.readDataToEndOfFile()
  process.waitUntilExit()
  guard process.terminationStatus == 0 else { throw CommandFailed(command: command) }
  return String(decoding: data, as: UTF8.self).trimmingCharacters(in: .whitespacesAndNewlines)
}

/// Compiles a generated app against the Tenon that was built with this benchmark, then runs it in new processes.
func runCompilingBenchmarks() throws {
  let files: FileManager = FileManager.default
  let products: URL = URL(filePath: CommandLine.arguments[0]).resolvingSymlinksInPath()
    .deletingLastPathComponent()
  let folder: URL = files.temporaryDirectory.appending(path: "tenon-benchmark-\(UUID().uuidString)")
  try files.createDirectory(at: folder, withIntermediateDirectories: true)
  defer { try? files.removeItem(at: folder) }

  let textbookObject: String = try buildTextbook(in: folder)
  let tenonObjects: [String] = try ["Tenon.build", "TenonGraph.build"].flatMap { name in
    try files.contentsOfDirectory(atPath: products.appending(path: name).path).filter {
      $0.hasSuffix(".swift.o")
    }
    .map { products.appending(path: "\(name)/\($0)").path }
  }
  func program(_ app: GeneratedApp) -> String { folder.appending(path: "\(app)/app").path }
  func compiler(_ app: GeneratedApp, count: Int = 1_000, flags: [String]) throws -> Contender {
    try files.createDirectory(at: folder.appending(path: "\(app)"), withIntermediateDirectories: true)
    let sources: [String] = try app.files(count: count).map { name, text in
      let file: URL = folder.appending(path: "\(app)/\(name)")
      try text.write(to: file, atomically: false, encoding: .utf8)
      return file.path
    }
    let objects: [String] = app == .tenon ? tenonObjects : app == .textbook ? [textbookObject] : []
    let paths: [String] = [
      "-I", products.appending(path: "Modules").path, "-I", folder.path, "-o", program(app),
      "-I",
      URL(filePath: #filePath).appending(path: "../../../Sources/TenonAtomics/include").standardized.path,
      "-output-file-map", try writeOutputMap(for: sources, to: program(app) + ".json"),
    ]
    return Contender(app.rawValue) { _ in
      try run(
        ["swiftc", "-swift-version", "6", "-module-name", "App"] + flags + paths + sources.sorted() + objects)
    }
  }

  let jobs: String = "\(ProcessInfo.processInfo.activeProcessorCount)"
  var release: [String] = ["-O", "-wmo"]
  #if os(Linux)
    // As the package manager links.
    release += ["-Xlinker", "--gc-sections"]
  #endif
  for (name, flags) in [("debug", ["-Onone", "-enable-batch-mode", "-j", jobs]), ("release", release)] {
    try compare(
      "Compile 1,000 registrations in 20 files, \(name)",
      try GeneratedApp.allCases.map { try compiler($0, flags: flags) },
      rounds: 5)
  }

  var samples: [[Double]] = GeneratedApp.allCases.map { _ in [] }
  for _ in 0..<31 {
    for (index, app) in GeneratedApp.allCases.enumerated() {
      samples[index].append(Double(try run([program(app)])) ?? .nan)
    }
  }
  report(
    "Declare, check and build 1,000 singletons, in a cold process",
    Array(zip(GeneratedApp.allCases.map(\.rawValue), samples.map(median))))

  func strippedSize(_ app: GeneratedApp) throws -> Int {
    try run(["strip", program(app)])
    return try Data(contentsOf: URL(filePath: program(app))).count
  }
  print("Stripped size of that program")
  for app in GeneratedApp.allCases {
    let whole: Int = try strippedSize(app)
    try compiler(app, count: 50, flags: release).run(1)
    let each: Int = (whole - (try strippedSize(app))) / 950
    print(
      "  \(app.rawValue): \(each) bytes for each service and its wiring, and \((whole - each * 1_000) / 1024) KB besides"
    )
  }
}

/// Builds the textbook container as a module of its own, and returns its object file.
private func buildTextbook(in folder: URL) throws -> String {
  let source: URL = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "Textbook.swift")
  var text: String = try String(contentsOf: source, encoding: .utf8)
  for start in ["\nfinal class ", "\n  init(", "\n  func "] {
    text = text.replacingOccurrences(of: start, with: "\npublic " + start.dropFirst())
  }
  let copy: URL = folder.appending(path: "Textbook.swift")
  let object: String = folder.appending(path: "Textbook.o").path
  try text.write(to: copy, atomically: false, encoding: .utf8)
  try run([
    "swiftc", "-O", "-wmo", "-parse-as-library", "-module-name", "Textbook", "-emit-module",
    "-emit-module-path",
    folder.appending(path: "Textbook.swiftmodule").path, "-c", copy.path, "-o", object,
  ])
  return object
}

/// Names an object file for each source, as the package manager does; batch mode loses temporary ones.
private func writeOutputMap(for sources: [String], to path: String) throws -> String {
  let map: [String: [String: String]] = Dictionary(
    uniqueKeysWithValues: sources.map { ($0, ["object": $0 + ".o"]) })
  try JSONEncoder().encode(map).write(to: URL(filePath: path))
  return path
}
