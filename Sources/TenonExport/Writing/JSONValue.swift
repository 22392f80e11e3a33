import TenonGraph

/// A JSON value whose objects keep their order, so that an export is the same every time.
///
/// Foundation has an encoder, but the run time does not link Foundation.
package enum JSONValue {
  case null
  case bool(Bool)
  case integer(Int)
  /// Must be finite.
  case number(Double)
  case string(String)
  case array([JSONValue])
  case object(KeyValuePairs<String, JSONValue>)

  package static func optional(_ text: String?) -> JSONValue { text.map(JSONValue.string) ?? .null }

  package static func optional(_ number: Int?) -> JSONValue { number.map(JSONValue.integer) ?? .null }

  /// The text of a file: an object's fields, and the elements of its arrays, each on a line, to suit `diff`.
  package var document: String {
    var text: String = ""
    write(to: &text, indent: "")
    return text + "\n"
  }

  /// `indent` is nil within a line.
  private func write(to text: inout String, indent: String?) {
    func writeList<Item>(
      _ items: some Collection<Item>, _ open: String, _ close: String, each: (Item, inout String) -> Void
    ) {
      let separator: String = indent.map { ",\n  \($0)" } ?? ", "
      text += open
      if let indent, !items.isEmpty { text += "\n  \(indent)" }
      for (position, item) in items.enumerated() {
        if position > 0 { text += separator }
        each(item, &text)
      }
      if let indent, !items.isEmpty { text += "\n\(indent)" }
      text += close
    }
    switch self {
    case .null: text += "null"
    case .bool(let value): text += String(value)
    case .integer(let value): text += String(value)
    case .number(let value): text += String(value)
    case .string(let value): Self.write(value, to: &text)
    case .array(let elements): writeList(elements, "[", "]") { $0.write(to: &$1, indent: nil) }
    case .object(let fields):
      writeList(fields, "{", "}") { field, text in
        Self.write(field.key, to: &text)
        text += ": "
        field.value.write(to: &text, indent: indent.map { $0 + "  " })
      }
    }
  }

  private static func write(_ string: String, to text: inout String) {
    text += "\""
    if string.utf8.allSatisfy({ $0 >= 0x20 && $0 != UInt8(ascii: "\"") && $0 != UInt8(ascii: "\\") }) {
      text += string
    } else {
      for scalar in string.unicodeScalars {
        switch scalar {
        case "\"": text += "\\\""
        case "\\": text += "\\\\"
        case "\n": text += "\\n"
        case ..<" ": text += (scalar.value < 0x10 ? "\\u000" : "\\u00") + String(scalar.value, radix: 16)
        default: text.unicodeScalars.append(scalar)
        }
      }
    }
    text += "\""
  }
}
