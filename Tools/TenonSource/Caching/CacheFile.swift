import Foundation

/// A file that is read whole or not at all.
///
/// Some build sandboxes refuse atomic writes, so it is written in place. A checksum shows one that was cut short,
/// mixed from two writers, or written by another version. A cache only saves time, so no failure is an error.
package struct CacheFile {
  /// Raise it when the layout of any cache changes. Two builds of the tool can have the same `version`.
  private static let format: UInt64 = 3

  private let path: String
  private let seed: UInt64

  package init(path: String, version: String) {
    self.path = path
    seed = stableHash(ofText: version, seed: Self.format)
  }

  package func read() -> [UInt8]? {
    guard var bytes = try? readFile(at: path, limit: .max), bytes.count >= 8 else { return nil }
    let stored: UInt64 = bytes.withUnsafeBytes {
      $0.loadUnaligned(fromByteOffset: $0.count - 8, as: UInt64.self)
    }
    bytes.removeLast(8)
    return stored == stableHash(bytes, seed: seed) ? bytes : nil
  }

  package func write(_ bytes: [UInt8]) {
    var data: Data = Data(capacity: bytes.count + 8)
    data.append(bytes, count: bytes.count)
    withUnsafeBytes(of: stableHash(bytes, seed: seed)) { data.append(contentsOf: $0) }
    try? data.write(to: URL(fileURLWithPath: path))
  }
}
