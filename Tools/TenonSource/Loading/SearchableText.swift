import Foundation

/// Text that is searched with C's functions, which are quick however this code was compiled.
struct SearchableText {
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

  private func isInsideWord(_ offset: Int) -> Bool {
    offset > 0 && terminated[offset - 1].isWordByte && terminated[offset].isWordByte
  }
}

extension UInt8 {
  /// Whether it is an ASCII letter, a digit or an underscore.
  var isWordByte: Bool { self == 0x5F || self < 0x80 && isalnum(Int32(self)) != 0 }
}
