import Foundation

/// Parses JSON and property lists, and gives a syntax error its line.
enum StructuredText {
  /// Takes JSON5 too, which Xcode writes.
  static func json(_ text: String, of path: FilePath) throws(ProjectError) -> Any {
    let decoder: JSONDecoder = JSONDecoder()
    decoder.allowsJSON5 = true
    if let tree = try? decoder.decode(JSONTree.self, from: Data(text.utf8)) { return tree.value }
    throw syntaxError("JSON", at: path, text: text, line: lineOfError(inJSON: text))
  }

  static func propertyList(_ text: String, of path: FilePath) throws(ProjectError) -> Any {
    do {
      return try PropertyListSerialization.propertyList(from: Data(text.utf8), format: nil)
    } catch {
      // Foundation tries each form of property list, and tells of Xcode's in an error within the error.
      let inner: Any? = (error as NSError).userInfo["kCFPropertyListOldStyleParsingError"]
      let detail: String = "\(text.hasPrefix("<") ? error : inner ?? error)"
      throw syntaxError("a property list", at: path, text: text, line: number(after: "line ", in: detail))
    }
  }

  static func syntaxError(_ format: String, at path: FilePath, text: String, line: Int?) -> ProjectError {
    if let marker = text.range(of: "\n<<<<<<<") {
      return ProjectError(
        "this file holds a merge conflict", at: path, line: Self.line(after: text[...marker.lowerBound].utf8),
        fix: "resolve it")
    }
    return ProjectError(
      "this is not \(format): it has a syntax error", at: path, line: line ?? 1,
      fix: "mend this line, or the end of the one before")
  }

  /// On Linux the parser of JSON5 does not say where it stopped, and that of plain JSON does. So the second is given
  /// the text with what only JSON5 allows rewritten, line for line.
  private static func lineOfError(inJSON text: String) -> Int {
    let token = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\/\/.*|\/\*(?s:.*?)(?:\*\/|\z)|[\w$]+(?=\s*:)/
    let plain: Data = Data(
      text.replacing(token) { (match) -> Substring in
        switch match.output.first {
        case "\"": match.output
        case "/": match.output.filter(\.isNewline)
        default: "\"\""
        }
      }.utf8)
    do {
      _ = try JSONSerialization.jsonObject(with: plain)
      return 1
    } catch {
      let detail: String = "\((error as NSError).userInfo[NSDebugDescriptionErrorKey] ?? "")"
      return number(after: "line ", in: detail)
        ?? line(after: plain.prefix(number(after: "character ", in: detail) ?? max(0, plain.count - 1)))
    }
  }

  private static func line(after bytes: some Sequence<UInt8>) -> Int {
    bytes.count { $0 == UInt8(ascii: "\n") } + 1
  }

  private static func number(after word: String, in text: String) -> Int? {
    text.components(separatedBy: word).dropFirst().compactMap { Int($0.prefix(while: \.isNumber)) }.first
  }
}

/// Any JSON, as strings, doubles, Booleans, arrays and dictionaries.
private struct JSONTree: Decodable {
  let value: Any

  init(from decoder: any Decoder) throws {
    let container: any SingleValueDecodingContainer = try decoder.singleValueContainer()
    // The kind is found before the contents are read, so that a fault deep inside is met only once.
    if let text = try? container.decode(String.self) {
      value = text
    } else if (try? decoder.unkeyedContainer()) != nil {
      value = try container.decode([JSONTree].self).map(\.value)
    } else if container.decodeNil() {
      value = NSNull()
    } else if let scalar: Any = (try? container.decode(Bool.self)) ?? (try? container.decode(Double.self)) {
      value = scalar
    } else {
      value = try container.decode([String: JSONTree].self).mapValues(\.value)
    }
  }
}
