import ChirpData
import Foundation

struct UsageError: Error, CustomStringConvertible {
  let description: String
}

/// The command line of an interactive run.
struct Options {
  static let usage: String = """
    usage: chirp demo
           chirp [--stage development|staging|production] [--server URL] [--data FOLDER]

    Without --server, chirp runs its demo backend on 127.0.0.1. The default folder is .chirp.
    """

  private(set) var stage: Stage = .development
  private(set) var server: ServerAddress?
  private var dataPath: String = ".chirp"

  /// Each server has a folder of its own, so that one's token is never sent to another.
  var folder: DataFolder {
    let name: String? = server?.url.absoluteString.addingPercentEncoding(
      withAllowedCharacters: .alphanumerics)
    return DataFolder(url: URL(filePath: dataPath).appending(path: name ?? "demo"))
  }

  init(_ arguments: [String]) throws(UsageError) {
    var rest: ArraySlice<String> = arguments[...]
    while let name = rest.popFirst() {
      guard ["--stage", "--server", "--data"].contains(name) else {
        throw UsageError(description: "unknown argument '\(name)'")
      }
      guard let value = rest.popFirst(), !value.isEmpty else {
        throw UsageError(description: "\(name) needs a value")
      }
      switch name {
      case "--stage":
        guard let stage = Stage(rawValue: value) else { throw UsageError(description: "no stage '\(value)'") }
        self.stage = stage
      case "--server":
        guard let url = URL(string: value), let host = url.host(),
          url.scheme == "https" || (url.scheme == "http" && ["127.0.0.1", "localhost"].contains(host))
        else { throw UsageError(description: "--server needs an https URL, or an http one on this computer") }
        server = ServerAddress(url: url)
      default:
        dataPath = value
      }
    }
  }
}
