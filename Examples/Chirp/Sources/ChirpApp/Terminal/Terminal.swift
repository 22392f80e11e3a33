import ChirpDomain
import Foundation

/// Where the app's lines of text go.
public protocol Terminal: Sendable {
  func write(_ line: String)
}

struct StandardOutput: Terminal {
  func write(_ line: String) {
    try? FileHandle.standardOutput.write(contentsOf: Data("\(Self.printable(line))\n".utf8))
  }

  /// Other people's posts must not be able to move the cursor, or forge a line.
  static func printable(_ line: String) -> String {
    let scalars: [Unicode.Scalar] = line.unicodeScalars.map {
      $0.properties.generalCategory == .control ? "\u{FFFD}" : $0
    }
    return String(String.UnicodeScalarView(scalars))
  }
}

struct TerminalNotices: Notices {
  let terminal: any Terminal

  func show(_ message: String) { terminal.write("! \(message)") }
}

struct TerminalAnalyticsSink: AnalyticsSink {
  let terminal: any Terminal

  func record(_ event: AnalyticsEvent) { terminal.write("(analytics: \(event.rawValue))") }
}
