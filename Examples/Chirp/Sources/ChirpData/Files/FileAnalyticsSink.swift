import ChirpDomain
import Foundation

/// Appends one line for each event to `analytics.log`.
public struct FileAnalyticsSink: AnalyticsSink {
  private let file: FileHandle

  public init(folder: DataFolder) throws {
    let path: String = try folder.path(of: "analytics.log")
    let descriptor: Int32 = open(path, O_WRONLY | O_CREAT | O_APPEND, 0o600)
    guard descriptor >= 0 else { throw systemError(at: path) }
    file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
  }

  public func record(_ event: AnalyticsEvent) {
    // A lost event must not fail what the user was doing.
    try? file.write(contentsOf: Data("\(Date.now.ISO8601Format()) \(event.rawValue)\n".utf8))
  }
}
