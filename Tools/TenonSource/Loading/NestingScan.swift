import Foundation

/// Finds nesting that would take the parser minutes, before it is asked. Its time doubles with each `[` that is
/// opened directly inside another.
///
/// The scan is rough: it knows line comments and one-line strings, and forgets open brackets at any sign that they
/// are not those of a type.
enum NestingScan {
  /// The offset at which a limit is passed, and what nests too deeply. `text` ends with a zero.
  static func excess(in text: UnsafePointer<CChar>) -> (offset: Int, what: String)? {
    var (squares, angles, conditions): (Int, Int, Int) = (0, 0, 0)
    var cursor: UnsafePointer<CChar> = text
    while true {
      cursor += Int(strcspn(cursor, marks))
      switch UInt8(bitPattern: cursor.pointee) {
      case 0: return nil
      case UInt8(ascii: "["): squares += 1
      case UInt8(ascii: "]"): squares = max(0, squares - 1)
      case UInt8(ascii: "<"): angles += 1
      case UInt8(ascii: ">"): angles = max(0, angles - 1)
      case UInt8(ascii: "/"): if cursor[1] == cursor[0] { cursor += Int(strcspn(cursor, "\n")) - 1 }
      case UInt8(ascii: "#"):
        if strncmp(cursor, "#if ", 4) == 0 { conditions += 1 }
        if strncmp(cursor, "#endif", 6) == 0 { conditions = max(0, conditions - 1) }
      case UInt8(ascii: "\""):
        (squares, angles) = (0, 0)
        cursor += Int(strcspn(cursor + 1, "\"\n"))
        if cursor[1] != 0 { cursor += 1 }
      default: (squares, angles) = (0, 0)
      }
      if squares > SourceLimits.squareBrackets {
        return (cursor - text, "more than \(SourceLimits.squareBrackets) square brackets")
      }
      if max(angles, conditions) > SourceLimits.nesting {
        return (cursor - text, "more than \(SourceLimits.nesting) levels")
      }
      cursor += 1
    }
  }

  private static let marks: String = "[]<>/#\"{="
}
