import TenonSource

/// A type from a protocol, as the generated file must spell it.
struct WrittenType {
  /// What a type depends on, beyond plain named types.
  struct Mentions: OptionSet {
    let rawValue: UInt8

    /// A generic parameter of the member, or a `some` type.
    static let memberGeneric: Mentions = Mentions(rawValue: 1)
    static let associatedType: Mentions = Mentions(rawValue: 2)
    /// An associated type that became a generic parameter of the mock.
    static let mockGeneric: Mentions = Mentions(rawValue: 4)
    static let `self`: Mentions = Mentions(rawValue: 8)
    /// A function type that is `@isolated(any)` or has a typed error. As a generic argument, it needs iOS 18.
    static let recentFunction: Mentions = Mentions(rawValue: 16)
  }

  indirect enum Shape {
    case other
    /// A named type, with its declaration if that was read.
    case named(String, Declaration?)
    /// A generic parameter of the member, or a `some` type, with the existential that can hold it.
    case variable(existential: String?)
    case optional(WrittenType, isImplicit: Bool)
    case array(WrittenType)
    case tuple([WrittenType])
    case metatype
    case pack
    case function(FunctionShape)
  }

  struct FunctionShape {
    /// Such as `@Sendable` and `nonisolated(nonsending)`.
    var attributes: [String]
    let parameters: [WrittenType]
    let effects: Effects
    let result: WrittenType
  }

  /// What belongs to a parameter and not to its type: `inout`, `sending`, `@escaping` and the like.
  var marks: [String] = []
  /// The type without its marks.
  var text: String
  var mentions: Mentions = []
  var shape: Shape = .other

  static var void: WrittenType { WrittenType(text: "Swift.Void") }

  var isVoid: Bool { text == Self.void.text }

  var isOptional: Bool { if case .optional = shape { true } else { false } }

  var full: String { marked(text, with: marks) }

  var isGeneric: Bool { mentions.contains(.memberGeneric) }

  /// The type as a generic argument, where `T!` is not allowed.
  var stored: String {
    if case .optional(let wrapped, true) = shape { wrapped.text + "?" } else { text }
  }

  /// A type that can hold any value of this one, and that does not mention the member's generics.
  func erased(keepingConstraints: Bool = true) -> String {
    guard isGeneric else { return stored }
    switch shape {
    case .variable(let existential?) where keepingConstraints: return existential
    case .optional(let wrapped, _): return wrapped.erased(keepingConstraints: false) + "?"
    case .array(let element): return "[\(element.erased(keepingConstraints: false))]"
    case .metatype: return "Any.Type"
    case .pack: return "[Any]"
    default: return "Any"
    }
  }
}

/// Whether a function is `async`, and how it throws.
struct Effects: Equatable {
  enum Throwing: Equatable {
    case never, untyped, `rethrows`
    case typed(String)
    /// `throws(E)`, where `E` is a generic parameter of the member.
    case generic(String)
  }

  var isAsync: Bool = false
  var throwing: Throwing = .never

  /// As declared, with a leading space.
  var text: String {
    let clause: String =
      switch throwing {
      case .never: ""
      case .untyped: " throws"
      case .rethrows: " rethrows"
      case .typed(let type), .generic(let type): " throws(\(type))"
      }
    return isAsync ? " async" + clause : clause
  }

  /// The effects of a function value that can stand for this function.
  var erased: Effects {
    switch throwing {
    // A function with a typed error needs iOS 18 as a generic argument, and an async one can crash the compiler.
    case .rethrows, .generic, .typed: Effects(isAsync: isAsync, throwing: .untyped)
    case .never, .untyped: self
    }
  }

  /// Whether a stub can be given an error to throw.
  var throwsFreely: Bool {
    switch throwing {
    case .untyped, .typed: true
    case .never, .rethrows, .generic: false
    }
  }

  /// What goes before a call.
  var callPrefix: String {
    throwing == .never ? (isAsync ? "await " : "") : (isAsync ? "try await " : "try ")
  }
}

/// What stands between the parentheses of a function type. `(Void) -> T` would draw a warning.
func parameterList(_ types: [String]) -> String {
  types == [WrittenType.void.text] ? "()" : types.joined(separator: ", ")
}

/// A parameter's type. `nonisolated(nonsending)` is a specifier, so it must come before any attribute.
func marked(_ type: String, with marks: [String]) -> String {
  guard !marks.isEmpty else { return type }
  let specifier: String = "nonisolated(nonsending)"
  guard type.hasPrefix(specifier) else { return marks.joined(separator: " ") + " " + type }
  let words: [String] = marks.filter { $0.first != "@" } + [specifier] + marks.filter { $0.first == "@" }
  return words.joined(separator: " ") + type.dropFirst(specifier.count)
}
