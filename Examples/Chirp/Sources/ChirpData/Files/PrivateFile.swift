import ChirpDomain
import Foundation

/// One JSON value in a file that only its owner can read.
struct PrivateFile<Value: Codable>: Sendable {
  let path: String

  /// Nil if there is no file.
  func read() throws -> Value? {
    guard FileManager.default.fileExists(atPath: path) else { return nil }
    do {
      return try JSONDecoder().decode(Value.self, from: Data(contentsOf: URL(filePath: path)))
    } catch is DecodingError {
      throw ChirpError.storage(path: path, reason: "it is damaged. Mend it, or move it away.")
    } catch {
      throw fileError(error, at: path)
    }
  }

  /// Replaces the file in one step, with one that was private from its first byte.
  func write(_ value: Value) throws {
    let temporary: String = "\(path).\(UUID().uuidString)"
    let descriptor: Int32 = open(temporary, O_WRONLY | O_CREAT | O_EXCL, 0o600)
    guard descriptor >= 0 else { throw systemError(at: path) }
    let file: FileHandle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    defer { unlink(temporary) }
    do {
      try file.write(contentsOf: JSONEncoder().encode(value))
      try file.synchronize()
    } catch {
      throw fileError(error, at: path)
    }
    guard rename(temporary, path) == 0 else { throw systemError(at: path) }
  }

  func remove() throws {
    guard unlink(path) == 0 || errno == ENOENT else { throw systemError(at: path) }
  }
}
