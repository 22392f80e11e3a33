import Foundation

/// A hash that is the same in every run, as Swift's own is not.
func stableHash(_ bytes: [UInt8], seed: UInt64 = 0) -> UInt64 {
  bytes.withUnsafeBytes { stableHash($0, seed: seed) }
}

func stableHash(ofText text: String, seed: UInt64 = 0) -> UInt64 {
  var text: String = text
  return text.withUTF8 { stableHash(UnsafeRawBufferPointer($0), seed: seed) }
}

/// Takes eight bytes at a time, in a plain loop, since a plugin's tool is often built without optimisation.
func stableHash(_ bytes: UnsafeRawBufferPointer, seed: UInt64 = 0) -> UInt64 {
  guard let start = bytes.baseAddress else { return seed }
  let count: Int = bytes.count
  var hash: UInt64 = seed ^ UInt64(bitPattern: Int64(count))
  var offset: Int = 0
  var word: UInt64 = 0
  while offset < count {
    word = 0
    memcpy(&word, start + offset, count - offset < 8 ? count - offset : 8)
    hash = (hash ^ word) &* 0x9E37_79B9_7F4A_7C15
    hash ^= hash / 0x1_0000_0000
    offset += 8
  }
  return hash
}
