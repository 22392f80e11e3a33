import Foundation

/// A named argument.
struct Option: Equatable {
  /// With its dashes: `--format`, `-D`.
  let name: String
  /// What its value is called in the help; nil if it takes none.
  let value: String?
  let help: String

  init(_ name: String, value: String? = nil, help: String) {
    self.name = name
    self.value = value
    self.help = help
  }

  static let help: Option = Option("--help", help: "Show this text.")
}

/// A command's arguments.
///
/// A value is written `--name value` or `--name=value`, and `-D FLAG` or `-DFLAG`. `@FILE` stands for the lines
/// of that file, one argument each. After `--`, everything is an operand.
struct Arguments {
  enum Item: Equatable {
    case operand(String)
    /// The value is empty for an option that takes none.
    case option(Option, String)
  }

  /// Everything, in the order given.
  private(set) var items: [Item] = []
  /// Those of `items` that are options. A plugin passes thousands of operands, so they are not searched.
  private var optionItems: [Item] = []

  init(_ words: some Sequence<String>, options: [Option]) throws {
    var rest: ArraySlice<String> = ArraySlice(words)
    var expandedWords: Int = 0
    while let word = rest.popFirst() {
      if word == "--" {
        items += rest.map(Item.operand)
        return
      } else if word.hasPrefix("@"), !FileManager.default.fileExists(atPath: word) {
        expandedWords += 1
        guard expandedWords <= 100 else { throw UsageError("the argument file '\(word)' includes itself") }
        rest = try Self.lines(of: String(word.dropFirst())) + rest
      } else if word.hasPrefix("-") {
        let item: Item = try Self.option(word == "-h" ? "--help" : word, among: options, rest: &rest)
        items.append(item)
        optionItems.append(item)
      } else {
        items.append(.operand(word))
      }
    }
  }

  /// The arguments that are not options.
  var operands: [String] {
    items.compactMap { if case .operand(let text) = $0 { text } else { nil } }
  }

  func has(_ option: Option) -> Bool { !values(of: option).isEmpty }

  func values(of option: Option) -> [String] {
    optionItems.compactMap { if case .option(option, let value) = $0 { value } else { nil } }
  }

  /// The last value given.
  func value(of option: Option) -> String? { values(of: option).last }

  /// The last value given, as a case of an enum.
  func choice<Choice: RawRepresentable<String> & CaseIterable>(of option: Option) throws -> Choice? {
    guard let text = value(of: option) else { return nil }
    guard let choice = Choice(rawValue: text) else {
      let names: String = Choice.allCases.map(\.rawValue).joined(separator: ", ")
      throw UsageError("'\(text)' is not a value of \(option.name); use one of: \(names)")
    }
    return choice
  }

  /// Removes the first operand, for a command that takes something before its paths.
  mutating func takeFirstOperand() -> String? {
    guard let first = operands.first, let position = items.firstIndex(of: .operand(first)) else { return nil }
    items.remove(at: position)
    return first
  }

  private static func option(_ word: String, among options: [Option], rest: inout ArraySlice<String>) throws
    -> Item
  {
    let name: String = String(word.hasPrefix("--") ? word.prefix { $0 != "=" } : word.prefix(2))
    let attached: String? = name == word ? nil : String(word.dropFirst(name.count + (name.count > 2 ? 1 : 0)))
    guard let option = options.first(where: { $0.name == name }) else {
      throw UsageError(
        "'\(word)' is not an option; use one of: \(options.map(\.name).joined(separator: ", "))")
    }
    guard let valueName = option.value else {
      guard attached == nil else { throw UsageError("\(name) takes no value") }
      return .option(option, "")
    }
    guard let value = attached ?? (rest.first?.hasPrefix("--") == true ? nil : rest.popFirst()),
      !value.isEmpty
    else { throw UsageError("\(name) needs a value: \(name) \(valueName)") }
    return .option(option, value)
  }

  private static func lines(of path: String) throws -> ArraySlice<String> {
    do {
      return try String(contentsOfFile: path, encoding: .utf8).components(separatedBy: .newlines)
        .filter { !$0.allSatisfy(\.isWhitespace) }[...]
    } catch {
      let cause: String = FileManager.default.isReadableFile(atPath: path) ? ": it is not UTF-8 text" : ""
      throw UsageError("cannot read the argument file '\(path)'\(cause)")
    }
  }
}
