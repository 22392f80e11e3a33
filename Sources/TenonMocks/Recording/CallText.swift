/// Set while mocks are called by Tenon and not by the code under test, as when a failure's message prints an
/// argument whose `description` uses one. Such calls are not recorded, and never fail.
enum OffTheRecord {
  private static let binding: ThreadBinding<Bool> = ThreadBinding()

  static var isOn: Bool { binding.current == true }

  static func run<Result>(_ body: () -> Result) -> Result { binding.bind(true, during: body) }
}

/// Writes the calls of one member as they would look in source.
struct CallText: Sendable {
  let mockName: String
  /// As in `fetchUser(id:)`, `title` or `title setter`.
  let member: String

  private static var lengthLimit: Int { 200 }
  private static var lineLimit: Int { 20 }

  /// As in `MockUsers.fetchUser(id:)`.
  var name: String { mockName + "." + member }

  private var isSetter: Bool { member.hasSuffix(" setter") }
  private var signature: Substring { member.dropLast(isSetter ? " setter".count : 0) }

  /// As in `MockUsers.fetchUser(id: 7)`, or `MockUsers.title = "Inbox"`.
  func call(with arguments: some Any) -> String {
    var parts: [String] = parts(of: arguments)
    let assignment: String = isSetter ? " = " + (parts.popLast() ?? "…") : ""
    return call(showing: parts) + assignment
  }

  /// The same, for arguments or matchers that are text already.
  func call(showing parts: [String]) -> String {
    let base: Substring = signature.prefix { $0 != "(" }
    let list: String = base == signature && parts.isEmpty ? "" : "(\(parts.joined(separator: ", ")))"
    return mockName + "." + base + list
  }

  /// Each recorded argument, after its label.
  func parts<Arguments>(of arguments: Arguments) -> [String] {
    guard Arguments.self != Void.self else { return [] }
    let labels: [Substring] =
      signature.drop { $0 != "(" }.dropFirst().dropLast().split(separator: ":") + (isSetter ? ["_"] : [])
    let mirror: Mirror? = labels.count > 1 ? Mirror(reflecting: arguments) : nil
    let recorded: [(label: String?, value: Any)] =
      mirror.flatMap { $0.displayStyle == .tuple ? Array($0.children) : nil } ?? [(nil, arguments)]
    return recorded.enumerated().map { position, argument in
      // Where some parameters are not recorded, the labels no longer line up, and the tuple's names serve.
      let label: String? = recorded.count == labels.count ? String(labels[position]) : argument.label
      return Self.labelled(Self.describe(argument.value), with: label)
    }
  }

  static func labelled(_ text: String, with label: String?) -> String {
    label.flatMap { $0 == "_" ? nil : "\($0): \(text)" } ?? text
  }

  /// As in `UserTests.swift:12`.
  static func place(_ fileID: StaticString, _ line: UInt) -> String {
    "\("\(fileID)".split(separator: "/").last ?? ""):\(line)"
  }

  static func describe(_ value: Any) -> String {
    let mirror: Mirror = Mirror(reflecting: value)
    if mirror.displayStyle == .optional { return mirror.children.first.map { describe($0.value) } ?? "nil" }
    let text: String = OffTheRecord.run {
      type(of: value) == String.self ? String(reflecting: value) : String(describing: value)
    }
    return text.count > lengthLimit ? text.prefix(lengthLimit) + "…" : text
  }

  /// A heading and its last lines, to follow the first line of a message. Empty if there are no lines.
  static func section(_ heading: String, _ lines: [() -> String]) -> String {
    guard !lines.isEmpty else { return "" }
    let omitted: [String] = lines.count > lineLimit ? ["… \(lines.count - lineLimit) more"] : []
    return (["\n" + heading] + omitted + lines.suffix(lineLimit).map { $0() }).joined(separator: "\n  ")
  }
}
