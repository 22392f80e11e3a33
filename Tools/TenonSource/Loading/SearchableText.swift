import Foundation

/// Text that is searched with C's functions, which are quick however this code was compiled.
struct SearchableText {
  /// A run of ASCII letters, digits and underscores.
  struct Word {
    let offset: Int
    let hash: UInt64
  }

  /// Ends with its only zero.
  let terminated: [UInt8]

  func offsets(of text: String) -> [Int] {
    guard !text.isEmpty else { return [] }
    return terminated.withUnsafeBytes { buffer in
      guard let start = buffer.baseAddress?.assumingMemoryBound(to: CChar.self) else { return [] }
      var offsets: [Int] = []
      var cursor: UnsafePointer<CChar> = start
      while let match = strstr(cursor, text) {
        offsets.append(UnsafePointer(match) - start)
        cursor = UnsafePointer(match) + 1
      }
      return offsets
    }
  }

  /// As `offsets(of:)`, without the matches that begin or end inside a word.
  func offsets(ofWord text: String) -> [Int] {
    let all: [Int] = offsets(of: text)
    guard !all.isEmpty else { return [] }
    let length: Int = text.utf8.count
    return all.filter { !isInsideWord($0) && !isInsideWord($0 + length) }
  }

  /// Whether ``offsets(ofWord:)`` has this offset.
  func hasWord(_ text: String, at offset: Int) -> Bool {
    let length: Int = text.utf8.count
    guard offset >= 0, offset + length < terminated.count else { return false }
    return terminated[offset..<offset + length].elementsEqual(text.utf8) && !isInsideWord(offset)
      && !isInsideWord(offset + length)
  }

  /// In order, with those of comments and strings.
  func words() -> [Word] {
    terminated.withUnsafeBufferPointer { buffer in
      guard let text = buffer.baseAddress else { return [] }
      var (found, offset): ([Word], Int) = ([], 0)
      while text[offset] != 0 {
        let start: Int = offset
        while text[offset].isWordByte { offset += 1 }
        if offset == start {
          offset += 1
        } else {
          let bytes: UnsafeRawBufferPointer = UnsafeRawBufferPointer(
            start: text + start, count: offset - start)
          found.append(Word(offset: start, hash: stableHash(bytes)))
        }
      }
      return found
    }
  }

  private func isInsideWord(_ offset: Int) -> Bool {
    offset > 0 && terminated[offset - 1].isWordByte && terminated[offset].isWordByte
  }
}

extension SearchableText {
  init(_ text: String) { self.init(terminated: Array(text.utf8) + [0]) }
}

extension UInt8 {
  /// Whether it is an ASCII letter, a digit or an underscore.
  var isWordByte: Bool { (self | 0x20) &- 0x61 < 26 || self &- 0x30 < 10 || self == 0x5F }
}
