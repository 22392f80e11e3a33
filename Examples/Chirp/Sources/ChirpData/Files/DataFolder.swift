import ChirpDomain
import Foundation

/// Where the app keeps its files. The folder is made at first use, for its owner alone.
public struct DataFolder: Sendable {
  public let url: URL

  public init(url: URL) { self.url = url }

  /// The path of the file `name`, in a folder that exists.
  public func path(of name: String) throws -> String {
    do {
      try FileManager.default.createDirectory(
        at: url, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
    } catch {
      throw fileError(error, at: url.path)
    }
    return url.appending(path: name).path
  }
}

extension Account {
  /// The handle, safe in a file's name. A server that starts afresh gives an id to someone else.
  var fileName: String { handle.addingPercentEncoding(withAllowedCharacters: .alphanumerics) ?? String(id) }
}
