import Foundation

struct CommandFailed: Error {
  let command: [String]
}

/// Runs a command in a folder, where it leaves whatever it writes. Returns what it printed.
@discardableResult func run(_ command: [String], in folder: URL) throws -> String {
  let process: Process = Process()
  let output: Pipe = Pipe()
  process.executableURL = URL(filePath: "/usr/bin/env")
  process.arguments = command
  process.currentDirectoryURL = folder
  process.standardOutput = output
  try process.run()
  let data: Data = output.fileHandleForReading.readDataToEndOfFile()
  process.waitUntilExit()
  guard process.terminationStatus == 0 else { throw CommandFailed(command: command) }
  return String(decoding: data, as: UTF8.self).trimmingCharacters(in: .whitespacesAndNewlines)
}

/// The processor time of the commands that the work runs.
func commandNanoseconds(of work: () throws -> Void) rethrows -> Double {
  func now() -> Double {
    var usage: tms = tms()
    times(&usage)
    return Double(usage.tms_cutime + usage.tms_cstime) * 1e9 / Double(sysconf(Int32(_SC_CLK_TCK)))
  }
  let start: Double = now()
  try work()
  return now() - start
}
