import Foundation
import Synchronization

/// Writes whole lines to standard output, unbuffered.
final class Log: Sendable {
  private let output: Mutex<FileHandle> = Mutex(.standardOutput)

  func write(_ line: String) {
    // A log that cannot be written is no reason to fail a request.
    output.withLock { try? $0.write(contentsOf: Data("\(line)\n".utf8)) }
  }
}
