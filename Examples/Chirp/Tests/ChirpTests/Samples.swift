import ChirpData
import ChirpDomain
import Foundation

let home = Account(id: 1, handle: "ada")
let work = Account(id: 2, handle: "ada_work")
let adaSession = Session(name: "ada", token: "secret", accounts: [home, work])
let hello = Post(id: 1, author: "ada", text: "Hello")

/// A data folder that is deleted with this object.
final class TemporaryFolder: Sendable {
  let data = DataFolder(url: URL.temporaryDirectory.appending(path: "chirp-tests-\(UUID().uuidString)"))

  deinit { try? FileManager.default.removeItem(at: data.url) }

  func damage(_ name: String) throws {
    try Data("damaged, and long enough to be read as a header".utf8).write(to: data.url.appending(path: name))
  }

  func text(of name: String) throws -> String {
    String(decoding: try Data(contentsOf: data.url.appending(path: name)), as: UTF8.self)
  }

  func permissions(of name: String) throws -> Int? {
    let attributes = try FileManager.default.attributesOfItem(atPath: data.url.appending(path: name).path)
    return (attributes[.posixPermissions] as? NSNumber)?.intValue
  }
}
