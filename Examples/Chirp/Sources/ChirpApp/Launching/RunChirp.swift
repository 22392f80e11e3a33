import ChirpData
import DemoBackend
import Foundation
import Tenon

/// Runs Chirp, and returns its exit status: 0, 1 for a failure, or 2 for a wrong call.
@MainActor public func runChirp(arguments: [String]) async -> Int32 {
  do {
    switch arguments {
    case ["--help"], ["-h"]: print(Options.usage)
    case ["demo"]: try await runDemo()
    default: try await runInteractively(Options(arguments))
    }
    return 0
  } catch {
    let usage: String = error is UsageError ? "\(Options.usage)\n" : ""
    try? FileHandle.standardError.write(contentsOf: Data("chirp: \(error)\n\(usage)".utf8))
    return error is UsageError ? 2 : 1
  }
}

@MainActor private func runInteractively(_ options: Options) async throws {
  if let server = options.server { return try await converse(with: server, options: options) }
  let backend: DemoBackend = try DemoBackend(statePath: options.folder.path(of: "backend.json"))
  defer { backend.stop() }
  try await converse(with: ServerAddress(url: backend.url), options: options)
}

@MainActor private func converse(with server: ServerAddress, options: Options) async throws {
  let container: Container = try Container(
    ChirpAssembly(stage: options.stage, server: server, folder: options.folder))
  try await launch(container) { shell in
    shell.terminal.write("Chirp (\(options.stage.rawValue)). Type 'help' for the commands.")
    while true {
      try FileHandle.standardOutput.write(contentsOf: Data(shell.prompt.utf8))
      guard let line = readLine()?.trimmingCharacters(in: .whitespaces), line != "quit" else { return }
      if !line.isEmpty { await shell.run(line) }
    }
  }
}
