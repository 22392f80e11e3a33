import Foundation

/// Replaces the references in one build setting: `$(NAME)`, `${NAME}`, `$[NAME]` and `$NAME`.
struct SettingExpansion {
  /// Stands where a value cannot be worked out, such as one that Xcode or the environment may supply.
  static let unknown: Character = "\u{FFFC}"

  private static let closers: [Character: Character] = ["(": ")", "{": "}", "[": "]"]
  private static let nestingLimit: Int = 100

  private let values: [String: [String]]
  /// For each setting being expanded, how many of its values are in use. A reference to it means the next weaker one.
  private var depths: [String: Int] = [:]
  private var nesting: Int = 0
  /// Ends settings that each repeat the next, whose size would double at every step.
  private var bytesLeft: Int = 100_000

  init(values: [String: [String]]) { self.values = values }

  mutating func value(of name: String) -> String {
    let depth: Int = depths[name] ?? 0
    guard var rest = values[name]?.dropLast(depth).last?[...] else { return "" }
    bytesLeft -= rest.utf8.count
    guard bytesLeft > 0 else { return String(Self.unknown) }
    depths[name] = depth + 1
    defer { depths[name] = depth }
    return text(&rest, until: [], in: name)
  }

  /// Consumes text up to one of `ends`, or to its end.
  private mutating func text(_ rest: inout Substring, until ends: [Character], in setting: String) -> String {
    var text: String = ""
    while let character = rest.first, !ends.contains(character) {
      rest.removeFirst()
      text += character == "$" ? reference(&rest, in: setting) : String(character)
    }
    return text
  }

  /// Consumes what follows a dollar sign.
  private mutating func reference(_ rest: inout Substring, in setting: String) -> String {
    guard nesting < Self.nestingLimit else { return String(Self.unknown) }
    nesting += 1
    defer { nesting -= 1 }
    guard let closer = rest.first.flatMap({ Self.closers[$0] }) else {
      return bareReference(&rest, in: setting)
    }
    rest.removeFirst()
    let written: Substring = rest
    let name: String = text(&rest, until: [closer, ":"], in: setting)
    // `$(FLAGS_$(CONFIGURATION))` is a table, in which a missing row means nothing.
    let isComposed: Bool = written[..<rest.startIndex].contains("$")
    var value: String = lookUp(name, in: setting, mayBeUnset: isComposed)
    while rest.popFirst() == ":" {
      let operation: String = text(&rest, until: [closer, ":"], in: setting)
      if operation.hasPrefix("default=") {
        let isUnset: Bool = value.isEmpty || values[name] == nil && !isComposed && name != "inherited"
        if isUnset { value = String(operation.dropFirst("default=".count)) }
      } else if !value.contains(Self.unknown) {
        value = Self.apply(operation, to: value) ?? value + String(Self.unknown)
      }
    }
    return value
  }

  private mutating func bareReference(_ rest: inout Substring, in setting: String) -> String {
    guard let first = rest.first, first.isLetter || first == "_" else {
      if rest.first == "$" { rest.removeFirst() }
      return "$"
    }
    let start: Substring = rest.prefix { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "." }
    rest = rest[start.endIndex...]
    guard rest.hasPrefix("$(") else { return lookUp(String(start), in: setting, mayBeUnset: false) }
    rest.removeFirst()
    return lookUp(start + reference(&rest, in: setting), in: setting, mayBeUnset: true)
  }

  private mutating func lookUp(_ name: String, in setting: String, mayBeUnset: Bool) -> String {
    if name == "inherited" { return value(of: setting) }
    guard name.contains(Self.unknown) else {
      return values[name] != nil || mayBeUnset ? value(of: name) : String(Self.unknown)
    }
    // The likeliest value, with every word of it in doubt.
    return value(of: name.filter { $0 != Self.unknown }).components(separatedBy: " ")
      .map { $0 + String(Self.unknown) }.joined(separator: " ")
  }

  /// Nil for an operation that is not known here.
  private static func apply(_ operation: String, to value: String) -> String? {
    let file: NSString = NSString(string: NSString(string: value).lastPathComponent)
    return switch operation {
    case "c99extidentifier", "identifier": value.asModuleName
    case "rfc1034identifier": String(value.map { $0.isASCII && ($0.isLetter || $0.isNumber) ? $0 : "-" })
    case "lower": value.lowercased()
    case "upper": value.uppercased()
    case "not": value == "YES" ? "NO" : "YES"
    case "quote": value.replacing(" ", with: "\\ ")
    case "file": file.lastPathComponent
    case "base": file.deletingPathExtension
    case "suffix": file.pathExtension.isEmpty ? "" : "." + file.pathExtension
    default: nil
    }
  }
}
