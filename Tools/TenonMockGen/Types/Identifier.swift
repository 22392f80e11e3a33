/// Spells names so that they stay names in generated code.
enum Identifier {
  private static let keywords: Set<String> = [
    "Any", "Protocol", "Self", "Type", "as", "associatedtype", "await", "break", "case", "catch", "class",
    "continue", "default", "defer", "deinit", "do", "else", "enum", "extension", "fallthrough", "false",
    "fileprivate", "for", "func", "guard", "if", "import", "in", "init", "inout", "internal", "is", "let",
    "nil",
    "operator", "precedencegroup", "private", "protocol", "public", "repeat", "rethrows", "return", "self",
    "static", "struct", "subscript", "super", "switch", "throw", "throws", "true", "try", "typealias", "var",
    "where", "while",
  ]

  /// The names that a mock's implementation uses itself.
  private static let taken: Set<String> = [
    "answer", "call", "error", "forward", "handler", "newValue", "real", "shared", "spied", "TenonMocks",
  ]

  static func escaped(_ name: String) -> String {
    keywords.contains(name) || !isPlain(name) ? "`\(name)`" : name
  }

  /// For a type that was not read, which may be `Any`, or have its module before it.
  static func escapedType(_ name: String) -> String {
    name == "Any" || name.utf8.contains(UInt8(ascii: ".")) ? name : escaped(name)
  }

  /// Escaping any other keyword in a label is a warning.
  static func label(_ name: String) -> String {
    name == "inout" || !isPlain(name) ? "`\(name)`" : name
  }

  /// A parameter's name inside the mock.
  static func local(_ name: String) -> String {
    guard isPlain(name) else { return "argument" + words(name) }
    return keywords.contains(name) || taken.contains(name) ? name + "_" : name
  }

  static func isOperator(_ name: String) -> Bool {
    guard let first = name.unicodeScalars.first else { return false }
    guard first.isASCII else { return first.properties.isPatternSyntax }
    return name.utf8.allSatisfy { "/=-+!*%<>&|^~?.".utf8.contains($0) || $0 > 127 }
  }

  /// `by id` gives `ById`.
  static func words(_ text: String) -> String {
    text.split { !$0.isLetter && !$0.isNumber }.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
  }

  /// `HTTPClient` gives `httpClient`.
  static func lowerCamel(_ name: String) -> String {
    let capitals: Int = name.prefix(while: \.isUppercase).count
    let count: Int =
      capitals > 1 && name.dropFirst(capitals).first?.isLowercase == true ? capitals - 1 : capitals
    return name.prefix(count).lowercased() + name.dropFirst(count)
  }

  static func stringLiteral(_ text: String) -> String {
    guard text.utf8.contains(where: { $0 == UInt8(ascii: "\"") || $0 == UInt8(ascii: "\\") }) else {
      return "\"" + text + "\""
    }
    return "\"" + text.map { $0 == "\"" || $0 == "\\" ? "\\\($0)" : String($0) }.joined() + "\""
  }

  /// False for a raw identifier, such as one with spaces.
  private static func isPlain(_ name: String) -> Bool {
    guard let first = name.utf8.first, !(48...57).contains(first) else { return false }
    return name.utf8.allSatisfy { byte in
      (97...122).contains(byte | 32) || (48...57).contains(byte) || byte == UInt8(ascii: "_") || byte > 127
    }
  }
}
