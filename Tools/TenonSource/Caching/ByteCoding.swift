import Foundation

/// Lays out numbers and runs of bytes for a ``CacheFile``.
struct ByteWriter {
  private(set) var bytes: [UInt8] = []

  mutating func write(_ number: UInt64) { withUnsafeBytes(of: number) { bytes.append(contentsOf: $0) } }

  mutating func write<Element: BitwiseCopyable>(_ elements: [Element]) {
    write(UInt64(elements.count))
    elements.withUnsafeBytes { bytes.append(contentsOf: $0) }
  }

  mutating func write(_ text: String) { write(Array(text.utf8)) }
}

/// Reads what a ``ByteWriter`` wrote. Each method gives nil past the end.
struct ByteReader {
  private let bytes: [UInt8]
  private var offset: Int = 0

  init(_ bytes: [UInt8]) { self.bytes = bytes }

  mutating func number() -> UInt64? {
    guard bytes.count - offset >= 8 else { return nil }
    defer { offset += 8 }
    return bytes.withUnsafeBytes { $0.loadUnaligned(fromByteOffset: offset, as: UInt64.self) }
  }

  mutating func elements<Element: BitwiseCopyable>() -> [Element]? {
    guard let count = number(), count <= UInt64((bytes.count - offset) / MemoryLayout<Element>.stride) else {
      return nil
    }
    let size: Int = Int(count) * MemoryLayout<Element>.stride
    defer { offset += size }
    return Array(unsafeUninitializedCapacity: Int(count)) { [bytes, offset] buffer, filled in
      if let target = buffer.baseAddress {
        bytes.withUnsafeBytes { _ = $0.baseAddress.map { memcpy(target, $0 + offset, size) } }
      }
      filled = Int(count)
    }
  }

  mutating func text() -> String? { (elements() as [UInt8]?).map { String(decoding: $0, as: UTF8.self) } }
}
