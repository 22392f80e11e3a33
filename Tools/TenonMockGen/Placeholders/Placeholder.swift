/// An expression for a value to carry on with, in a recipe whose parameter is `maker`.
struct Placeholder {
  var code: String
  var isThrowing: Bool = false
  /// False if it rests on what source does not show, such as a conformance to `Decodable`.
  var isCertain: Bool = true
  /// Whether the run time cannot find it from the type alone, so that it must be written where it is needed.
  var isInline: Bool = false

  /// Left to the run time, which knows the system's types and the file's recipes.
  static func lookedUp(isCertain: Bool) -> Placeholder {
    Placeholder(code: "maker.make()", isThrowing: true, isCertain: isCertain)
  }

  /// `head(label: part, …)`.
  static func call(_ head: String, _ parts: [(label: String?, value: Placeholder)], isThrowing: Bool = false)
    -> Placeholder
  {
    let arguments: [String] = parts.map { label, value in
      (label.map { Identifier.label($0) + ": " } ?? "") + value.code
    }
    return Placeholder(
      code: "\(head)(\(arguments.joined(separator: ", ")))",
      isThrowing: isThrowing || parts.contains(where: \.value.isThrowing),
      isCertain: parts.allSatisfy(\.value.isCertain), isInline: true)
  }

  /// A closure that ignores its arguments, and makes its result only if it is called.
  static func closure(parameterCount: Int, returning result: Placeholder?) -> Placeholder {
    let parameters: String =
      parameterCount == 0 ? "" : Array(repeating: "_", count: parameterCount).joined(separator: ", ") + " "
    guard let result else { return Placeholder(code: "{ @Sendable \(parameters)in }", isInline: true) }
    return Placeholder(
      code: "{ @Sendable [later = maker.later] \(parameters)in later { maker in \(result.statement) } }",
      isCertain: result.isCertain, isInline: true)
  }

  var statement: String { isThrowing ? "try " + code : code }
}
