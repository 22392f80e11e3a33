/// The order in which a reader was led to files, by lookups and by searches.
///
/// The next reader will most likely go the same way, so other threads can parse ahead of it. This is only a hint:
/// a wrong order costs time, and changes no result.
final class ReadingOrder {
  /// Hashes of the files' paths.
  private(set) var files: [UInt64]

  init(files: [UInt64] = []) { self.files = files }

  func append(path: String) { files.append(stableHash(ofText: path)) }

  /// The positions of these paths: first those that were read, in that order, and then the rest.
  func positions(of paths: [String]) -> [Int] {
    var positionsByHash: [UInt64: Int] = Dictionary(minimumCapacity: paths.count)
    for position in paths.indices { positionsByHash[stableHash(ofText: paths[position])] = position }
    let read: [Int] = files.compactMap { positionsByHash.removeValue(forKey: $0) }
    return read + positionsByHash.values
  }
}
