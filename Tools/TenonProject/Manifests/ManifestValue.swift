import SwiftSyntax

/// What an expression of a manifest stands for.
enum ManifestValue {
  /// Something that the reader cannot work out.
  case unknown
  case nothing
  case truth(Bool)
  /// A string, or a number as it is written.
  case text(String)
  /// An array, or a dictionary as its pairs.
  case list([ManifestValue])
  case record(ManifestRecord)
  case function(ManifestFunction)

  /// A list or a string may not grow past this, so that a loop that doubles one ends.
  static let sizeLimit: Int = 20_000

  var text: String? { if case .text(let text) = self { text } else { nil } }
  var truth: Bool? { if case .truth(let truth) = self { truth } else { nil } }
  var record: ManifestRecord? { if case .record(let record) = self { record } else { nil } }

  /// A list's elements. What may be a list that is not known has one unknown element.
  var elements: [ManifestValue] {
    switch self {
    case .list(let elements): elements
    case .unknown, .record: [.unknown]
    case .nothing, .truth, .text, .function: []
    }
  }

  var texts: [String] { elements.compactMap(\.text) }

  /// Nil if that is not known.
  func isEqual(to other: ManifestValue) -> Bool? {
    switch (self, other) {
    case (.unknown, _), (_, .unknown): nil
    case (.nothing, .nothing): true
    case (.nothing, _), (_, .nothing): false
    case (.text(let left), .text(let right)): left == right
    case (.truth(let left), .truth(let right)): left == right
    case (.record(let left), .record(let right)) where left.isCase && right.isCase: left.name == right.name
    default: nil
    }
  }

  static func + (left: ManifestValue, right: ManifestValue) -> ManifestValue {
    switch (left, right) {
    case (.text(let left), .text(let right)):
      left.utf8.count + right.utf8.count > sizeLimit ? .unknown : .text(left + right)
    case (.list, _), (_, .list):
      left.elements.count + right.elements.count > sizeLimit
        ? .unknown : .list(left.elements + right.elements)
    default: .unknown
    }
  }
}

/// A call that the manifest does not define, such as `.target(name: "App")`, or an enum's case or a tuple.
///
/// Its arguments are its properties. It is a class because `Package` and `Target` are, and loops change them.
final class ManifestRecord {
  let name: String
  var labelled: [String: ManifestValue] = [:]
  var unlabelled: [ManifestValue] = []

  init(_ name: String, _ arguments: [ManifestArgument] = []) {
    self.name = name
    for argument in arguments {
      if let label = argument.label {
        labelled[label] = argument.value
      } else {
        unlabelled.append(argument.value)
      }
    }
  }

  var isCase: Bool { labelled.isEmpty && unlabelled.isEmpty }

  subscript(label: String) -> ManifestValue { labelled[label] ?? .nothing }
}

struct ManifestArgument {
  var label: String?
  let value: ManifestValue
}

/// A function, closure or computed property that the manifest defines.
struct ManifestFunction {
  struct Parameter {
    var label: String?
    let name: String
    var defaultValue: ExprSyntax?
    var isVariadic: Bool = false
  }

  /// Nil for a closure that uses `$0`.
  let parameters: [Parameter]?
  let body: CodeBlockItemListSyntax
  let scope: ManifestScope

  /// Each parameter's arguments, or nil if these arguments are not for this function.
  func matching(_ arguments: [ManifestArgument]) -> [[ManifestValue]]? {
    var rest: ArraySlice<ManifestArgument> = arguments[...]
    var matched: [[ManifestValue]] = []
    for parameter in parameters ?? [] {
      var values: [ManifestValue] = []
      while let next = rest.first,
        values.isEmpty ? next.label == parameter.label : parameter.isVariadic && next.label == nil
      {
        values.append(rest.removeFirst().value)
      }
      guard !values.isEmpty || parameter.defaultValue != nil || parameter.isVariadic else { return nil }
      matched.append(values)
    }
    return rest.isEmpty || parameters == nil ? matched : nil
  }
}

/// The variables of a block.
final class ManifestScope {
  private let outer: ManifestScope?
  var variables: [String: ManifestValue] = [:]

  init(in outer: ManifestScope? = nil) { self.outer = outer }

  /// The innermost scope that has this variable.
  func owner(of name: String) -> ManifestScope? { variables[name] != nil ? self : outer?.owner(of: name) }

  subscript(name: String) -> ManifestValue? { owner(of: name)?.variables[name] }
}
